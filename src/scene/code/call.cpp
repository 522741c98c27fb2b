#include "scene/code/call.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "base/items.hpp"
#include "base/job.hpp"
#include "scene/code/field.hpp"
#include "scene/code/replay.hpp"
#include "script/machine.hpp"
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
  return script::Datum::list(transformed(indexes, script::Datum::host));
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
      machine_(std::make_unique<script::Machine>(std::move(program), host_.get(), options)) {
  start();
}

Call::Call(Call&&) noexcept = default;
Call& Call::operator=(Call&&) noexcept = default;
Call::~Call() = default;

const script::Outcome& Call::outcome() const { return machine_->outcome(); }
Work Call::work() const { return machine_->work(); }
script::Data Call::arguments() const { return machine_->arguments(); }
std::int64_t Call::calls_of(std::string_view function) const {
  return machine_->calls_of(function);
}
std::int64_t Call::calls_of(int function) const { return machine_->calls_of(function); }
const std::optional<script::Trace>& Call::trace() const { return machine_->trace(); }

void Call::start() {
  first_random_state_ = random_state_in(scene().state);
  machine_->start(entry_, *arguments_, first_random_state_);
}

bool Call::advance(Work& budget) {
  const Work before = work();
  const bool ended = machine_->run(budget);
  budget -= work() - before;
  if (const std::uint64_t state = machine_->random_state(); ended && state != first_random_state_)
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
  machine_->host().forget_all();
  start();
}

void Call::restart_with(std::size_t body, Vec2 position) {
  const auto changed = [&](std::size_t index, script::Host::FieldSet fields) {
    machine_->host().forget(static_cast<int>(index), fields);
  };
  if (host_->wrote()) host_->undo(changed);
  changed(body, host_->place(body, position));
  start();
}

bool Call::may_depend_on_y(std::size_t body) const {
  return wrote() || (machine_->host().remembered(static_cast<int>(body)) & vertical_fields) != 0;
}

Scene Call::scene_at(std::size_t step) const {
  Replay replay(*this);
  replay.at(step);
  return std::move(replay).take_scene();
}

script::Datum evaluate(std::string_view expression, const script::NamedData& names,
                       const Scene& scene) {
  const script::syntax::Module tree = script::syntax::parse_expression(expression, "");
  std::vector<std::string> used;
  script::Data arguments;
  for (const auto& [id, mention] : tree.all<script::syntax::Name>()) {
    const auto* found =
        find_item(names | std::views::reverse, mention.name, &script::NamedDatum::name);
    if (found == nullptr || std::ranges::contains(used, mention.name)) continue;
    used.push_back(found->name);
    arguments.push_back(found->value);
  }
  const script::Program program = script::Program::of_expression(tree, used);
  const script::Entry entry{
      *find_index<int>(program.functions(), "expression", &script::FunctionInfo::name)};
  Call call(program, entry, scene, std::move(arguments));
  const script::Outcome& outcome = call.finish();
  if (outcome.error) throw Error(outcome.error->message());
  return outcome.result;
}

}  // namespace hitbox::scene
