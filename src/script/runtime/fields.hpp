#pragma once

#include <optional>
#include <utility>

#include "script/runtime/classes.hpp"
#include "script/runtime/runtime.hpp"

// What a dot does.

namespace hitbox::script {

/// The instance's own field, or null.
inline Value* own_field(const Instance& instance, SymbolId symbol) {
  const std::uint32_t slot = instance.table[symbol].slot;
  if (slot >= instance.items.size || !instance.items[slot].is_set()) return nullptr;
  return &instance.items[slot];
}

inline const Value* if_set(const Value& value) { return value.is_set() ? &value : nullptr; }

inline bool is_code_module(const Value& object) {
  return object.is(Type::Module) && object.as_int() >= 0;
}

inline std::optional<Owner> library_of(const Value& object) {
  switch (object.type) {
    case Type::String: return Owner::String;
    case Type::Grid:
    case Type::GridRow:
    case Type::List: return Owner::List;
    case Type::Tuple: return Owner::Tuple;
    case Type::Dict: return Owner::Dict;
    case Type::Set: return Owner::Set;
    case Type::Property: return Owner::Property;
    case Type::Module:
      if (object.as_int() == math_module) return Owner::Math;
      if (object.as_int() == random_module) return Owner::Random;
      if (object.as_int() == javascript_math_module) return Owner::JavaScriptMath;
      return std::nullopt;
    default: return std::nullopt;
  }
}

struct KeptMember {
  const Value* value = nullptr;  ///< Null if there is none.
  bool is_method = false;        ///< Whether a call of it takes the object as its first argument.
};

/// A member of an object, a class, a built-in type, or a module, as it is kept: all that need only
/// be looked up, unlike those of the host. It may be a descriptor.
inline KeptMember kept_member(const Runtime& runtime, const Value& object, SymbolId symbol) {
  if (object.is(Type::Instance)) {
    if (const Value* own = own_field(object.as<Instance>(), symbol)) return {own};
    const auto& instance = object.as<Instance>();
    const Value& shared = instance.of->members[instance.table[symbol].member];
    return {if_set(shared), shared.is(Type::Closure)};
  }
  if (object.is(Type::Class)) return {if_set(class_member(object.as<Class>(), symbol))};
  if (is_code_module(object)) {
    const int slot = runtime.program.links[as_size(object.bits)].by_symbol[symbol];
    return {slot < 0 ? nullptr : if_set(runtime.globals[slot])};
  }
  const std::optional<Owner> owner = library_of(object);
  if (!owner) return {};
  const auto& members = runtime.program.symbols[symbol].members;
  return {if_set(members[static_cast<std::size_t>(*owner)]), !object.is(Type::Module)};
}

/// The function with which a property of an instance does this. Null if there is no such property;
/// None if it has no such function.
inline const Value* accessor(const Value& object, SymbolId symbol, Access how) {
  if (!object.is(Type::Instance)) return nullptr;
  const auto& instance = object.as<Instance>();
  const Value& member = instance.of->members[instance.table[symbol].member];
  return member.is(Type::Property) ? &items_of(member)[std::to_underlying(how)] : nullptr;
}

struct Member {
  Value value;     ///< Unset if there is none.
  Value receiver;  ///< If set, the first argument of a call of the value, or of its getter.

  bool is_property() const { return value.is(Type::Property) && receiver.is_set(); }
};
/// Of anything but a host object.
Member find_member(Runtime& runtime, const Value& object, SymbolId symbol);
/// Unset if the host object has no such field.
Value host_member(Runtime& runtime, const Value& object, std::string_view name);
/// A method comes bound to its receiver.
Value bound(Runtime& runtime, const Member& member);
[[noreturn]] void fail_missing_member(const Runtime& runtime, const Value& object,
                                      std::string_view name);

// Neither of these looks for a property.
void set_field(Runtime& runtime, const Value& object, SymbolId symbol, const Value& value);
void delete_field(Runtime& runtime, const Value& object, SymbolId symbol);

/// The class of an instance, or else the built-in function that stands for its type.
Value type_of(const Runtime& runtime, const Value& value);

}  // namespace hitbox::script
