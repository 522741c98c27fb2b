#include "script/machine.hpp"

#include <algorithm>
#include <utility>

#include "script/runtime/conversion.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/fields.hpp"

namespace hitbox::script {
namespace {

/// Whether no code can change it, short of setting an attribute of a class. Gives up, with false,
/// when `allowance` runs out.
bool is_constant(const Value& value, int& allowance, int depth = 0) {
  if (!value.is_object() || value.is(Type::String, Type::Range, Type::BigInt)) return true;
  if (!value.is(Type::Tuple, Type::Closure, Type::Class) && !value.is_descriptor()) return false;
  allowance -= static_cast<int>(items_of(value).size);
  const auto holds_constant = [&](const Value& item) {
    // A method that uses `super()` holds its own class.
    return (value.is(Type::Closure) && item.is(Type::Class) && depth > 0) ||
           is_constant(item, allowance, depth + 1);
  };
  return depth < 8 && allowance >= 0 && std::ranges::all_of(items_of(value), holds_constant) &&
         (!value.is(Type::Class) ||
          std::ranges::all_of(value.as<Class>().ancestors, holds_constant));
}

Value method_of(const Runtime& runtime, const Class& type, const std::string& name) {
  const SymbolId symbol = *runtime.program.symbol_named(name);
  const SymbolId twin = runtime.program.symbols[symbol].as_static;
  const Value& method = class_member(type, symbol);
  return method.is_set() || twin == 0 ? method : class_member(type, twin);
}

/// Stands in for the class of methods that were pasted without it.
Value class_of_loose_methods(Runtime& runtime) {
  Class& made = make_class(runtime, object_symbol);
  for (const auto& [name, slot] : runtime.program.links[main_module].globals) {
    const Value& value = runtime.globals[slot];
    if (!value.is(Type::Closure) || !value.as<Closure>().code->starts_with_self()) continue;
    if (const auto symbol = runtime.program.symbol_named(name))
      set_member(runtime, made, *symbol, value);
  }
  return Value::of(&made);
}

}  // namespace

Machine::Machine(Program program, Host* host, MachineOptions options)
    : program_(std::move(program)),
      traced_(options.traced),
      runtime_{program_.compiled(), options.limits, host},
      interpreter_(runtime_, traced_ ? runtime_.program.stepped : runtime_.program.plain) {
  runtime_.globals.resize(runtime_.program.globals.size());
}

void Machine::prepare(std::optional<Entry> entry, const Data* arguments,
                      std::uint64_t random_state) {
  const bool is_set_up = set_up_work_ && !runtime_.wrote_shared && !traced_ && entry &&
                         entry->function == entry_->function;
  entry_ = entry;
  has_library_ = has_library_ && entry;
  work_before_library_.reset();
  arguments_ = arguments;
  stage_ = Stage::Modules;
  runtime_.random_state = first_random_state_ = random_state;
  runtime_.meter.restart(is_set_up ? *set_up_work_ : 0);
  runtime_.output.clear();
  outcome_.output.clear();
  outcome_.error.reset();
  outcome_.hit_limit = outcome_.fell_off_end = false;
  self_ = {};
  interpreter_.halt();
  interpreter_.forget_calls();
  interpreter_.kept().resize(is_set_up ? kept_by_set_up : 0);
  if (!is_set_up) reset_globals();
}

void Machine::reset_globals() {
  set_up_work_.reset();
  modules_begun_ = 0;
  const Compiled& program = runtime_.program;
  for (std::size_t slot = 0; slot < program.globals.size(); ++slot) {
    const Global& global = program.globals[slot];
    if (!has_library_ || !program.modules[global.module].is_library)
      runtime_.globals[slot] = global.initial;
  }
  if (!entry_) runtime_.globals[*program.global_named(main_module, "__name__")] = program.main_name;
  if (!traced_) return;
  runtime_.host.forget_all();  // What it remembers may belong to the last trace.
  trace_.reset();
  recorder_.emplace(runtime_, program_);
}

bool Machine::run(Work budget) {
  const Work until = runtime_.meter.spent() + std::clamp<Work>(budget, 0, runtime_.limits.work);
  try {
    while (stage_ != Stage::Ended && interpreter_.run(until, recorder_ ? &*recorder_ : nullptr)) {
      begin_next_call();
    }
  } catch (const LimitError& error) {
    end_with(error, true);
  } catch (const Error& error) {
    end_with(error, false);
  }
  return stage_ == Stage::Ended;
}

void Machine::begin_next_call() {
  const Compiled& program = runtime_.program;
  const auto is_at_library = [&] {
    return entry_ && modules_begun_ < program.run_order.size() &&
           program.modules[program.run_order[modules_begun_]].is_library;
  };
  if (work_before_library_)
    runtime_.meter.restart(*std::exchange(work_before_library_, std::nullopt));
  while (has_library_ && is_at_library()) ++modules_begun_;
  if (is_at_library()) work_before_library_ = runtime_.meter.spent();
  if (modules_begun_ < program.run_order.size()) {
    const std::size_t code = program.functions.size() + program.run_order[modules_begun_++];
    interpreter_.begin(interpreter_.closure(static_cast<int>(code)), 0,
                       runtime_.limits.call_depth + 1);
  } else if (!entry_) {
    keep_result(Value::none());
    end();
  } else if (stage_ == Stage::Function) {
    keep_result(interpreter_.result());
    outcome_.fell_off_end = interpreter_.fell_off_end();
    end();
  } else {
    if (stage_ == Stage::Modules && !set_up_work_) find_function();
    if (stage_ == Stage::Modules && entry_->takes_self && begin_initializer()) return;
    begin_function();
  }
}

bool Machine::globals_are_constant() const {
  int allowance = 10'000;
  for (std::size_t slot = 0; slot < runtime_.globals.size(); ++slot) {
    const bool is_built_in =
        runtime_.program.modules[runtime_.program.globals[slot].module].is_library;
    if (!is_built_in && !is_constant(runtime_.globals[slot], allowance)) return false;
  }
  return true;
}

void Machine::find_function() {
  has_library_ = !traced_;
  const Compiled& program = runtime_.program;
  const FunctionInfo& info = program.functions[entry_->function];
  const auto slot = program.global_named(main_module, info.owner.empty() ? info.name : info.owner);
  function_ = slot ? runtime_.globals[*slot] : Value{};
  class_ = {};
  if (!info.owner.empty()) {
    class_ = function_;
    function_ =
        class_.is(Type::Class) ? method_of(runtime_, class_.as<Class>(), info.name) : Value{};
  } else if (entry_->takes_self) {
    class_ = class_of_loose_methods(runtime_);
  }
  if (function_.is(Type::StaticMethod, Type::ClassMethod)) function_ = items_of(function_)[0];
  if (!function_.is(Type::Closure)) {
    fail(
        "`{}` is not a function once the file has run. Put it at the top level, and use "
        "the name for nothing else.",
        info.name);
  }
  interpreter_.kept() = {function_, class_};
  interpreter_.forget_calls();
  if (runtime_.output.empty() && runtime_.random_state == first_random_state_ &&
      globals_are_constant()) {
    set_up_work_ = runtime_.meter.spent();
  }
  runtime_.wrote_shared = false;
}

/// Makes `self`, and tells whether there is an `__init__` that can be called with no arguments.
bool Machine::begin_initializer() {
  self_ = Value::of(&make_instance(runtime_, class_.as<Class>()));
  interpreter_.kept().push_back(self_);
  const Value initializer = class_member(class_.as<Class>(), init_symbol);
  if (!initializer.is(Type::Closure)) return false;
  const Code& code = *initializer.as<Closure>().code;
  if (code.required_count > 1) return false;
  interpreter_.begin(initializer, 1, runtime_.limits.call_depth)[0] = self_;
  stage_ = Stage::Object;
  return true;
}

void Machine::begin_function() {
  std::vector<Value>& kept = interpreter_.kept();
  for (const Datum& argument : *arguments_) kept.push_back(to_value(runtime_, argument));
  const auto given = std::span(kept).subspan(kept_by_set_up);
  Value* to = interpreter_.begin(function_, given.size(), runtime_.limits.call_depth).data();
  for (const Value& argument : given) copy_value(*to++, argument);
  if (recorder_) recorder_->begin_steps();
  stage_ = Stage::Function;
}

/// A run very often gives what the last one did, which then needs no copying.
void Machine::keep_result(const Value& result) {
  if (result.same(constant_result_)) return;
  constant_result_ = {};
  outcome_.result = to_datum(runtime_, result);
  if (result.type <= Type::Host || (result.is(Type::String) && result.as<String>().marked)) {
    constant_result_ = result;
  }
}

void Machine::end() {
  stage_ = Stage::Ended;
  if (!runtime_.output.empty()) outcome_.output = std::exchange(runtime_.output, {});
  if (!recorder_) return;
  trace_ = recorder_->trace();
  recorder_.reset();
}

void Machine::end_with(const Error& error, bool is_limit) {
  Site start = entry_ ? program_.functions()[entry_->function].site : Site{};
  if (program_.adapter() != nullptr) start = {main_module, program_.module().body.back()};
  outcome_.error.emplace(error.place().line != 0 ? error.place() : program_.place(start),
                         error.message());
  // Such as a result that is too large to leave the run.
  if (recorder_ && entry_ && error.place().line == 0) recorder_->add_error({}, start);
  keep_result(Value::none());
  outcome_.hit_limit = is_limit;
  end();
}

std::int64_t Machine::calls_of(std::string_view function) const {
  std::int64_t count = 0;
  for (std::size_t index = 0; index < program_.functions().size(); ++index) {
    if (program_.functions()[index].name == function) count += interpreter_.call_count(index);
  }
  return count;
}

Data Machine::arguments() {
  Data data = arguments_ != nullptr ? *arguments_ : Data{};
  const std::size_t first = kept_by_set_up + (self_.is_set() ? 1 : 0);
  for (std::size_t index = first; index < interpreter_.kept().size(); ++index) {
    const auto unmetered = runtime_.meter.unmetered();
    try {
      data[index - first] = to_datum(runtime_, interpreter_.kept()[index]);
    } catch (const LimitError&) {
      continue;  // It is too large or too deep.
    }
  }
  return data;
}

}  // namespace hitbox::script
