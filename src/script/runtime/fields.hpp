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

/// A method of a built-in type, or a member of `math` or `random`; else null.
inline const Value* built_in_member(const Runtime& runtime, const Value& object, SymbolId symbol) {
  const std::optional<Owner> owner = library_of(object);
  if (!owner) return nullptr;
  const Value& member = runtime.program.symbols[symbol].members[static_cast<std::size_t>(*owner)];
  return member.is_set() ? &member : nullptr;
}

struct Member {
  Value value;
  bool is_method = false;  ///< Whether a call of it takes the object as its first argument.
};

Member find_member(Runtime& runtime, const Value& object, SymbolId symbol);
Value get_field(Runtime& runtime, const Value& object, SymbolId symbol);
void set_field(Runtime& runtime, const Value& object, SymbolId symbol, const Value& value);
void delete_field(Runtime& runtime, const Value& object, SymbolId symbol);

Class& make_class(Runtime& runtime, SymbolId name);
Instance& make_instance(Runtime& runtime, Class& of);

}  // namespace hitbox::script
