#pragma once

#include <cmath>
#include <concepts>
#include <cstdint>
#include <limits>
#include <type_traits>
#include <utility>

#include "script/runtime/value.hpp"

// Java's arithmetic, as in chapters 5 and 15 of the Java Language Specification. The compiler knows
// each operation's type, so values need not: every whole type and `char` is an Int, and a `float`
// or a `double` is a Float, or an Int that has yet to take part in any sum.

namespace hitbox::script::java {

/// Numbers come first, and each can be widened to those after it, except to `Char`.
enum class Primitive : std::uint8_t {
  Byte,
  Short,
  Char,
  Int,
  Long,
  Float,
  Double,
  Boolean,
  Void,
  Object
};

enum class Operator : std::uint8_t {
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  And,
  Or,
  Xor,
  ShiftLeft,
  ShiftRight,
  ShiftUnsigned,
  Min,
  Max,
  // These take one operand.
  Abs,
  Negate,
  Invert,
};

/// The `flag` of `Op::Calculate`. The type is from `Int` to `Double`; or `Object`, to join text.
constexpr std::uint8_t calculation(Primitive type, Operator op) {
  return static_cast<std::uint8_t>(std::to_underlying(type) * 16 + std::to_underlying(op));
}
constexpr Primitive type_in(std::uint8_t flag) { return static_cast<Primitive>(flag / 16); }
constexpr Operator operator_in(std::uint8_t flag) { return static_cast<Operator>(flag % 16); }

enum class Change : std::uint8_t {
  Cast,      ///< To the type.
  Truncate,  ///< Likewise, from one that has fractions to one that has none.
  Spell,     ///< To text. The type is the value's own, or that of the items of a collection.
};
/// The `flag` of `Op::Convert`.
constexpr std::uint8_t conversion(Primitive type, Change change) {
  return static_cast<std::uint8_t>(std::to_underlying(type) * 16 + std::to_underlying(change));
}
constexpr Change change_in(std::uint8_t flag) { return static_cast<Change>(flag % 16); }

/// False only for a division by zero.
template <std::signed_integral Whole>
[[gnu::always_inline]] inline bool calculate(Operator op, Whole a, Whole b, Whole& result) {
  using Bits = std::make_unsigned_t<Whole>;
  const auto x = static_cast<Bits>(a);
  const auto y = static_cast<Bits>(b);
  const Bits places = y % std::numeric_limits<Bits>::digits;
  Bits bits = 0;
  switch (op) {
    using enum Operator;
    case Add: bits = x + y; break;
    case Subtract: bits = x - y; break;
    case Multiply: bits = x * y; break;
    case Divide:
    case Remainder:
      if (b == 0) return false;
      bits = op == Divide ? b == -1 ? 0 - x : a / b : b == -1 ? 0 : a % b;
      break;
    case And: bits = x & y; break;
    case Or: bits = x | y; break;
    case Xor: bits = x ^ y; break;
    case ShiftLeft: bits = x << places; break;
    case ShiftRight: bits = a >> places; break;
    case ShiftUnsigned: bits = x >> places; break;
    case Min: bits = a < b ? x : y; break;
    case Max: bits = a > b ? x : y; break;
    case Abs: bits = a < 0 ? 0 - x : x; break;
    case Negate: bits = 0 - x; break;
    case Invert: bits = ~x; break;
  }
  result = static_cast<Whole>(bits);
  return true;
}

template <std::floating_point Real>
[[gnu::always_inline]] inline Real calculate(Operator op, Real a, Real b) {
  switch (op) {
    using enum Operator;
    case Add: return a + b;
    case Subtract: return a - b;
    case Multiply: return a * b;
    case Divide: return a / b;
    case Remainder: return std::fmod(a, b);
    case Min: return a < b || std::isnan(a) || (a == b && std::signbit(a)) ? a : b;
    case Max: return a > b || std::isnan(a) || (a == b && !std::signbit(a)) ? a : b;
    case Abs: return std::abs(a);
    default: return -a;
  }
}

template <std::floating_point Real>
[[gnu::always_inline]] inline bool read_real(const Value& value, Real& number) {
  if (value.is(Type::Float)) [[likely]] {
    number = static_cast<Real>(value.as_float());
    return true;
  }
  number = static_cast<Real>(value.as_int());
  return value.is(Type::Int);
}

template <typename Number>
[[gnu::always_inline]] inline bool calculate_as(Operator op, const Value& a, const Value& b,
                                                Value& to) {
  Number x = 0;
  if constexpr (std::floating_point<Number>) {
    Number y = 0;
    return read_real(a, x) && read_real(b, y) && set_value(to, Value::real(calculate(op, x, y)));
  } else {
    return a.is(Type::Int) && b.is(Type::Int) &&
           calculate(op, static_cast<Number>(a.as_int()), static_cast<Number>(b.as_int()), x) &&
           set_value(to, Value::integer(x));
  }
}

/// It sets `to` only if it gives true. An operator that takes one operand is given it twice.
[[gnu::always_inline]] inline bool calculate(std::uint8_t flag, const Value& a, const Value& b,
                                             Value& to) {
  const Primitive type = type_in(flag);
  if (type == Primitive::Double) return calculate_as<double>(operator_in(flag), a, b, to);
  if (type == Primitive::Int) return calculate_as<std::int32_t>(operator_in(flag), a, b, to);
  if (type == Primitive::Float) return calculate_as<float>(operator_in(flag), a, b, to);
  return type == Primitive::Long && calculate_as<std::int64_t>(operator_in(flag), a, b, to);
}

/// Towards zero, and no further than the type reaches.
template <std::signed_integral Whole>
Whole truncated(double number) {
  constexpr auto least = static_cast<double>(std::numeric_limits<Whole>::min());
  if (number >= -least) return std::numeric_limits<Whole>::max();
  return std::isnan(number) ? 0 : static_cast<Whole>(number < least ? least : number);
}

/// From one type of number to another. It sets `to` only if it gives true.
inline bool convert(std::uint8_t flag, const Value& from, Value& to) {
  if (change_in(flag) == Change::Spell || !from.is(Type::Int, Type::Float)) return false;
  const Primitive type = type_in(flag);
  if (type == Primitive::Double) return set_value(to, Value::real(from.to_float()));
  if (float single = 0; type == Primitive::Float)
    return read_real(from, single) && set_value(to, Value::real(single));
  std::int64_t whole = from.as_int();
  if (from.is(Type::Float) || change_in(flag) == Change::Truncate) {
    whole = type == Primitive::Long ? truncated<std::int64_t>(from.to_float())
                                    : truncated<std::int32_t>(from.to_float());
  }
  if (type == Primitive::Byte) whole = ((whole & 0xFF) ^ 0x80) - 0x80;
  if (type == Primitive::Short) whole = static_cast<std::int16_t>(whole);
  if (type == Primitive::Char) whole = static_cast<std::uint16_t>(whole);
  return set_value(
      to, Value::integer(type == Primitive::Int ? static_cast<std::int32_t>(whole) : whole));
}

}  // namespace hitbox::script::java
