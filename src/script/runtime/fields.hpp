#pragma once

#include "script/runtime/runtime.hpp"

// What a dot does.

namespace hitbox::script {

/// The instance's own field, or null.
inline Value* own_field(const Instance& instance, SymbolId symbol) {
  const std::uint32_t slot = instance.slots[symbol];
  if (slot >= instance.items.size || !instance.items[slot].is_set()) return nullptr;
  return &instance.items[slot];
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
