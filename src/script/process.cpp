#include "script/process.hpp"

#include <algorithm>
#include <deque>
#include <unordered_set>

#include "base/assert.hpp"
#include "script/runtime/copying.hpp"
#include "script/runtime/table.hpp"

namespace hitbox::script {
namespace {

/// Those that a `for` loop of the module sets, wherever it is.
std::unordered_set<std::string_view> loop_variables(const syntax::Module& module) {
  std::unordered_set<std::string_view> names;
  for (const auto& [id, loop] : module.all<syntax::For>()) {
    names.insert(module.name_at(loop.target));
    for (const syntax::NodeId part : module.children(loop.target))
      names.insert(module.name_at(part));
  }
  return names;
}

}  // namespace

Process::Process(Program program, Host& host, Limits limits)
    : program_(std::move(program)),
      runtime_{program_.compiled(), limits, &host},
      interpreter_(runtime_, runtime_.program.stepped),
      steps_taken_(program_.module().nodes.size() + 1) {
  const Compiled& compiled = runtime_.program;
  runtime_.steps_taken = steps_taken_.data();
  runtime_.globals = transformed(compiled.globals, [&](const Global& global) {
    const bool is_host = global.name == host_global && compiled.modules[global.module].is_library;
    return is_host ? Value::tagged(Type::Host, 0) : global.initial;
  });
  runtime_.globals[*compiled.global_named(main_module, "__name__")] = compiled.main_name;
}

Process::Process(const Process& other, Host& host)
    : Process(other.program_, host, other.runtime_.limits) {
  HITBOX_ASSERT(!other.recorder_);
  const auto unmetered = runtime_.meter.unmetered();
  Copier copy(runtime_.heap);
  std::ranges::transform(other.runtime_.globals, runtime_.globals.begin(), std::ref(copy));
  if (other.modules_begun_ > 0) interpreter_.copy_from(other.interpreter_, copy);
  for (Table* table : copy.finish()) rehash(runtime_, *table);
  runtime_.random_state = other.runtime_.random_state;
  runtime_.paused = true;
  modules_begun_ = other.modules_begun_;
  has_ended_ = other.has_ended_;
  error_ = other.error_;
}

bool Process::advance(Work& budget) {
  Meter& meter = runtime_.meter;
  if (std::exchange(runtime_.paused, false)) {
    meter.restart(0);
    std::ranges::fill(steps_taken_, 0);
  }
  const Work before = meter.spent();
  const Work until = before + std::clamp<Work>(budget, 0, runtime_.limits.work);
  try {
    while (!has_ended_ && interpreter_.run(until, recorder_ ? &*recorder_ : nullptr))
      has_ended_ = !begin_next_module();
    // The call that ended the turn is recorded only when the next instruction is looked at.
    if (runtime_.paused && recorder_ && recorder_->is_recording())
      recorder_->catch_up(interpreter_.calls());
  } catch (const Error& error) {
    error_ = error;
    has_ended_ = true;
  }
  budget -= meter.spent() - before;
  return has_ended_ || runtime_.paused;
}

bool Process::begin_next_module() {
  const Compiled& program = runtime_.program;
  const std::size_t count = program.run_order.size();
  if (modules_begun_ == count + (program.sketch_loop ? 1 : 0)) return false;
  const std::size_t code =
      program.functions.size() +
      (modules_begun_ < count ? program.run_order[modules_begun_] : *program.sketch_loop);
  ++modules_begun_;
  interpreter_.begin(interpreter_.closure(static_cast<int>(code)), 0,
                     runtime_.limits.call_depth + 1);
  return true;
}

void Process::end_turn() {
  runtime_.paused = true;
  runtime_.meter.interrupt();
}

void Process::begin_trace() {
  recorder_.emplace(runtime_, program_);
  recorder_->join(modules_begun_ > 0 ? interpreter_.calls() : std::span<const Activation>());
}

std::size_t Process::begin_steps() {
  recorder_->begin_steps();
  if (modules_begun_ > 0) recorder_->join(interpreter_.calls());
  return recorder_->trace().changes().size();
}

Trace Process::take_trace() {
  Trace trace = recorder_->trace();
  recorder_.reset();
  has_ended_ = true;
  return trace;
}

std::uint64_t Process::call_chain() const {
  std::uint64_t chain = 0;
  for (const Activation& call : interpreter_.calls().subspan(1))
    chain = (chain + std::bit_cast<std::uintptr_t>(call.next)) * 0x9E37'79B9'7F4A'7C15;
  return chain;
}

std::vector<Site> Process::call_sites() const {
  return transformed(interpreter_.calls(), [](const Activation& call) {
    const Code& code = *call.code;
    return code.nodes.empty() ? Site{} : Site{code.site.module, code.node_of(&call.current())};
  });
}

std::optional<Process::Variable> Process::find_variable(std::size_t depth,
                                                        std::string_view name) const {
  const Activation& call = interpreter_.calls()[depth];
  const Code& code = *call.code;
  std::optional<Variable> local;
  for (std::uint32_t at = 0; at < code.variables.size(); ++at) {
    if (code.variables[at] != name) continue;
    const bool is_in_scope = code.scopes.empty()
                                 ? !local
                                 : program_.module(code.site.module)
                                       .contains(code.scopes[at], code.node_of(&call.current()));
    if (is_in_scope) local = {static_cast<std::uint32_t>(depth), at};
  }
  if (local) return local;
  const std::optional<int> global = runtime_.program.global_named(code.site.module, name);
  if (!global) return std::nullopt;
  return Variable{std::nullopt, static_cast<std::uint32_t>(*global)};
}

const Value& Process::value_of(Variable variable) const {
  if (!variable.depth) return runtime_.globals[variable.index];
  const Value& held = interpreter_.calls()[*variable.depth].registers[variable.index];
  return held.is(Type::Cell) ? held.as<Cell>().value : held;
}

std::uintptr_t Process::identity(Variable variable) const {
  const Value& value = value_of(variable);
  return value.is(Type::Instance, Type::List, Type::Dict) ? static_cast<std::uintptr_t>(value.bits)
                                                          : 0;
}

std::string_view Process::class_name(Variable variable) const {
  const Value& value = value_of(variable);
  if (!value.is(Type::Instance)) return {};
  const std::string& name = runtime_.name_of(value.as<Instance>().of->name);
  for (const auto& [id, own] : program_.module().all<syntax::Class>()) {
    if (own.name == name) return name;
  }
  // One of JavaScript's functions that is used with `new`.
  for (const auto& [id, own] : program_.module().all<syntax::Function>()) {
    if (own.name == name && program_.module().has_braces()) return name;
  }
  return {};
}

/// A search in breadth, from the variables, that gives up on a large heap.
std::optional<Process::Holder> Process::holder_of(Variable variable) const {
  struct Held {
    const Value* value;
    std::string_view name;
    bool is_several;
  };
  std::deque<Held> waiting;
  const auto passing = loop_variables(program_.module());
  const auto start_from = [&](const Value& value, std::string_view name) {
    if (!name.empty() && name != "self" && !passing.contains(name))
      waiting.push_back({&value, name, false});
  };
  for (const auto& [name, slot] : runtime_.program.links[main_module].globals)
    start_from(runtime_.globals[slot], name);
  for (std::uint32_t depth = 1; depth < interpreter_.calls().size(); ++depth) {
    const Code& code = *interpreter_.calls()[depth].code;
    if (code.site.module != main_module) continue;
    for (std::uint32_t at = 0; at < code.variables.size(); ++at) {
      const Value& value = value_of({depth, at});
      if (code.variables[at] == "self") waiting.push_back({&value, {}, false});
      if (at >= code.parameter_count) start_from(value, code.variables[at]);
    }
  }

  const Value& sought = value_of(variable);
  std::unordered_set<std::uint64_t> seen;
  constexpr std::size_t most_seen = 5'000;
  for (; !waiting.empty() && seen.size() < most_seen; waiting.pop_front()) {
    const auto [value, name, is_several] = waiting.front();
    if (value->same(sought) && !name.empty()) return Holder{std::string(name), is_several};
    if (!value->has_parts() || !seen.insert(value->bits).second) continue;
    if (value->is_table()) {
      for (const Table::Pair& pair : value->as<Table>().pairs) {
        waiting.push_back({&pair.key, name, true});
        waiting.push_back({&pair.value, name, true});
      }
      continue;
    }
    const Buffer<Value>& items = items_of(*value);
    for (std::uint32_t at = 0; at < items.size; ++at) {
      if (!items[at].has_parts()) continue;
      const Class* type = value->is(Type::Instance) ? value->as<Instance>().of : nullptr;
      const std::string_view field =
          type != nullptr ? std::string_view(runtime_.name_of(type->fields[at])) : "_";
      const bool is_named = !field.starts_with('_');
      waiting.push_back({&items[at], is_named ? field : name, !is_named});
    }
  }
  return std::nullopt;
}

}  // namespace hitbox::script
