#include "game/collision.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "base/words.hpp"
#include "judge/run.hpp"
#include "reading/verdict.hpp"
#include "scene/code/replay.hpp"

namespace hitbox::game {
namespace {

/// More than this in one frame could not be shown, and would only cost time.
constexpr std::size_t most_collisions = 32;
constexpr std::size_t most_names = 3;
// What is not a learner's code, and so not counted for us.
constexpr Work work_of_a_run = 30'000;
constexpr Work work_of_a_body = 300;

/// The bodies of one call, copied out of the game into a scene of their own.
class CallScene {
 public:
  /// Fails if the value is not the body or the list of bodies that the parameter takes.
  bool add(const lesson::Parameter& parameter, const script::Datum& value,
           const scene::Scene& game) {
    arguments.push_back({.group = parameter.group});
    if (!parameter.group) return add_body(parameter, value, game);
    return value.items() != nullptr && std::ranges::all_of(*value.items(), [&](const auto& item) {
             return add_body(parameter, item, game);
           });
  }

  scene::Scene scene;
  std::vector<lesson::Argument> arguments;
  std::vector<std::string> names;  ///< In the game.

 private:
  bool add_body(const lesson::Parameter& parameter, const script::Datum& value,
                const scene::Scene& game) {
    const auto* host = value.get_if<script::HostObject>();
    if (host == nullptr || host->index < 0) return false;
    arguments.back().bodies.push_back(scene.bodies.size());
    scene::Body& body = scene.bodies.emplace_back(game.bodies[host->index]);
    names.push_back(body.name);
    body.group = parameter.group ? parameter.name : "";
    body.color.clear();  // Its lesson gives each parameter a colour of its own.
    if (!parameter.group) body.name = parameter.name;
    const auto takes = [&](geometry::ShapeKind kind) {
      return parameter.shapes.empty() || std::ranges::contains(parameter.shapes, kind);
    };
    if (takes(kind_of(body.shape))) return true;
    // A rule for boxes reads only the edges of whatever it is given.
    body.shape = geometry::bounds(body.shape);
    return takes(geometry::ShapeKind::Box);
  }
};

/// The single bodies, and those of a group that were returned, changed or reached.
std::vector<std::size_t> bodies_concerned(const judge::Run& run) {
  const std::vector<scene::Body>& before = run.before().bodies;
  std::vector<std::size_t> returned = reading::bodies_in(run.result(), run.before());
  if (run.expected()) returned.append_range(reading::bodies_in(*run.expected(), run.before()));
  std::ranges::sort(returned);
  const auto is_reached = [&](std::size_t body) {
    const Rect path = geometry::bounds(before.front().shape)
                          .united(geometry::bounds(run.after().bodies.front().shape));
    return before.front().group.empty() && run.result().items() == nullptr &&
           path.grown(0.5).overlaps(geometry::bounds(before[body].shape));
  };
  std::vector<std::size_t> bodies;
  for (std::size_t body = 0; body < before.size(); ++body) {
    if (before[body].group.empty() || before[body] != run.after().bodies[body] ||
        std::ranges::binary_search(returned, body) || (before[body].alive && is_reached(body))) {
      bodies.push_back(body);
    }
  }
  // Code that should have changed a body, and did nothing at all, is about that body.
  if (bodies.empty() && run.effect_difference()) bodies.push_back(run.effect_difference()->body);
  return bodies;
}

/// Of a crowd, such as a swarm that has all moved, the first two of different kinds that meet.
std::vector<std::size_t> narrowed(const judge::Run& run, const std::vector<std::size_t>& bodies) {
  const std::vector<scene::Body>& after = run.after().bodies;
  if (bodies.size() <= most_names || after.front().group.empty()) return bodies;
  for (const std::size_t body : bodies) {
    for (std::size_t other = 0; other < after.size(); ++other) {
      if (after[other].group != after[body].group &&
          geometry::bounds(after[body].shape).overlaps(geometry::bounds(after[other].shape))) {
        return {body, other};
      }
    }
  }
  return bodies;
}

std::string bodies_named(const CallScene& call, const std::vector<std::size_t>& bodies) {
  std::vector<std::string> names;
  for (const std::size_t body : bodies) {
    const std::string& group = call.scene.bodies[body].group;
    const std::string& name =
        bodies.size() > most_names && !group.empty() ? group : call.names[body];
    if (!std::ranges::contains(names, name)) names.push_back(name);
  }
  return listed(names);
}

/// Whether a call that found nothing deserves the cost of being judged in full.
bool is_suspect(const lesson::Setup& rule, const CallScene& call) {
  if (!rule.truth().has_answer()) return rule.code().text != rule.reference().code.text;
  const lesson::Truth truth = rule.truth().ask(call.scene, call.arguments);
  return !truth.answer || truth.answer->truthy();
}

Job<std::optional<Collision>> judged(const std::shared_ptr<const lesson::Setup>& rule,
                                     const CallScene& call, const script::Datum& result) {
  Collision collision{rule, call.scene};
  const auto run = std::make_shared<judge::Run>(collision.setup(), judge::Tracing::Off);
  co_await Spend{work_of_a_run + work_of_a_body * std::ssize(call.scene.bodies)};
  co_await *run;
  const std::vector<std::size_t> bodies = narrowed(*run, bodies_concerned(*run));
  collision.wrong = !run->agrees();
  if (bodies.empty() || (!result.truthy() && !collision.wrong)) co_return std::nullopt;
  if (collision.wrong) collision.objection = verdict(reading::Moment{run, 1}).remark;
  collision.bodies = bodies_named(call, bodies);
  const script::Data* hits = run->result().items();
  collision.answer = hits != nullptr ? counted(std::ssize(*hits), "hit")
                                     : reading::answer_text(run->result(), call.scene);
  // A body that holds the others, as the playing area does, says nothing about where to look.
  collision.area = geometry::bounds(call.scene.bodies[bodies.front()].shape);
  for (const std::size_t body : bodies) {
    if (call.names[body] == field_name) continue;
    collision.area = collision.area.united(geometry::bounds(call.scene.bodies[body].shape));
  }
  co_return collision;
}

/// Goes through a frame's steps, and keeps the scene up with them.
class FrameReader {
 public:
  FrameReader(const GameCode& code, const scene::Call& frame)
      : code_(code), trace_(*frame.trace()), replay_(frame) {}

  Job<Findings> read() {
    std::size_t paid_for = 0;
    for (std::size_t index = 0; index < trace_.steps().size(); ++index) {
      const script::Step& step = trace_.steps()[index];
      if (step.kind == script::StepKind::Call) begin_call(index, step.frame);
      if (step.kind != script::StepKind::Return || open_.empty() || open_.back().id != step.frame)
        continue;
      const OpenCall call = std::move(open_.back());
      open_.pop_back();
      if (!call.called_a_rule) ++findings_.tests;
      if (!call.scene || findings_.collisions.size() >= most_collisions) continue;
      const auto steps = static_cast<Work>(index - std::exchange(paid_for, index));
      co_await Spend{steps + work_of_a_body * std::ssize(call.scene->scene.bodies)};
      const script::Datum result = trace_.value_at(index);
      if (!result.truthy() && !is_suspect(**call.rule, *call.scene)) continue;
      if (auto collision = co_await judged(*call.rule, *call.scene, result))
        add(call, *std::move(collision));
    }
    co_return std::move(findings_);
  }

 private:
  struct OpenCall {
    script::FrameId id = 0;
    const std::shared_ptr<const lesson::Setup>* rule = nullptr;
    std::optional<CallScene> scene;
    std::size_t found_before = 0;  ///< How many collisions there were when it began.
    bool called_a_rule = false;
  };

  void begin_call(std::size_t step, script::FrameId id) {
    const std::shared_ptr<const lesson::Setup>& rule = code_.rule_of(trace_.frame(id).function);
    if (!rule) return;
    if (!open_.empty()) open_.back().called_a_rule = true;
    const std::size_t found = findings_.collisions.size();
    open_.push_back(
        {id, &rule, found < most_collisions ? given(*rule, id, step) : std::nullopt, found});
  }

  void add(const OpenCall& call, Collision collision) {
    // A rule that only passes on what another has found is no news, unless the page is about it.
    const auto inner = std::span(findings_.collisions).subspan(call.found_before);
    const bool is_echo =
        collision.wrong ? std::ranges::any_of(inner, &Collision::wrong) : !inner.empty();
    if (!is_echo || code_.is_chosen(**call.rule))
      findings_.collisions.push_back(std::move(collision));
  }

  std::optional<CallScene> given(const lesson::Setup& rule, script::FrameId id, std::size_t step) {
    const std::vector<script::Variable> variables = trace_.variables(id, step);
    const std::size_t first =
        !variables.empty() && is_one_of(variables.front().name, {"self", "this"}) ? 1 : 0;
    const std::vector<lesson::Parameter>& parameters = rule.parameters();
    if (variables.size() < first + parameters.size()) return std::nullopt;
    CallScene call;
    for (std::size_t index = 0; index < parameters.size(); ++index) {
      const script::Datum value =
          trace_.value(variables[first + index].value, step, scene::max_bodies);
      if (!call.add(parameters[index], value, replay_.at(step))) return std::nullopt;
    }
    return call;
  }

  const GameCode& code_;

  const script::Trace& trace_;
  scene::Replay replay_;
  std::vector<OpenCall> open_;
  Findings findings_;
};

}  // namespace

lesson::Setup Collision::setup() const {
  lesson::Setup setup = *rule;
  setup.scene = scene;
  // The code sees only hitboxes, and art would hide what they share.
  for (scene::Body& body : setup.scene.bodies) {
    if (body.look != "ball") body.look.clear();
  }
  return setup;
}

Rect Collision::view() const {
  const Vec2 move = scene.bodies.front().velocity;
  const Rect mover = geometry::bounds(scene.bodies.front().shape);
  const Rect all = area.united(mover.moved(-move)).united(mover.moved(move));
  return all.grown(std::max(0.3 * std::max(all.w, all.h), 4.0));
}

std::string Collision::text() const { return fmt::format("{}: {}", bodies, answer); }

Job<Findings> findings_of(const GameCode& code, const scene::Call& frame) {
  FrameReader reader(code, frame);
  co_return co_await reader.read();
}

}  // namespace hitbox::game
