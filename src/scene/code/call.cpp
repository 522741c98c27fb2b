#include "scene/code/call.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/job.hpp"
#include "scene/code/field.hpp"
#include "scene/code/replay.hpp"
#include "script/syntax/parser.hpp"

namespace hitbox::scene {
namespace {

std::uint64_t random_state_in(const State& state) {
  const auto found = state.find(random_state_name);
  const auto* seed = found == state.end() ? nullptr : std::get_if<std::int64_t>(&found->second);
  return seed != nullptr ? *seed : 0;
}

}  // namespace

script::Datum body_list(std::span<const std::size_t> indexes) {
  script::Data bodies(indexes.size());
  std::ranges::transform(indexes, bodies.begin(), script::Datum::host);
  return script::Datum::list(std::move(bodies));
}

std::string repr(const script::Datum& datum, const Scene& scene) {
  return script::repr(datum, [&](int index) -> std::string {
    if (index == state_object) return "state";
    return std::cmp_less(index, scene.bodies.size()) ? scene.bodies[index].name : "a new body";
  });
}

Call::Call(script::Program program, script::Entry entry, Scene scene, script::Data arguments,
           CallOptions options)
    : host_(std::make_unique<SceneHost>(std::move(scene))),
      arguments_(std::make_unique<script::Data>(std::move(arguments))),
      entry_(entry),
      machine_(std::move(program), host_.get(), options) {
  start();
}

void Call::start() {
  first_random_state_ = random_state_in(scene().state);
  machine_.start(entry_, *arguments_, first_random_state_);
}

bool Call::advance(Work& budget) {
  const Work before = work();
  const bool ended = machine_.run(budget);
  budget -= work() - before;
  if (const std::uint64_t state = machine_.random_state(); ended && state != first_random_state_)
    host_->set_state(std::string(random_state_name), static_cast<std::int64_t>(state));
  return ended;
}

const script::Outcome& Call::finish() {
  hitbox::finish(*this);
  return outcome();
}

void Call::restart(Scene scene, script::Data arguments) {
  host_->reset(std::move(scene));
  *arguments_ = std::move(arguments);
  machine_.host_changed();
  start();
}

void Call::restart_with(std::size_t body, Vec2 position) {
  const auto changed = [&](std::size_t index, script::Host::FieldSet fields) {
    machine_.host_changed(static_cast<int>(index), fields);
  };
  if (host_->wrote()) host_->undo(changed);
  changed(body, host_->place(body, position));
  start();
}

bool Call::may_depend_on_y(std::size_t body) const {
  return wrote() || (machine_.fields_read(static_cast<int>(body)) & vertical_fields) != 0;
}

Scene Call::scene_at(std::size_t step) const {
  Replay replay(*this);
  replay.at(step);
  return std::move(replay).take_scene();
}

script::Datum evaluate(std::string_view expression, const script::NamedData& names,
                       const Scene& scene) {
  const script::syntax::Module tree = script::syntax::parse_expression(expression, "");
  std::map<std::string, script::Datum> used;
  for (const script::syntax::Node& node : tree.nodes) {
    const auto* name = std::get_if<script::syntax::Name>(&node.form);
    if (name == nullptr) continue;
    const auto found =
        std::ranges::find(names.rbegin(), names.rend(), name->name, &script::NamedDatum::name);
    if (found != names.rend()) used.emplace(found->name, found->value);
  }
  std::vector<std::string> parameters;
  script::Data arguments;
  for (const auto& [name, value] : used) {
    parameters.push_back(name);
    arguments.push_back(value);
  }
  const script::Program program({"", fmt::format("import math\ndef expression({}): return ({}\n)",
                                                 fmt::join(parameters, ", "), tree.source)});
  const auto function =
      std::ranges::find(program.functions(), "expression", &script::FunctionInfo::name);
  Call call(program, {static_cast<int>(function - program.functions().begin())}, scene,
            std::move(arguments));
  const script::Outcome& outcome = call.finish();
  if (outcome.error) throw Error(outcome.error->message());
  return outcome.result;
}

}  // namespace hitbox::scene
