#include "script/runtime/fields.hpp"

#include <string>
#include <vector>

#include "base/items.hpp"
#include "script/runtime/faults.hpp"

namespace hitbox::script {
namespace {

bool is_code_module(const Value& object) { return object.is(Type::Module) && object.as_int() >= 0; }

std::vector<std::string> member_names(const Runtime& runtime, const Value& object) {
  if (const auto owner = library_of(object)) return runtime.program.library_names(*owner);
  std::vector<std::string> names;
  if (is_code_module(object)) {
    for (const auto& [name, slot] : runtime.program.links[as_size(object.bits)].globals) {
      if (runtime.globals[slot].is_set()) names.push_back(name);
    }
  }
  for (SymbolId symbol = 0; symbol < runtime.program.symbols.size(); ++symbol) {
    if (kept_member(runtime, object, symbol).value != nullptr)
      names.push_back(runtime.name_of(symbol));
  }
  return names;
}

std::string missing_member_advice(const Runtime& runtime, const Value& object,
                                  const std::string& name) {
  if (is_one_of(name, {"length", "size", "len"})) {
    if (library_of(object)) return " Write len(...) round it.";
  }
  if (object.is(Type::List) && (name == "push" || name == "add")) return " Use `append`.";
  if (object.is(Type::Set) && name == "append") return " Use `add`.";
  if (name == "contains" || name == "includes") return " Write `item in items`.";
  std::string close = suggestion(name, member_names(runtime, object));
  if (!close.empty()) return close;
  if (object.is(Type::Instance)) return fmt::format(" Set it first, with `self.{} = ...`.", name);
  if (object.is(Type::List))
    return " Did you mean one of its items? Loop over it, or use an index.";
  return std::string(object.is(Type::Host) ? "" : likely_cause(object));
}

[[noreturn]] void fail_missing_member(const Runtime& runtime, const Value& object,
                                      SymbolId symbol) {
  const std::string& name = runtime.name_of(symbol);
  fail("this is {}, which has no `{}`.{}", describe(runtime, object), name,
       missing_member_advice(runtime, object, name));
}

/// Unset if there is none.
Value module_member(Runtime& runtime, const Value& module, const std::string& name) {
  runtime.charge(40);
  if (!is_code_module(module)) return name == "TYPE_CHECKING" ? Value::boolean(false) : module;
  const auto slot = runtime.program.global_named(static_cast<ModuleId>(module.bits), name);
  return slot ? runtime.globals[*slot] : Value{};
}

void set_own_field(Runtime& runtime, Instance& instance, SymbolId symbol, const Value& value) {
  Class& of = *instance.of;
  if (of.slots[symbol] == Class::no_slot) {
    runtime.heap.push(of.fields, symbol);
    of.slots[symbol] = of.fields.size - 1;
  }
  const std::uint32_t slot = of.slots[symbol];
  if (slot >= instance.items.size) runtime.heap.resize(instance.items, of.fields.size);
  instance.items[slot] = value;
  runtime.edited(instance, slot, slot + 1);
}

}  // namespace

Value get_field(Runtime& runtime, const Value& object, SymbolId symbol) {
  if (object.is(Type::Host))
    return runtime.host.get(object.host_index(),
                            runtime.host.field_id(object.host_index(), symbol));
  if (object.is(Type::Module) && !library_of(object)) {
    const Value value = module_member(runtime, object, runtime.name_of(symbol));
    if (value.is_set()) return value;
  }
  const KeptMember member = kept_member(runtime, object, symbol);
  if (member.value == nullptr) fail_missing_member(runtime, object, symbol);
  if (!member.is_method) return *member.value;
  auto& method = runtime.heap.make<Method>(Type::Method);
  method.receiver = object;
  method.function = *member.value;
  return Value::of(&method);
}

void set_field(Runtime& runtime, const Value& object, SymbolId symbol, const Value& value) {
  if (object.is(Type::Instance)) {
    set_own_field(runtime, object.as<Instance>(), symbol, value);
  } else if (object.is(Type::Host)) {
    runtime.host.set(object.host_index(), runtime.host.field_id(object.host_index(), symbol),
                     value);
  } else if (object.is(Type::Class)) {
    items_of(object)[symbol] = value;
    runtime.wrote_shared = true;
  } else {
    fail("this is {}, so `{}` cannot be set on it.{}", describe(runtime, object),
         runtime.name_of(symbol), likely_cause(object));
  }
}

void delete_field(Runtime& runtime, const Value& object, SymbolId symbol) {
  if (object.is(Type::Host)) fail("`del` cannot remove this field. Give it another value instead.");
  const bool is_there = object.is(Type::Instance)
                            ? own_field(object.as<Instance>(), symbol) != nullptr
                            : get_field(runtime, object, symbol).is_set();
  if (!is_there) fail_missing_member(runtime, object, symbol);
  set_field(runtime, object, symbol, {});
}

Class& make_class(Runtime& runtime, SymbolId name) {
  auto& made = runtime.heap.make<Class>(Type::Class);
  made.name = name;
  runtime.heap.resize(made.items, runtime.program.symbols.size());
  runtime.heap.resize(made.slots, runtime.program.symbols.size(), Class::no_slot);
  return made;
}

Instance& make_instance(Runtime& runtime, Class& of) {
  auto& made = runtime.heap.make<Instance>(Type::Instance);
  made.of = &of;
  made.slots = of.slots.data;
  runtime.heap.resize(made.items, of.fields.size);
  return made;
}

}  // namespace hitbox::script
