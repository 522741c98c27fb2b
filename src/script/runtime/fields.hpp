#pragma once

#include <optional>

#include "script/runtime/runtime.hpp"

// What a dot does.

namespace hitbox::script {

/// The instance's own field, or null.
inline Value* own_field(const Instance& instance, SymbolId symbol) {
  const std::uint32_t slot = instance.slots[symbol];
  if (slot >= instance.items.size || !instance.items[slot].is_set()) return nullptr;
  return &instance.items[slot];
}

inline const Value* if_set(const Value& value) { return value.is_set() ? &value : nullptr; }

inline std::optional<Owner> library_of(const Value& object) {
  switch (object.type) {
    case Type::String: return Owner::String;
    case Type::Grid:
    case Type::GridRow:
    case Type::List: return Owner::List;
    case Type::Tuple: return Owner::Tuple;
    case Type::Dict: return Owner::Dict;
    case Type::Set: return Owner::Set;
    case Type::Module:
      if (object.as_int() == math_module) return Owner::Math;
      if (object.as_int() == random_module) return Owner::Random;
      return std::nullopt;
    default: return std::nullopt;
  }
}

struct KeptMember {
  const Value* value = nullptr;  ///< Null if there is none.
  bool is_method = false;        ///< Whether a call of it takes the object as its first argument.
};

/// A member of an object, a class, a built-in type, `math` or `random`: all that need only be
/// looked up, unlike those of the host and of the code's own modules.
inline KeptMember kept_member(const Runtime& runtime, const Value& object, SymbolId symbol) {
  if (object.is(Type::Instance)) {
    if (const Value* own = own_field(object.as<Instance>(), symbol)) return {own};
    const Value& shared = object.as<Instance>().of->items[symbol];
    return {if_set(shared), shared.is(Type::Closure)};
  }
  if (object.is(Type::Class)) return {if_set(items_of(object)[symbol])};
  const std::optional<Owner> owner = library_of(object);
  if (!owner) return {};
  const auto& members = runtime.program.symbols[symbol].members;
  return {if_set(members[static_cast<std::size_t>(*owner)]), !object.is(Type::Module)};
}

/// A method comes bound to the object.
Value get_field(Runtime& runtime, const Value& object, SymbolId symbol);
void set_field(Runtime& runtime, const Value& object, SymbolId symbol, const Value& value);
void delete_field(Runtime& runtime, const Value& object, SymbolId symbol);

Class& make_class(Runtime& runtime, SymbolId name);
Instance& make_instance(Runtime& runtime, Class& of);

}  // namespace hitbox::script
