#include "script/runtime/fields.hpp"

#include <string>
#include <vector>

#include "base/items.hpp"
#include "script/runtime/faults.hpp"

namespace hitbox::script {
namespace {

std::vector<std::string> member_names(const Runtime& runtime, const Value& object) {
  if (const auto owner = library_of(object)) return runtime.program.library_names(*owner);
  std::vector<std::string> names;
  if (is_code_module(object)) {
    for (const auto& [name, slot] : runtime.program.links[as_size(object.bits)].globals) {
      if (runtime.globals[slot].is_set() && !name.starts_with('_')) names.push_back(name);
    }
    return names;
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
  if (object.is(Type::Instance)) {
    const bool is_python =
        runtime.program.modules[main_module].language == syntax::Language::Python;
    return fmt::format(" Set it first, with `{}.{} = ...`.", is_python ? "self" : "this", name);
  }
  if (object.is(Type::List))
    return " Did you mean one of its items? Loop over it, or use an index.";
  return std::string(object.is(Type::Host) ? "" : likely_cause(object));
}

/// What it is called, if it is a module or a class of ours, or an object of such a class.
std::string library_name(const Runtime& runtime, const Value& object) {
  const Compiled& program = runtime.program;
  if (is_code_module(object)) {
    const std::size_t id = as_size(object.bits);
    return program.modules[id].is_library ? program.links[id].name : "";
  }
  if (!object.is(Type::Instance, Type::Class)) return {};
  const Class& type = object.is(Type::Class) ? object.as<Class>() : *object.as<Instance>().of;
  const std::string& name = runtime.name_of(type.name);
  // A sprite's fields are for the game to set.
  return program.modules[type.module].is_library && name != "Sprite" ? name : "";
}

/// A member of a class, as it is when reached through one of its instances, or through the class.
Member bind_member(const Value& member, const Value& through) {
  const bool is_instance = through.is(Type::Instance);
  if (member.is(Type::StaticMethod)) return {items_of(member)[0]};
  if (member.is(Type::ClassMethod))
    return {items_of(member)[0], is_instance ? Value::of(through.as<Instance>().of) : through};
  return {member, is_instance && member.is(Type::Closure, Type::Property) ? through : Value{}};
}

Member inherited_member(const Value& super, SymbolId symbol) {
  const Value& object = items_of(super)[0];
  const Class& type = object.is(Type::Class) ? object.as<Class>() : *object.as<Instance>().of;
  return bind_member(search_for_member(type, symbol, &items_of(super)[1].as<Class>()), object);
}

/// One that is kept nowhere, or that all objects have.
Member implied_member(Runtime& runtime, const Value& object, SymbolId symbol) {
  const std::string& name = runtime.name_of(symbol);
  if (object.same(Value::tagged(Type::Module, hints_module)))
    return {name == "TYPE_CHECKING" ? Value::boolean(false) : object};
  if (name == "__class__") return {type_of(runtime, object)};
  if (name == "__name__") {
    if (object.is(Type::Class)) return {runtime.string(runtime.name_of(object.as<Class>().name))};
    if (object.is(Type::Native)) return {runtime.string(object.as<Native>().name)};
    if (object.is(Type::Closure))
      return {runtime.string(runtime.program.functions[object.as<Closure>().code->function].name)};
  }
  const Value root = name.starts_with("__") ? runtime.builtin("object") : Value{};
  if (!root.is(Type::Class) || !object.is(Type::Instance, Type::Class, Type::Super)) return {};
  return bind_member(class_member(root.as<Class>(), symbol),
                     object.is(Type::Super) ? items_of(object)[0] : object);
}

void set_own_field(Runtime& runtime, Instance& instance, SymbolId symbol, const Value& value) {
  Class& of = *instance.of;
  std::uint16_t& slot = of.table[symbol].slot;
  if (slot == Class::no_slot) {
    if (of.fields.size == Class::no_slot) runtime.heap.fail();
    runtime.heap.push(of.fields, symbol);
    slot = static_cast<std::uint16_t>(of.fields.size - 1);
  }
  if (slot >= instance.items.size) runtime.heap.resize(instance.items, of.fields.size);
  instance.items[slot] = value;
  runtime.edited(instance, slot, slot + 1);
}

}  // namespace

void fail_missing_member(const Runtime& runtime, const Value& object, std::string_view name) {
  if (const std::string ours = library_name(runtime, object); !ours.empty()) {
    fail(Fault::Kind::Attribute, "Hitbox Lab does not have `{}.{}`.{}", ours, name,
         suggestion(name, member_names(runtime, object)));
  }
  fail(Fault::Kind::Attribute, "this is {}, which has no `{}`.{}", describe(runtime, object), name,
       missing_member_advice(runtime, object, std::string(name)));
}

Member find_member(Runtime& runtime, const Value& object, SymbolId symbol) {
  Member member;
  if (object.is(Type::Super)) {
    member = inherited_member(object, symbol);
  } else if (const KeptMember kept = kept_member(runtime, object, symbol); kept.value != nullptr) {
    const bool is_of_class =
        object.is(Type::Class) ||
        (object.is(Type::Instance) && own_field(object.as<Instance>(), symbol) == nullptr);
    member = is_of_class ? bind_member(*kept.value, object)
                         : Member{*kept.value, kept.is_method ? object : Value{}};
  }
  return member.value.is_set() ? member : implied_member(runtime, object, symbol);
}

Value host_member(Runtime& runtime, const Value& object, std::string_view name) {
  try {
    return runtime.host.get(object.host_index(), runtime.host->field_id(object.host_index(), name));
  } catch (const LimitError&) {
    throw;
  } catch (const Error&) {
    runtime.charge(Detour::throwing_work);
    return {};
  }
}

Value bound(Runtime& runtime, const Member& member) {
  if (!member.receiver.is_set()) return member.value;
  auto& method = runtime.heap.make<Method>(Type::Method);
  method.receiver = member.receiver;
  method.function = member.value;
  return Value::of(&method);
}

void set_field(Runtime& runtime, const Value& object, SymbolId symbol, const Value& value) {
  if (object.is(Type::Instance)) {
    set_own_field(runtime, object.as<Instance>(), symbol, value);
  } else if (object.is(Type::Host)) {
    runtime.host.set(object.host_index(), runtime.host.field_id(object.host_index(), symbol),
                     value);
  } else if (object.is(Type::Class)) {
    set_member(runtime, object.as<Class>(), symbol, value);
  } else if (is_code_module(object) && kept_member(runtime, object, symbol).value != nullptr) {
    runtime.globals[runtime.program.links[as_size(object.bits)].by_symbol[symbol]] = value;
    runtime.wrote_shared = true;
  } else {
    fail(Fault::Kind::Attribute, "this is {}, so `{}` cannot be set on it.{}",
         describe(runtime, object), runtime.name_of(symbol), likely_cause(object));
  }
}

void delete_field(Runtime& runtime, const Value& object, SymbolId symbol) {
  if (object.is(Type::Host)) fail("`del` cannot remove this field. Give it another value instead.");
  const bool is_there = object.is(Type::Instance)
                            ? own_field(object.as<Instance>(), symbol) != nullptr
                            : find_member(runtime, object, symbol).value.is_set();
  if (!is_there) fail_missing_member(runtime, object, runtime.name_of(symbol));
  set_field(runtime, object, symbol, {});
}

Value type_of(const Runtime& runtime, const Value& value) {
  if (value.is(Type::Instance)) return Value::of(value.as<Instance>().of);
  const std::string_view name = type_name(is_type(value) ? Type::Class : value.type);
  const Value usual = runtime.program.library_member(Owner::Builtins, name);
  return usual.is_set() ? usual : runtime.program.library_member(Owner::Internal, name);
}

}  // namespace hitbox::script
