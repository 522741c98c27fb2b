#pragma once

#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>

#include "script/runtime/runtime.hpp"

/// What values mean in JavaScript, by the ECMAScript specification. A number is a float, or an int
/// that a host or a length gave. `null` is None. An array is a list, a `Map` a dict, a `Set` a set,
/// and any other object an instance.
namespace hitbox::script::javascript {

inline bool is_nullish(const Value& value) { return value.is(Type::None); }
inline bool is_undefined(const Value& value) { return value.same(Value::undefined()); }
inline bool is_number(const Value& value) { return value.is(Type::Int, Type::Float, Type::BigInt); }
inline bool is_array(const Value& value) { return value.is_sequence() || value.is_pixels(); }
inline bool is_function(const Value& value) {
  return value.is(Type::Closure, Type::Native, Type::Method, Type::Class);
}
inline bool is_primitive(const Value& value) {
  return value.type <= Type::Float || value.is(Type::String, Type::BigInt);
}

inline bool is_truthy(const Value& value) {
  if (value.is(Type::Float)) return value.as_float() < 0 || value.as_float() > 0;
  if (value.is(Type::String)) return !text_of(value).empty();
  return !value.is(Type::None) && (!value.is_integral() || value.bits != 0);
}

// These throw `Detour` for an object that has a `toString` or a `valueOf` of its own.
double to_number(Runtime& runtime, const Value& value);
std::string to_text(Runtime& runtime, const Value& value);
std::string joined(Runtime& runtime, const Value& array, std::string_view separator);
Value calculate(Runtime& runtime, syntax::BinaryOperator op, const Value& a, const Value& b);
/// `Equal` and `NotEqual` convert, as `==` does; `Is` and `IsNot` are `===` and `!==`.
bool holds(Runtime& runtime, syntax::CompareOperator op, const Value& a, const Value& b);

/// The number that the text starts with, after any spaces, or NaN. That much is taken from it.
double take_number(std::string_view& text);
std::int32_t to_int32(double number);
std::string_view type_word(const Value& value);
/// For a message: "a number", "an array", "`undefined`".
std::string in_words(const Runtime& runtime, const Value& value);

}  // namespace hitbox::script::javascript
