#pragma once

#include <span>
#include <string_view>

#include "script/runtime/runtime.hpp"

// Classes, and what they inherit.

namespace hitbox::script {

/// Fails for a base that is no class, or for bases that have no order in common.
Class& make_class(Runtime& runtime, SymbolId name, ModuleId module = main_module,
                  std::span<const Value> bases = {});
Instance& make_instance(Runtime& runtime, Class& of);

/// Goes through the class and its ancestors, from the one past `after`, if that is given.
const Value& search_for_member(const Class& type, SymbolId symbol, const Class* after = nullptr);
/// Its own or inherited; Unset if it has none.
inline const Value& class_member(const Class& type, SymbolId symbol) {
  return type.table.size != 0 ? type.members[type.table[symbol].member]
                              : search_for_member(type, symbol);
}
/// Unset removes it.
void set_member(Runtime& runtime, Class& type, SymbolId symbol, const Value& value);

/// The function of this name in an object's class, or in a class's metaclass. Else Unset.
Value special_method(const Runtime& runtime, const Value& value, std::string_view name);

/// Whether it is Python's `object`.
bool is_root_class(const Runtime& runtime, const Class& type);
/// A class derives from itself too.
bool derives_from(const Runtime& runtime, const Class& type, const Class& base);

/// The `traits` that a member of this name gives its class.
std::uint8_t traits_of_member(std::string_view name);

}  // namespace hitbox::script
