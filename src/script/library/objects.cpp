#include <array>
#include <utility>

#include "script/library/library.hpp"
#include "script/runtime/comparison.hpp"
#include "script/runtime/faults.hpp"
#include "script/runtime/fields.hpp"
#include "script/runtime/iteration.hpp"
#include "script/runtime/table.hpp"

// Built-in functions for types, classes and their members, and those that library/ is built on.

namespace hitbox::script::library {
namespace {

/// Of what `type` gives.
bool is_subtype(Runtime& runtime, const Value& part, const Value& whole, int depth = 1) {
  if (whole.is(Type::Tuple)) {
    check_nesting(depth);
    return any_item(runtime, whole,
                    [&](const Value& each) { return is_subtype(runtime, part, each, depth + 1); });
  }
  if (whole.is(Type::Class)) {
    return part.is(Type::Class) ? derives_from(runtime, part.as<Class>(), whole.as<Class>())
                                : is_root_class(runtime, whole.as<Class>());
  }
  if (whole.is(Type::Module))
    fail("this type only serves hints. To tell shapes apart, read `.shape`.");
  if (!is_type(whole)) fail_on(runtime, whole, "this needs a class or a type such as `int`");
  return part.same(whole) || (part.is(Type::Native) && part.as<Native>().name == "bool" &&
                              whole.as<Native>().name == "int");
}

/// The dict in which an instance keeps fields whose names are nowhere in the code; or null.
Table* extra_fields(const Runtime& runtime, const Value& object) {
  const auto symbol = runtime.program.symbol_named("__extras__");
  const Value* extras =
      symbol && object.is(Type::Instance) ? own_field(object.as<Instance>(), *symbol) : nullptr;
  return extras != nullptr && extras->is(Type::Dict) ? &extras->as<Table>() : nullptr;
}

std::string_view member_name(const Runtime& runtime, const Arguments& arguments) {
  return need_string(runtime, arguments[1], "the name of a field");
}

/// Unset if there is none. A property comes as it is.
Value member_by_name(Runtime& runtime, const Arguments& arguments) {
  const Value& object = arguments[0];
  const std::string_view name = member_name(runtime, arguments);
  runtime.charge(20 + name.size());
  if (object.is(Type::Host)) return host_member(runtime, object, name);
  if (const auto symbol = runtime.program.symbol_named(name)) {
    const Member member = find_member(runtime, object, *symbol);
    return member.is_property() ? member.value : bound(runtime, member);
  }
  if (const auto owner = library_of(object)) {
    const Value found = library_member(*owner, name);
    return found.is_set() ? bound(runtime, {found, object.is(Type::Module) ? Value{} : object})
                          : found;
  }
  if (is_code_module(object)) {
    const auto slot = runtime.program.global_named(static_cast<ModuleId>(object.bits), name);
    return slot ? runtime.globals[*slot] : Value{};
  }
  const Table* extras = extra_fields(runtime, object);
  const Table::Pair* pair = extras != nullptr ? find_pair(runtime, *extras, arguments[1]) : nullptr;
  return pair != nullptr ? pair->value : Value{};
}

Value internal_member(Runtime& runtime, const Arguments& arguments) {
  const Value found = member_by_name(runtime, arguments);
  if (found.is_set()) return found;
  if (arguments.size() > 2) return arguments[2];
  fail_missing_member(runtime, arguments[0], text_of(arguments[1]));
}

/// With no value, it deletes the member.
Value internal_set_member(Runtime& runtime, const Arguments& arguments) {
  const Value& object = arguments[0];
  const std::string_view name = member_name(runtime, arguments);
  runtime.charge(20 + name.size());
  const bool deletes = arguments.size() == 2;
  if (const auto symbol = runtime.program.symbol_named(name)) {
    deletes ? delete_field(runtime, object, *symbol)
            : set_field(runtime, object, *symbol, arguments[2]);
  } else if (object.is(Type::Host) && !deletes) {
    runtime.host.set(object.host_index(), runtime.host->field_id(object.host_index(), name),
                     arguments[2]);
  } else if (object.is(Type::Instance)) {
    if (extra_fields(runtime, object) == nullptr) {
      set_field(runtime, object, *runtime.program.symbol_named("__extras__"),
                Value::of(&runtime.heap.make<Table>(Type::Dict)));
    }
    Table& extras = *extra_fields(runtime, object);
    if (!deletes) put(runtime, extras, arguments[1], arguments[2]);
    if (deletes && !erase_key(runtime, extras, arguments[1]).is_set())
      fail_missing_member(runtime, object, name);
  } else {
    fail(Fault::Kind::Lack, "`{}` cannot be set on {} here.", name, describe(runtime, object));
  }
  return Value::none();
}

/// The getter, setter or deleter, by its number; None if there is no such property.
Value internal_accessor(Runtime& runtime, const Arguments& arguments) {
  const auto symbol = runtime.program.symbol_named(member_name(runtime, arguments));
  const Value* function =
      symbol ? accessor(arguments[0], *symbol, static_cast<Access>(arguments[2].bits)) : nullptr;
  if (function != nullptr && function->is(Type::None))
    fail(Fault::Kind::Attribute, "the property `{}` does not allow this.", text_of(arguments[1]));
  return function != nullptr ? *function : Value::none();
}

Value internal_special(Runtime& runtime, const Arguments& arguments) {
  const Value method = special_method(runtime, arguments[0], member_name(runtime, arguments));
  return method.is_set() ? method : Value::none();
}

Value internal_has_methods(Runtime& /*runtime*/, const Arguments& arguments) {
  return Value::boolean(has_methods(arguments[0]));
}

Value internal_is_instance(Runtime& /*runtime*/, const Arguments& arguments) {
  return Value::boolean(arguments[0].is(Type::Instance));
}

/// An instance, with no `__init__` called.
Value internal_blank(Runtime& runtime, const Arguments& arguments) {
  if (!arguments[0].is(Type::Class)) fail_on(runtime, arguments[0], "this needs a class");
  return Value::of(&make_instance(runtime, arguments[0].as<Class>()));
}

Value internal_describe(Runtime& runtime, const Arguments& arguments) {
  return runtime.string(describe(runtime, arguments[0]));
}

Value only_a_type(Runtime& /*runtime*/, const Arguments& /*arguments*/) {
  fail("this type cannot be called to make a value.");
}

Value property_of(Runtime& runtime, const std::array<Value, 3>& functions) {
  for (const Value& function : functions) {
    if (!function.is(Type::Closure, Type::None))
      fail(Fault::Kind::Lack, "here a property needs functions made by `def` or `lambda`.");
  }
  return Value::of(&runtime.sequence(Type::Property, functions));
}

template <Access How>
Value property_with(Runtime& runtime, const Arguments& arguments) {
  const Buffer<Value>& old = items_of(arguments[0]);
  std::array functions{old[0], old[1], old[2]};
  functions[std::to_underlying(How)] = arguments[1];
  return property_of(runtime, functions);
}

constexpr auto internal_table = std::to_array<Native>({
    {"_member", 2, 3, internal_member},
    {"_set_member", 2, 3, internal_set_member},
    {"_accessor", 3, 3, internal_accessor},
    {"_special", 2, 2, internal_special},
    {"_has_methods", 1, 1, internal_has_methods},
    {"_is_instance", 1, 1, internal_is_instance},
    {"_blank", 1, 1, internal_blank},
    {"_describe", 1, 1, internal_describe},
    {"NoneType", 0, 0, only_a_type},
    {"function", 0, 0, only_a_type},
    {"method", 0, 0, only_a_type},
    {"generator", 0, 0, only_a_type},
    {"iterator", 0, 0, only_a_type},
    {"module", 0, 0, only_a_type},
    {"builtin_function_or_method", 0, 0, only_a_type},
    {"dict_view", 0, 0, only_a_type},
    {"Body", 0, 0, only_a_type},
});

constexpr auto property_table = std::to_array<Native>({
    {"getter", 2, 2, property_with<Access::Get>},
    {"setter", 2, 2, property_with<Access::Set>},
    {"deleter", 2, 2, property_with<Access::Delete>},
});

}  // namespace

Value isinstance(Runtime& runtime, const Arguments& arguments) {
  const Value& value = arguments[0];
  const auto fits = [&](const Value& wanted) {
    // These are the commonest, and spare the search for the value's type.
    if (wanted.is(Type::Class) && !value.is(Type::Instance))
      return is_root_class(runtime, wanted.as<Class>());
    const auto made = wanted.is(Type::Native) ? type_made_by(wanted.as<Native>()) : std::nullopt;
    if (made && *made != Type::Class && *made != Type::Native) {
      return unwrapped(value).is(*made) || (made == Type::Int && value.is_any_int()) ||
             (made == Type::List && value.is_pixels());
    }
    return is_subtype(runtime, type_of(runtime, value), wanted);
  };
  return Value::boolean(arguments[1].is(Type::Tuple) ? any_item(runtime, arguments[1], fits)
                                                     : fits(arguments[1]));
}

Value issubclass(Runtime& runtime, const Arguments& arguments) {
  if (!arguments[0].is(Type::Class) && !is_type(arguments[0]))
    fail_on(runtime, arguments[0], "issubclass() needs a class");
  return Value::boolean(is_subtype(runtime, arguments[0], arguments[1]));
}

Value callable(Runtime& runtime, const Arguments& arguments) {
  return Value::boolean(arguments[0].is(Type::Closure, Type::Native, Type::Method, Type::Class) ||
                        special_method(runtime, arguments[0], "__call__").is_set());
}

Value type(Runtime& runtime, const Arguments& arguments) {
  if (!arguments[0].is(Type::Instance)) runtime.charge(40);
  return type_of(runtime, arguments[0]);
}

/// The compiler gives it its arguments, where it can.
Value super(Runtime& runtime, const Arguments& arguments) {
  if (arguments.size() < 2)
    fail(Fault::Kind::Runtime, "super() belongs directly in a method, which has a `self`.");
  if (!arguments[0].is(Type::Class)) fail_on(runtime, arguments[0], "super() needs a class first");
  const Value& object = arguments[1];
  const Value own = object.is(Type::Class) ? object : type_of(runtime, object);
  if (!own.is(Type::Class) || !derives_from(runtime, own.as<Class>(), arguments[0].as<Class>()))
    fail_on(runtime, object, "super() needs an object of the class that it names");
  return Value::of(&runtime.sequence(Type::Super, std::array{object, arguments[0]}));
}

Value vars(Runtime& runtime, const Arguments& arguments) {
  const Value& object = arguments[0];
  if (!object.is(Type::Instance, Type::Class)) fail_on(runtime, object, "vars() needs an object");
  const Buffer<SymbolId>& names =
      object.is(Type::Class) ? object.as<Class>().names : object.as<Instance>().of->fields;
  auto& dict = runtime.heap.make<Table>(Type::Dict);
  for (std::uint32_t at = 0; at < items_of(object).size; ++at) {
    const std::string& name = runtime.name_of(names[at]);
    if (items_of(object)[at].is_set() && name != "__extras__")
      put(runtime, dict, runtime.string(name), items_of(object)[at]);
  }
  if (const Table* extras = extra_fields(runtime, object)) {
    for_each_pair(runtime, *extras,
                  [&](const Table::Pair& pair) { put(runtime, dict, pair.key, pair.value); });
  }
  return Value::of(&dict);
}

Value property(Runtime& runtime, const Arguments& arguments) {
  const auto given = [&](std::size_t index, std::string_view keyword) {
    const Value* function = arguments.optional(index, keyword);
    return function != nullptr ? *function : Value::none();
  };
  return property_of(runtime, {given(0, "fget"), given(1, "fset"), given(2, "fdel")});
}

std::span<const Native> internal_functions() { return internal_table; }

std::span<const Native> property_methods() { return property_table; }

}  // namespace hitbox::script::library
