#include <algorithm>

#include "base/words.hpp"
#include "script/interpreter/interpreter.hpp"
#include "script/interpreter/parameters.hpp"
#include "script/javascript/values.hpp"
#include "script/library/library.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/fields.hpp"
#include "script/runtime/iteration.hpp"
#include "script/runtime/table.hpp"

namespace hitbox::script {
namespace {

[[noreturn]] void fail_not_callable(const Runtime& runtime, const Value& callee) {
  if (is_type(callee)) {
    fail(
        "this name is only for type hints, so it cannot make anything. Your function is given its "
        "bodies when it is run: remove this call.");
  }
  const bool has_items = callee.is_sequence() || callee.is_pixels() || callee.is(Type::Dict);
  fail("this is {}, not a function, so it cannot be called. {}", describe(runtime, callee),
       callee.is_number() ? "Remove the brackets, or write * to multiply."
       : has_items        ? "For one of its items, use square brackets."
                          : "Remove the brackets.");
}

}  // namespace

void Interpreter::grow_stack(std::size_t size) {
  if (size * sizeof(Value) > runtime_.limits.memory / 4) runtime_.heap.fail();
  std::vector<Value> larger(size * 2);
  std::ranges::copy(stack_, larger.begin());
  for (Activation& activation : std::span(activations_.data(), top_ + 1)) {
    activation.registers = larger.data() + offset_of(activation.registers);
  }
  stack_ = std::move(larger);
}

void Interpreter::push(const Code& code, std::size_t first, Activation::Role role) {
  if (top_ == deepest_) {
    throw LimitError(
        fmt::format("Calls are nested more deeply than the limit of {}. Does a "
                    "function call itself with no way to stop?",
                    runtime_.limits.call_depth));
  }
  reserve_stack(first + code.register_count);
  *++top_ = {&code, code.instructions.data(), stack_.data() + first, role};
}

Arguments Interpreter::arguments_at(CallSite site) {
  return {{stack_.data() + site.first, site.count - site.names().size()}, site.names()};
}

/// Puts the items of the first argument in its place.
Interpreter::CallSite Interpreter::with_first_spread(CallSite site) {
  const Buffer<Value> items = items_of(stack_[site.first]);
  site.count = items.size + static_cast<std::uint32_t>(site.names().size());
  reserve_stack(site.first + site.count);
  Value* const first = stack_.data() + site.first;
  const std::vector<Value> named(first + 1, first + 1 + site.names().size());
  std::ranges::copy(named, std::ranges::copy(items, first).out);
  return site;
}

/// Puts the values of the last argument, a dict, in its place, and its keys as their keywords.
Interpreter::CallSite Interpreter::with_last_spread(CallSite site) {
  const auto& named = stack_[site.first + --site.count].as<Table>();
  reserve_stack(site.first + site.count + named.count);
  std::vector<std::string> keywords;
  for_each_pair(runtime_, named, [&](const Table::Pair& pair) {
    runtime_.charge(16 + text_of(pair.key).size());
    keywords.emplace_back(text_of(pair.key));
    stack_[site.first + site.count++] = pair.value;
  });
  spread_keywords_ = std::make_shared<const std::vector<std::string>>(std::move(keywords));
  site.keywords = spread_keywords_.get();
  return site;
}

Interpreter::CallSite Interpreter::site_of(std::initializer_list<Value> arguments) {
  const std::size_t first = offset_of(top_->registers) + top_->code->register_count + 1;
  reserve_stack(first + arguments.size());
  std::ranges::copy(arguments, stack_.data() + first);
  return {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(arguments.size())};
}

/// Moves the arguments up to put another before them, and leaves `gap` free registers before that.
Interpreter::CallSite Interpreter::with_first_argument(const Value& argument, CallSite site,
                                                       std::uint32_t gap) {
  reserve_stack(site.first + gap + 1 + site.count);
  Value* const first = stack_.data() + site.first;
  for (std::size_t at = site.count; at-- > 0;) copy_value(first[gap + 1 + at], first[at]);
  copy_value(first[gap], argument);
  return {site.first + gap, site.count + 1, site.keywords};
}

void Interpreter::perform_call(const Instruction& instruction) {
  CallSite site{static_cast<std::uint32_t>(offset_of(top_->registers)) + instruction.b + 1,
                instruction.c, nullptr};
  if (instruction.op == Op::CallMethod) return call_method(instruction.d, site);
  if (instruction.op == Op::CallNative) {
    return call_native(runtime_.program.constants[instruction.d].as<Native>(), site);
  }
  if (instruction.op == Op::CallFully) {
    if (instruction.d < 0) {
      site = with_last_spread(site);
    } else {
      site.keywords = &runtime_.program.keyword_lists[instruction.d];
    }
    if (instruction.flag != 0) site = with_first_spread(site);
  }
  call(stack_[site.first - 1], site);
}

void Interpreter::call(Value callee, CallSite site) {
  switch (callee.type) {
    case Type::Closure: return call_closure(callee, site, Activation::Role::Function);
    case Type::Native: return call_native(callee.as<Native>(), site);
    case Type::Class:
      return has_methods(callee) ? call_object(callee, site) : construct(callee.as<Class>(), site);
    case Type::Method: {
      const auto& method = callee.as<Method>();
      return call(method.function, with_first_argument(method.receiver, site));
    }
    default: return call_object(callee, site);
  }
}

void Interpreter::call_object(Value callee, CallSite site) {
  if (const Value method = special_method(runtime_, callee, "__call__"); method.is_set())
    return call_closure(method, with_first_argument(callee, site), Activation::Role::Function);
  if (!callee.is(Type::Class)) fail_not_callable(runtime_, callee);
  construct(callee.as<Class>(), site);
}

/// One that is more than looked up.
void Interpreter::call_member(SymbolId symbol, CallSite site) {
  const Value object = stack_[site.first];
  const Member found = find_member(runtime_, object, symbol);
  if (found.value.is_set() && !found.is_property()) {
    if (!found.receiver.is_set()) return call(found.value, {site.first + 1, site.count - 1});
    stack_[site.first] = found.receiver;
    return call(found.value, site);
  }
  if (!found.value.is_set() && !special_method(runtime_, object, "__getattr__").is_set())
    fail_missing_member(runtime_, object, runtime_.name_of(symbol));
  call(runtime_.builtin("_call_member"),
       with_first_argument(runtime_.string(runtime_.name_of(symbol)), site));
}

void Interpreter::call_method(SymbolId symbol, CallSite site) {
  const Value& object = stack_[site.first];
  const CallSite without_object{site.first + 1, site.count - 1, {}};
  if (object.is(Type::Host))
    return deliver(runtime_.host.call(symbol, arguments_at(site).positional));
  const KeptMember member = kept_member(runtime_, object, symbol);
  if (member.value == nullptr || member.value->is_descriptor()) return call_member(symbol, site);
  if (!member.is_method) site = without_object;
  // Most that come this way are built in, and it saves them a call.
  member.value->is(Type::Native) ? call_native(member.value->as<Native>(), site)
                                 : call(*member.value, site);
}

void Interpreter::call_closure(const Value& function, CallSite site, Activation::Role role) {
  const auto& called = function.as<Closure>();
  const Code& code = *called.code;
  if (site.count != code.exact_count || !site.names().empty()) {
    reserve_stack(site.first + code.parameter_count + site.count);
    bind_parameters(runtime_, called, arguments_at(site));
  }
  copy_value(stack_[site.first - 1], function);
  push(code, site.first, role);
  prepare_registers(code, top_->registers);
}

void Interpreter::construct(Class& type, CallSite site) {
  const Value instance = Value::of(&make_instance(runtime_, type));
  const Value initializer = class_member(type, init_symbol);
  if (!initializer.is(Type::Closure)) {
    if (site.count == 0) return deliver(instance);
    fail("`{}` takes no arguments, as it has no `__init__` method. Add one.",
         runtime_.name_of(type.name));
  }
  stack_[site.first - 1] = instance;
  call_closure(initializer, with_first_argument(instance, site, 1), Activation::Role::Initializer);
}

void Interpreter::call_native(const Native& native, CallSite site) {
  runtime_.meter.burn(native_call_work);
  const Value* const first = stack_.data() + site.first;
  const auto is_special = [&](const Value& value) {
    if (value.is_pixels() || value.is(Type::Generator)) return true;
    return value.type >= Type::Iterator && !native.stand_in.empty() &&
           (value.is(Type::Iterator) || has_methods(value));
  };
  const bool is_plain = native.least <= site.count && site.count <= native.most &&
                        site.keywords == nullptr &&
                        std::none_of(first, first + site.count, is_special);
  if (is_plain || prepare_native(native, site)) finish_native(native, site);
}

/// Tells whether there is one for these arguments.
bool Interpreter::call_stand_in(const Native& native, CallSite site) {
  const Value function = native.stand_in.starts_with("__")
                             ? special_method(runtime_, stack_[site.first], native.stand_in)
                             : runtime_.builtin(native.stand_in);
  if (!function.is(Type::Closure)) return false;
  if (native.stand_in == "_with_items") site = with_first_argument(Value::of(&native), site);
  call_closure(function, site, Activation::Role::Function);
  return true;
}

/// Checks the arguments, and tells whether they are ready; if not, a helper or a stand-in has
/// begun on them.
bool Interpreter::prepare_native(const Native& native, CallSite site) {
  const Arguments arguments = arguments_at(site);
  check_arguments(native, arguments);
  const auto needs_stand_in = [&](const Value& value) {
    if (value.is(Type::Generator, Type::Iterator) && has_word("any all", native.name)) return true;
    // Their stand-ins take a generator's items only as they are needed.
    return has_methods(value) ||
           (value.is(Type::Generator) && has_word("enumerate zip", native.name));
  };
  if (runtime_.program.builtins && !native.stand_in.empty() &&
      std::ranges::any_of(arguments.positional, needs_stand_in) && call_stand_in(native, site))
    return false;
  if (arguments.size() > 0 && arguments[0].is_pixels() && owner_of(native) == Owner::List) {
    arguments[0] = as_list_if_pixels(runtime_, arguments[0]);
  }
  if (const Value* key = native.keywords[0] == "key" ? arguments.named("key") : nullptr) {
    start_keys(native, site, *key);
    return false;
  }
  const std::optional<Detour> detour = foreseen_detour(native, arguments);
  if (detour) start_detour(*detour, {&native, site});
  return !detour;
}

void Interpreter::finish_native(const Native& native, CallSite site, std::span<const Value> texts) {
  const Arguments arguments = arguments_at(site);
  runtime_.texts = texts;
  try {
    deliver(native.run(runtime_, arguments));
  } catch (const NeedsMethods&) {
    runtime_.meter.burn(Detour::throwing_work);
    if (!native.stand_in.empty() && native.stand_in != "_with_items" && call_stand_in(native, site))
      return;
    fail(Fault::Kind::Lack, "here {}() cannot use the special methods of these objects.",
         native.name);
  } catch (const Detour& detour) {
    runtime_.meter.burn(Detour::throwing_work);
    return start_detour(detour, {&native, site, {}, {texts.begin(), texts.end()}});
  }
  if (Journal* journal = runtime_.journal) {
    journal->native = &native;
    journal->arguments = arguments.positional;
  }
}

void Interpreter::return_with(Value result) {
  const Activation ended = *top_;
  if (ended.role == Activation::Role::Initializer) {
    if (!runs_javascript()) fail("`__init__` cannot return a value. Remove it from the `return`.");
    --top_;
    return deliver(javascript::is_primitive(result) ? ended.registers[-2] : result);
  }
  --top_;
  if (ended.role == Activation::Role::Function) return deliver(result);
  if (ended.role == Activation::Role::Helper) return finish_task(result);
  if (ended.role == Activation::Role::Special) return take_answer(result, ended.tried);
  if (ended.role == Activation::Role::Generator) ended.registers[-1].as<Generator>().end();
}

}  // namespace hitbox::script
