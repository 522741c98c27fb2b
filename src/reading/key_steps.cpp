#include "reading/key_steps.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "base/words.hpp"
#include "reading/cell.hpp"
#include "reading/question.hpp"
#include "reading/snapshot.hpp"
#include "scene/code/field.hpp"

// Each place in the code is read once, for what its steps put on the stage. Steps that tell one
// thing between them are merged into the last. Then whole ranks are taken, the most telling first,
// for as long as they fit. A helper that answers yes or no counts as one question, and is opened
// only if the run has little else. Where an overlay draws a function's calls, those are the steps.

namespace hitbox::reading {
namespace {

using script::StepKind;

enum class Telling { Effect, Once, Worked, Repeated, InHelper, Slight };

/// What a stop is about. Neighbours of one topic are merged.
enum class Topic { Own, Answer, Contest, Effect, Overlay };

struct Stop {
  std::size_t index = 0;  ///< Into the trace's steps.
  Topic topic = Topic::Own;
  Telling rank = Telling::Once;
  bool repeats = false;
  std::size_t turn = 0;  ///< How many times its place in the code has run, this one included.
  const lesson::Overlay* overlay = nullptr;
};

/// At most so many, evenly spread, with the first and the last.
template <typename Item>
std::vector<Item> spread_of(std::span<const Item> items, std::size_t most) {
  if (items.size() <= most) return {items.begin(), items.end()};
  std::vector<Item> some(most, items.back());
  for (std::size_t at = 0; at + 1 < most; ++at)
    some[at] = items[at * (items.size() - 1) / (most - 1)];
  return some;
}

class KeyStepFinder {
 public:
  explicit KeyStepFinder(const judge::Run& run) : run_(run), trace_(*run.trace()) {}

  std::vector<KeyStep> find() {
    if (std::vector<KeyStep> calls = drawn_calls(); calls.size() > 1) {
      calls = spread_of<KeyStep>(calls, most_key_steps - 1);
      calls.push_back({trace_.steps().size(), run_.error() ? "error" : "result"});
      return calls;
    }
    for (const script::StepGroup& group : trace_.groups()) add_group(group);
    add_changes();
    std::ranges::stable_sort(stops_, {}, &Stop::index);
    std::vector<KeyStep> keys;
    const std::vector<Stop> stops = chosen(merged());
    const auto names = transformed(stops, [&](const Stop& stop) { return name_for(stop); });
    for (const auto& [stop, name] : std::views::zip(stops, names)) {
      if (!stop.repeats && stop.rank == Telling::Slight && !keys.empty() &&
          keys.back().name == name)
        continue;
      const bool is_numbered =
          stop.repeats && stop.overlay != nullptr && std::ranges::count(names, name) > 1;
      keys.push_back({stop.index + 1, is_numbered ? fmt::format("{} {}", name, stop.turn) : name});
    }
    if (keys.empty() && trace_.steps().size() > 1) keys.push_back({1, "start"});
    keys.push_back({trace_.steps().size(), run_.error() ? "error" : "result"});
    return keys;
  }

 private:
  static constexpr std::size_t most_of_a_group = 64;

  const script::syntax::Module& module_of(const script::Step& step) const {
    return trace_.program().module(step.module);
  }

  /// One for each call that an overlay draws: where it ends, or just before it makes the next.
  std::vector<KeyStep> drawn_calls() const {
    std::vector<KeyStep> calls;
    for (const lesson::Overlay& overlay : run_.setup().overlays()) {
      if (!std::ranges::contains(overlay.form->keys, "calls")) continue;
      const std::span<const std::uint32_t> starts = calls_of(trace_, overlay.bindings.at("calls"));
      for (std::size_t at = 0; at < starts.size(); ++at) {
        std::size_t done = trace_.frame(trace_.steps()[starts[at]].frame).last_step + 1;
        if (at + 1 < starts.size()) done = std::min<std::size_t>(done, starts[at + 1]);
        if (done < trace_.steps().size())
          calls.push_back({done, in_a_row({overlay.label, std::to_string(at + 1)})});
      }
    }
    std::ranges::stable_sort(calls, {}, &KeyStep::step);
    calls.erase(std::ranges::unique(calls, {}, &KeyStep::step).begin(), calls.end());
    return calls;
  }

  bool is_question(script::FrameId id) const {
    const script::Frame frame = trace_.frame(id);
    const script::Step& last = trace_.steps()[frame.last_step];
    return frame.parent && last.kind == StepKind::Return && last.value != script::no_origin &&
           trace_.value(last.value, frame.last_step, 0).is<bool>();
  }

  bool is_inside_question(script::FrameId id) const {
    constexpr int deepest = 6;
    for (int depth = 0; depth < deepest && trace_.frame(id).parent; ++depth) {
      if (is_question(id)) return true;
      id = *trace_.frame(id).parent;
    }
    return trace_.frame(id).parent.has_value();
  }

  /// The helper whose answer this step takes up, if any.
  std::optional<script::FrameId> helper_before(std::size_t index) const {
    const script::Step& earlier = trace_.steps()[index - (index > 0 ? 1 : 0)];
    if (earlier.kind != StepKind::Return || !is_question(earlier.frame)) return std::nullopt;
    return earlier.frame;
  }

  /// The names that an assignment or a turn of a loop gives values to.
  std::vector<std::string_view> names_set_by(const script::Step& step) const {
    namespace syntax = script::syntax;
    const syntax::Module& module = module_of(step);
    syntax::NodeId target = syntax::no_node;
    if (const auto* assign = module.get_if<syntax::Assign>(step.node)) target = assign->targets[0];
    if (const auto* update = module.get_if<syntax::AugmentedAssign>(step.node))
      target = update->target;
    if (const auto* loop = module.get_if<syntax::For>(step.node)) target = loop->target;
    if (target == syntax::no_node || step.kind == StepKind::LoopEnd) return {};
    const syntax::NodeIds* several = module.written_items(target);
    std::vector<std::string_view> names =
        transformed(several != nullptr ? *several : syntax::NodeIds{target},
                    [&](syntax::NodeId each) { return module.name_at(each); });
    std::erase(names, "");
    return names;
  }

  const lesson::Overlay* overlay_fed_by(const script::Step& step) const {
    const std::vector<std::string_view> names = names_set_by(step);
    for (const lesson::Overlay& overlay : run_.setup().overlays()) {
      for (const auto& [key, binding] : overlay.bindings) {
        const auto is_set = [&](const std::string& name) {
          return std::ranges::contains(names, name);
        };
        if (!is_one_of(key, {"calls", "beside", "px", "py"}) &&
            std::ranges::any_of(lesson::names_in(binding), is_set))
          return &overlay;
      }
    }
    return nullptr;
  }

  std::optional<Stop> comparison_stop(const script::Step& step) const {
    const std::optional<Question> question = read_question(trace_, run_.before(), step.value);
    if (!question || !trace_.number(question->operands.front().origin)) return std::nullopt;
    bool has_place = false;
    bool has_worked_number = false;
    for (const Question::Operand& side : question->operands) {
      const auto* span = std::get_if<Span>(&side.measure);
      if (span != nullptr && span->to.counted) return Stop{.rank = Telling::Slight};
      has_place = has_place || side.place;
      has_worked_number =
          has_worked_number || span != nullptr || std::holds_alternative<Unknown>(side.measure);
    }
    if (has_place) return Stop{};
    return has_worked_number ? Stop{.topic = Topic::Contest} : Stop{.rank = Telling::Slight};
  }

  std::optional<Stop> assignment_stop(const script::Step& step) const {
    if (names_set_by(step).empty()) return std::nullopt;
    const Measure measure = read_measure(trace_, run_.before(), step.value);
    const auto* span = std::get_if<Span>(&measure);
    const bool is_new_span =
        span != nullptr && !span->to.counted && chosen_origin(trace_, step.value) == step.value;
    const auto* place = std::get_if<Coordinate>(&measure);
    const bool is_new_place =
        place != nullptr && trace_.origin(step.value).operation != script::Operation::Item;
    if (is_new_span || is_new_place) return Stop{};
    const script::syntax::Module& module = module_of(step);
    const auto* assign = module.get_if<script::syntax::Assign>(step.node);
    const bool is_worked_out =
        step.frame == 0 && assign != nullptr && trace_.number(step.value) &&
        module.is<script::syntax::Binary, script::syntax::Call>(assign->value) &&
        !is_one_of(module.name_at(module.callee_of(assign->value)), {"min", "max", "len"});
    return Stop{.rank = is_worked_out ? Telling::Worked : Telling::Slight};
  }

  bool gathers_a_hit(std::size_t index) const {
    const script::Step& step = trace_.steps()[index];
    if (step.value == script::no_origin || step.frame != 0) return false;
    const script::Origin call = trace_.origin(step.value);
    if (!is_one_of(call.name, {"append", "add", "remove"}) || call.operands.size() != 2)
      return false;
    return !bodies_in(trace_.value(call.operands.back(), index, 4), run_.before()).empty();
  }

  std::optional<Stop> stop_at(std::size_t index) const {
    const script::Step& step = trace_.steps()[index];
    if (const lesson::Overlay* overlay = overlay_fed_by(step))
      return Stop{.topic = Topic::Overlay, .overlay = overlay};
    const bool takes_a_value = step.kind == StepKind::Test || step.kind == StepKind::Assignment;
    if (takes_a_value && helper_before(index)) return Stop{.topic = Topic::Answer};
    if (step.kind == StepKind::Comparison) return comparison_stop(step);
    if (step.kind == StepKind::Assignment) return assignment_stop(step);
    if (step.kind == StepKind::Expression && gathers_a_hit(index))
      return Stop{.topic = Topic::Effect, .rank = Telling::Effect};
    return std::nullopt;
  }

  void add_group(const script::StepGroup& group) {
    std::optional<Stop> stop = stop_at(group.steps.front());
    if (!stop) return;
    stop->repeats = group.steps.size() > 1;
    if (stop->rank == Telling::Once && stop->repeats) stop->rank = Telling::Repeated;
    if (stop->rank == Telling::Worked && stop->repeats) stop->rank = Telling::Slight;
    if (stop->rank < Telling::InHelper &&
        is_inside_question(trace_.steps()[group.steps.front()].frame))
      stop->rank = Telling::InHelper;
    for (const std::uint32_t index : spread_of(std::span(group.steps), most_of_a_group)) {
      stop->index = index;
      stop->turn = std::ranges::upper_bound(group.steps, index) - group.steps.begin();
      stops_.push_back(*stop);
    }
  }

  void add_changes() {
    for (const script::Change& change : spread_of(trace_.changes(), most_of_a_group)) {
      const auto body = body_in(script::Datum::host(change.object), run_.before());
      // A body that is given singly is drawn whole until the end.
      const bool is_unseen = body && run_.before().bodies[*body].group.empty() &&
                             change.field == static_cast<int>(scene::Field::Alive);
      if (body && !is_unseen && change.step < trace_.steps().size())
        stops_.push_back({change.step, Topic::Effect, Telling::Effect});
    }
  }

  /// Leaves out any that the next one, or the run's end, takes the place of.
  std::vector<Stop> merged() const {
    constexpr std::size_t nearby = 3;
    std::vector<Stop> kept;
    std::vector<script::Site> sites;  // Of the stops that the last one that is kept stands for.
    std::vector<Stop> lesser;
    for (const Stop& stop : stops_) {
      if (stop.index + 1 == trace_.steps().size()) continue;
      if (stop.rank >= Telling::InHelper) {
        lesser.push_back(stop);
        continue;
      }
      const script::Site site = trace_.steps()[stop.index].site();
      if (!kept.empty() && !std::ranges::contains(sites, site) &&
          goes_on(kept.back(), stop, nearby)) {
        kept.back() = stop;
      } else {
        sites.clear();
        kept.push_back(stop);
      }
      sites.push_back(site);
    }
    if (kept.size() > 1 && kept.back().topic == Topic::Effect &&
        kept.back().index + nearby > trace_.steps().size())
      kept.pop_back();
    // A last choice between two returns adds nothing to the contest that came before it.
    if (std::ranges::count(kept, Topic::Contest, &Stop::topic) > 1 &&
        kept.back().topic == Topic::Contest)
      kept.pop_back();
    kept.append_range(lesser);
    return kept;
  }

  static bool goes_on(const Stop& first, const Stop& next, std::size_t nearby) {
    if (first.index == next.index) return true;
    if (next.topic != Topic::Effect)
      return next.topic > Topic::Answer && first.topic == next.topic &&
             first.overlay == next.overlay;
    const bool is_its_cause = first.topic == Topic::Answer && first.repeats;
    return (is_its_cause || first.topic == Topic::Effect) && next.index - first.index < nearby;
  }

  static std::vector<Stop> chosen(const std::vector<Stop>& stops) {
    // Once there are this many, lesser ranks are not wanted.
    constexpr std::size_t enough = 3;
    constexpr std::size_t most_sampled = 8;
    std::vector<Stop> taken;
    using enum Telling;
    for (const Telling rank : {Effect, Once, Worked, Repeated, InHelper, Slight}) {
      if (rank >= InHelper && taken.size() >= enough - (rank == Slight ? 1 : 0)) break;
      std::vector<Stop> more = stops;
      std::erase_if(more, [&](const Stop& stop) {
        return stop.rank != rank || std::ranges::contains(taken, stop.index, &Stop::index);
      });
      if (taken.size() + more.size() >= most_key_steps)
        more = spread_of<Stop>(more, most_sampled - std::min(taken.size(), most_sampled));
      taken.append_range(more);
    }
    std::ranges::sort(taken, {}, &Stop::index);
    // A helper's answer is no news to someone who has just seen how it was found.
    for (std::size_t at = taken.size(); at-- > 1;) {
      if (taken[at].topic == Topic::Answer && taken[at - 1].rank == InHelper &&
          taken[at].index - taken[at - 1].index <= 2)
        taken.erase(taken.begin() + static_cast<std::ptrdiff_t>(at));
    }
    return taken;
  }

  /// The member of a group that a turn of a loop is about.
  std::string member_at(std::size_t index) const {
    for (const std::size_t body : Scope(trace_, run_.before(), index).bodies()) {
      if (!run_.before().bodies[body].group.empty()) return run_.before().bodies[body].name;
    }
    return {};
  }

  std::string comparison_name(const script::Step& step) const {
    const script::syntax::Module& module = module_of(step);
    const auto* assign = module.get_if<script::syntax::Assign>(module[step.node].parent);
    if (assign != nullptr) return std::string(module.text(assign->targets.front()));
    const std::optional<Question> question = read_question(trace_, run_.before(), step.value);
    const auto places = std::ranges::count_if(
        question->operands, [](const Question::Operand& side) { return side.place.has_value(); });
    const std::string_view code = module.text(step.node);
    if (places == 1 && code.size() <= 16) return fmt::format("{}?", code);
    for (const Question::Operand& side : question->operands | std::views::reverse) {
      const std::string_view edge = side.place ? field_of(*side.place, run_.before()) : "";
      if (!edge.empty()) return fmt::format("{}?", edge);
    }
    return "compare";
  }

  std::ptrdiff_t erased_by(std::size_t index) const {
    return std::ranges::count_if(trace_.changes(), [index](const script::Change& change) {
      return change.kind == script::Change::Kind::Pixel && change.step <= index;
    });
  }

  std::string name_for(const Stop& stop) const {
    const script::Step& step = trace_.steps()[stop.index];
    const std::span<const script::Change> changes = changes_at(trace_, stop.index);
    if (!changes.empty() && changes.front().kind == script::Change::Kind::Pixel)
      return fmt::format("pixel {}", erased_by(stop.index));
    if (stop.overlay != nullptr && stop.repeats) {
      if (!stop.overlay->label.empty()) return stop.overlay->label;
      return stop.overlay->form->has_dial ? stop.overlay->form->name : "turn";
    }
    if (stop.topic == Topic::Effect || (stop.repeats && stop.topic == Topic::Answer)) {
      if (std::string member = member_at(stop.index); !member.empty()) return member;
    }
    if (stop.topic == Topic::Answer && helper_before(stop.index))
      return trace_.program().function(trace_.frame(*helper_before(stop.index)).function).name +
             "?";
    if (!changes.empty() && changes.front().kind == script::Change::Kind::Field)
      return std::string(scene::name_of(static_cast<scene::Field>(changes.front().field)));
    if (step.kind == StepKind::Comparison) return comparison_name(step);
    const std::vector<std::string_view> names = names_set_by(step);
    return std::string(names.empty() ? "next" : names.front());
  }

  const judge::Run& run_;
  const script::Trace& trace_;
  std::vector<Stop> stops_;
};

/// The first body's side of a comparison: "left", "top".
std::string edge_compared(const judge::Run& run, std::size_t steps_done) {
  const scene::Scene scene = run.scene_at(steps_done);
  const auto question =
      read_question(*run.trace(), scene, run.trace()->steps()[steps_done - 1].value);
  for (const Question::Operand& operand :
       question ? question->operands : decltype(question->operands)()) {
    if (!operand.place || operand.place->body != 0) continue;
    const std::string_view field = field_of(*operand.place, scene);
    return std::string(field.empty() ? (operand.place->axis == Axis::X ? "x" : "y") : field);
  }
  return "test";
}

}  // namespace

std::vector<KeyStep> key_steps(const judge::Run& run) {
  if (run.recorded() != nullptr && !run.recorded()->key_steps.empty()) {
    const std::vector<std::size_t>& told = run.recorded()->key_steps;
    return transformed(std::span(told).last(std::min(told.size(), most_key_steps)),
                       [&](std::size_t step) {
                         return KeyStep{step, edge_compared(run, step)};
                       });
  }
  return run.step_count() == 0 ? std::vector<KeyStep>() : KeyStepFinder(run).find();
}

std::span<const std::uint32_t> calls_of(const script::Trace& trace, std::string_view function) {
  for (const script::StepGroup& group : trace.groups()) {
    if (group.kind != StepKind::Call) continue;
    const script::syntax::Module& module = trace.program().module(group.site.module);
    const auto* called = module.get_if<script::syntax::Function>(group.site.node);
    if (called != nullptr && called->name == function) return group.steps;
  }
  return {};
}

std::size_t next_key_step(std::span<const KeyStep> keys, std::size_t step, int direction) {
  if (direction > 0) {
    const auto next = std::ranges::upper_bound(keys, step, {}, &KeyStep::step);
    return next == keys.end() ? step : next->step;
  }
  const auto here = std::ranges::lower_bound(keys, step, {}, &KeyStep::step);
  return here == keys.begin() ? 0 : here[-1].step;
}

}  // namespace hitbox::reading
