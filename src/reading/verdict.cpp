#include "reading/verdict.hpp"

#include <algorithm>

#include "base/words.hpp"
#include "reading/cell.hpp"
#include "reading/phrases.hpp"

namespace hitbox::reading {
namespace {

using Tone = Verdict::Tone;

std::string bodies_text(const script::Data& items, const scene::Scene& scene) {
  const auto count = static_cast<long long>(items.size());
  if (items.empty()) return "none";
  if (items.front().items() != nullptr) return counted(count, "pair");
  if (items.size() > 2) return counted(count, "hit");
  return listed(
      as_words(items, [&](const script::Datum& item) { return value_text(item, scene); }));
}

bool counts_pixels(const lesson::Setup& setup) {
  return setup.truth().form == lesson::AnswerForm::PixelCount;
}

bool has_point_and_box(const scene::Scene& scene) {
  const auto has = [&](geometry::ShapeKind kind) {
    return std::ranges::contains(scene.bodies, kind,
                                 [](const scene::Body& body) { return kind_of(body.shape); });
  };
  return has(geometry::ShapeKind::Point) && has(geometry::ShapeKind::Box);
}

/// As `answer_text`, with a word for what a bare number or pair of numbers is.
std::string named_answer(const script::Datum& answer, const judge::Run& run) {
  using enum lesson::AnswerForm;
  std::string text = answer_text(answer, run.before());
  const lesson::AnswerForm form = run.setup().truth().form;
  if (form == Time && answer.number()) return say("t = {time}", "time"_a = text);
  if (form == Depth && answer.number()) return say("{depth} deep", "depth"_a = text);
  if (form != Cell || answer.items() == nullptr) return text;
  // The other languages have only arrays, and a cell reads the same in all.
  const script::Datum pair{script::Collection{script::Collection::Kind::Tuple, *answer.items()}};
  return say("cell {cell}", "cell"_a = answer_text(pair, run.before()));
}

/// Whether it is worth saying that the bodies meet only at their edges.
bool just_touching(const judge::Run& run) {
  return run.truth().only_touching() && !counts_pixels(run.setup());
}

std::string pending_headline(const Snapshot& now) {
  if (now.revealed() == nullptr) return "Code says: ?";
  if (!now.revealed()->finished()) return "Running…";
  if (now.scope() == nullptr) return "Not run yet";
  if (!now.has_overlay(&lesson::OverlayForm::numbers_cells) ||
      now.setup().truth().form == lesson::AnswerForm::YesOrNo) {
    return "Not decided yet";
  }
  const auto changes = changes_up_to(now.scope()->trace(), now.scope()->step());
  const auto count =
      std::ranges::count(changes, script::Change::Kind::Pixel, &script::Change::kind);
  return say("Erased so far: {count}", "count"_a = count);
}

std::string agreement(const judge::Run& run) {
  if (run.ruling() == judge::Ruling::TooClose)
    return "Too close to call: only rounding decides it here.";
  if (run.ruling() == judge::Ruling::Tie) {
    return say("It is a tie: {side} is just as right.",
               "side"_a = name_of(*judge::side_in(*run.expected())));
  }
  if (!run.truth().answer) return std::string(run.truth().left_open);
  if (run.truth().no_entry_side) return "They overlapped before the move: there is no entry side.";
  if (just_touching(run) && !run.setup().truth().is_hit(run.result())) {
    return std::string(why_touching_misses(run.before()));
  }
  const bool by_path = run.setup().truth().move == lesson::Move::Last && run.result().truthy();
  return by_path ? "The path agrees." : "Geometry agrees.";
}

/// Which bodies a list of hits lacks, or should not have.
std::string wrong_bodies(const judge::Run& run) {
  const std::vector<std::size_t> got = bodies_in(run.result(), run.before());
  const std::vector<std::size_t> wanted = bodies_in(*run.expected(), run.before());
  const auto only_in = [&](const auto& these, std::vector<std::size_t> others) {
    std::ranges::sort(others);
    std::vector<std::string> names;
    for (const std::size_t body : these) {
      if (!std::ranges::binary_search(others, body))
        names.push_back(run.before().bodies[body].name);
    }
    return names.size() > 3 ? say("{count} of them", "count"_a = names.size()) : listed(names);
  };
  if (const std::string missed = only_in(wanted, got); !missed.empty())
    return say("But it misses {bodies}.", "bodies"_a = missed);
  if (const std::string extra = only_in(got, wanted); !extra.empty())
    return say("But geometry finds no hit on {bodies}.", "bodies"_a = extra);
  return "But it should list each hit once, in order.";
}

std::string disagreement(const judge::Run& run) {
  if (!run.result_differs()) return describe(*run.effect_difference(), run.before());
  if (run.outcome().fell_off_end) return "The function ended without a return.";
  const script::Datum& wanted = *run.expected();
  const std::string right = named_answer(wanted, run);
  const lesson::TruthQuery& query = run.setup().truth();
  // Numbers that differ past the decimals on show.
  if ((wanted.number() || query.form == lesson::AnswerForm::TimeAndSide) &&
      right == named_answer(run.result(), run)) {
    return say("But it gives {wrong}, and should give {right}.",
               "wrong"_a = scene::repr(run.result(), run.before()),
               "right"_a = scene::repr(wanted, run.before()));
  }
  if (judge::side_in(wanted) && judge::side_in(wanted) == judge::side_in(run.result()) &&
      query.form != lesson::AnswerForm::TimeAndSide) {
    return say("But it should give back just {side}.", "side"_a = value_text(wanted, run.before()));
  }
  if (just_touching(run) && !query.is_hit(wanted))
    return has_point_and_box(run.before()) ? "But that edge is just outside."
                                           : "But they only touch, which is a miss.";
  if (query.form == lesson::AnswerForm::Bodies && run.result().items() != nullptr)
    return wrong_bodies(run);
  if (query.move == lesson::Move::Last && judge::side_in(wanted) && !run.truth().no_entry_side) {
    return say("But it came in through the {side}.", "side"_a = right);
  }
  if (!query.has_answer()) return say("But it should say {right}.", "right"_a = right);
  return say("But geometry says: {right}.", "right"_a = right);
}

}  // namespace

std::string_view why_touching_misses(const scene::Scene& scene) {
  return has_point_and_box(scene) ? "A box's right and bottom edges are just outside it."
                                  : "They are only touching, which is a miss.";
}

bool is_rule_secret(const Snapshot& now) {
  const lesson::Setup& setup = now.setup();
  const lesson::Task* task = setup.task();
  if (task == nullptr || setup.edited || setup.rule_id != setup.page()->rule) return false;
  if (setup.rule().kind == lesson::RuleKind::Exact) return false;
  if (now.revealed() == nullptr) return task->kind == lesson::TaskKind::Predict;
  return task->kind == lesson::TaskKind::Break &&
         (!now.revealed()->finished() || now.revealed()->agrees());
}

std::string answer_text(const script::Datum& answer, const scene::Scene& scene) {
  if (const auto* holds = answer.get_if<bool>()) return *holds ? "hit" : "miss";
  if (answer.is<script::None>()) return "no hit";
  if (const auto* words = answer.get_if<std::string>()) return fmt::format("{:.40}", *words);
  const script::Data* items = answer.items();
  if (items != nullptr && judge::side_in(answer) && items->front().number()) {
    return say("{side} at t = {time}", "side"_a = geometry::name_of(*judge::side_in(answer)),
               "time"_a = number_text(*items->front().number()));
  }
  if (items != nullptr && (items->empty() || !bodies_in(items->front(), scene).empty())) {
    return bodies_text(*items, scene);
  }
  return value_text(answer, scene);
}

Verdict verdict(const Snapshot& now) {
  const judge::Recorded* told = now.revealed() != nullptr ? now.revealed()->recorded() : nullptr;
  if (told != nullptr && now.error() == nullptr) return {told->tone, told->headline, told->remark};
  if (!now.at_end()) return {Tone::Pending, pending_headline(now), {}};
  const judge::Run& run = *now.ended();
  if (run.error()) return {Tone::Wrong, "The code stopped", {}};
  std::string answer = named_answer(run.result(), run);
  if (run.outcome().fell_off_end && run.result_differs()) answer = "nothing";
  if (counts_pixels(run.setup()) && run.result().number())
    answer = say(
        fmt::runtime(run.setup().drag() == lesson::DragMode::Keep ? "{count} erased in this move"
                                                                  : "{count} erased"),
        "count"_a = answer);
  const std::string headline = say("Code says: {answer}", "answer"_a = answer);
  if (!run.agrees()) return {Tone::Wrong, headline, disagreement(run)};
  return {run.setup().truth().is_hit(run.result()) ? Tone::Hit : Tone::Miss, headline,
          agreement(run)};
}

std::string tally_sentence(const Snapshot& now, const lesson::Overlay& overlay) {
  const char* usual = overlay.bindings.empty() ? "Comparisons" : "Tests";
  return fmt::format("{}: {}.", overlay.label.empty() ? usual : overlay.label,
                     fmt::group_digits(tests_made(now, overlay)));
}

std::int64_t tests_made(const Snapshot& now, const lesson::Overlay& overlay) {
  const auto function = overlay.bindings.find("calls");
  const bool calls = function != overlay.bindings.end();
  if (calls && now.at_end() && now.ended()->call() != nullptr)
    return now.ended()->call()->calls_of(function->second);
  const script::Trace* trace = now.trace();
  if (trace == nullptr) return 0;
  const auto is_test = [&](const script::StepGroup& group) {
    if (!calls) return group.kind == script::StepKind::Comparison;
    const script::syntax::Module& module = trace->program().module(group.site.module);
    const auto* called = module.get_if<script::syntax::Function>(group.site.node);
    return group.kind == script::StepKind::Call && called != nullptr &&
           called->name == function->second;
  };
  std::int64_t count = 0;
  for (const script::StepGroup& group : trace->groups()) {
    if (is_test(group)) count += static_cast<std::int64_t>(group.done_by(now.steps_done()));
  }
  return count;
}

}  // namespace hitbox::reading
