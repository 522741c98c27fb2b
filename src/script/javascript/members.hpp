#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "script/runtime/runtime.hpp"

// What a dot and square brackets do in JavaScript. A function that is used with `new` has a class,
// which also stands for its `prototype`. Arrays, strings and the like find their methods among the
// natives, and then in the classes of library/javascript/core.js.

namespace hitbox::script::javascript {

/// Unset if there is none. A getter or a setter comes as its `Type::Property`.
Value member_of(Runtime& runtime, const Value& object, SymbolId symbol);
Value item_of(Runtime& runtime, const Value& object, const Value& key);
/// Neither of these looks for a setter. Unset deletes it.
void put_member(Runtime& runtime, const Value& object, SymbolId symbol, const Value& value);
void put_item(Runtime& runtime, const Value& object, const Value& key, const Value& value);
/// What `Object.keys` gives.
std::vector<std::string> own_keys(Runtime& runtime, const Value& object);
/// The names that it may have been asked for by mistake.
std::vector<std::string> likely_members(Runtime& runtime, const Value& object);

/// What `for...of` goes over: the value itself, if it is an array, and else a list.
Value as_items(Runtime& runtime, const Value& source);
/// The array, if code may change it.
Sequence& changeable(const Value& array);

/// The class that is kept in this global, which is made when it is first needed; or with -1, a new
/// one.
Class& kept_class(Runtime& runtime, int global, SymbolId name, ModuleId module);
/// Of a class, or of a function that `new` can be used on; else null.
Class* class_of(Runtime& runtime, const Value& maker);
/// Whether it was written in braces.
inline bool is_plain_object(const Value& value) {
  return value.is(Type::Instance) && value.as<Instance>().of->name == object_symbol;
}
bool is_instance_of(Runtime& runtime, const Value& value, const Value& maker);
std::string function_name(const Runtime& runtime, const Value& function);
/// A global of core.js. Unset if the program is without that.
Value core_global(const Runtime& runtime, std::string_view name);

}  // namespace hitbox::script::javascript
