#include "scene/code/call.hpp"

#include <algorithm>
#include <limits>
#include <map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "scene/code/field.hpp"
#include "scene/code/replay.hpp"
#include "scene/code/scene_host.hpp"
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

struct Call::Parts {
  Parts(script::Program program, script::Entry function, Scene scene, script::Data given,
        CallOptions options)
      : host(std::move(scene)),
        entry(function),
        arguments(std::move(given)),
        machine(std::move(program), &host, {options.traced, options.limits}) {
    start();
  }

  void start() {
    first_random_state = random_state_in(host.scene().state);
    machine.start(entry, arguments, first_random_state);
  }

  SceneHost host;
  script::Entry entry;
  script::Data arguments;
  script::Machine machine;
  std::uint64_t first_random_state = 0;
};

Call::Call(script::Program program, script::Entry entry, Scene scene, script::Data arguments,
           CallOptions options)
    : parts_(std::make_unique<Parts>(std::move(program), entry, std::move(scene),
                                     std::move(arguments), options)) {}

Call::Call(Call&&) noexcept = default;
Call& Call::operator=(Call&&) noexcept = default;
Call::~Call() = default;

bool Call::run(Work budget) {
  if (!parts_->machine.run(budget)) return false;
  const std::uint64_t random_state = parts_->machine.random_state();
  if (random_state != parts_->first_random_state) {
    parts_->host.set_state(std::string(random_state_name), static_cast<std::int64_t>(random_state));
  }
  return true;
}

bool Call::advance(Work& budget) {
  const Work before = work();
  const bool ended = run(budget);
  budget -= work() - before;
  return ended;
}

const script::Outcome& Call::finish() {
  while (!run(std::numeric_limits<Work>::max())) {
  }
  return outcome();
}

void Call::restart(Scene scene, script::Data arguments) {
  parts_->host.reset(std::move(scene));
  parts_->arguments = std::move(arguments);
  parts_->machine.host_changed();
  parts_->start();
}

void Call::restart_with(std::size_t body, Vec2 position) {
  const auto changed = [&](std::size_t index, script::Host::FieldSet fields) {
    parts_->machine.host_changed(static_cast<int>(index), fields);
  };
  if (parts_->host.wrote()) parts_->host.undo(changed);
  changed(body, parts_->host.place(body, position));
  parts_->start();
}

const script::Outcome& Call::outcome() const { return parts_->machine.outcome(); }

Work Call::work() const { return parts_->machine.work(); }

Scene Call::scene_before() const { return parts_->host.rewound().release(); }

const Scene& Call::scene() const { return parts_->host.scene(); }

Scene Call::take_scene() { return parts_->host.release(); }

bool Call::wrote() const { return parts_->host.wrote(); }

bool Call::may_depend_on_y(std::size_t body) const {
  return wrote() || (parts_->machine.fields_read(static_cast<int>(body)) & vertical_fields) != 0;
}

script::Data Call::arguments() const { return parts_->machine.arguments(); }

std::int64_t Call::calls_of(std::string_view function) const {
  return parts_->machine.calls_of(function);
}

const std::optional<script::Trace>& Call::trace() const { return parts_->machine.trace(); }

Scene Call::scene_at(std::size_t step) const {
  Replay replay(*this);
  replay.at(step);
  return std::move(replay).take_scene();
}

const SceneHost& Call::host() const { return parts_->host; }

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
