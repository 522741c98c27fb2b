#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

#include "script/runtime/value.hpp"
#include "script/syntax/tree.hpp"

// Python's arithmetic on 64-bit ints and on floats. Each operation gives false where the answer is
// an error or needs a wider type. The interpreter's loop calls these with a constant operator,
// which leaves one case of each switch; `binary` and `compare` call them too, and deal with the
// rest.

namespace hitbox::script::numbers {

using Int = std::int64_t;
using syntax::BinaryOperator;

/// Whether a float holds the int exactly, and so stands for it in any division or comparison.
inline bool fits_float(Int number) {
  constexpr std::uint64_t largest = std::uint64_t{1} << 53;
  return static_cast<std::uint64_t>(number) + largest <= 2 * largest;
}

/// Whether an int holds the float's whole part.
inline bool fits_int(double number) { return -0x1p63 <= number && number < 0x1p63; }

constexpr bool has_remainder(BinaryOperator op) {
  return op == BinaryOperator::FloorDivide || op == BinaryOperator::Modulo;
}

template <typename Number>
struct Division {
  Number times;  ///< Rounded down.
  Number rest;   ///< It takes the sign of the divisor.
};

inline Division<Int> divide(Int a, Int b) {
  const bool rounds_up = a % b != 0 && (a < 0) != (b < 0);
  return {a / b - (rounds_up ? 1 : 0), a % b + (rounds_up ? b : 0)};
}

/// A modest float by a whole number: the quotient times that is exact, so it needs no `fmod`.
inline bool divides_simply(double a, double b) {
  return std::abs(a) < 0x1p50 && a != 0 && 1 <= b && b < 0x1p50 &&
         static_cast<double>(static_cast<Int>(b)) == b;
}

/// The work of `fmod`, which takes a turn for each binary digit of the quotient.
inline Int work_of_remainder(double a, double b) {
  const bool is_ordinary = std::isnormal(a) && std::isfinite(b) && b != 0;
  return 16 + (is_ordinary ? 4 * std::max(0, std::ilogb(a) - std::ilogb(b)) : 0);
}

/// It gives what CPython's `float_divmod` does, down to the sign of a zero.
inline Division<double> divide(double a, double b) {
  if (divides_simply(a, b)) {
    auto times = static_cast<double>(static_cast<Int>(a / b));
    if (times * b > a) times -= 1;
    return {times, a - times * b};
  }
  // Taking off the exact remainder first keeps a rounded quotient from reaching the next integer.
  const double rest = std::fmod(a, b);
  const bool rounds_up = rest != 0 && (rest < 0) != (b < 0);
  const double quotient = (a - rest) / b - (rounds_up ? 1 : 0);
  const double times = std::floor(quotient) + (quotient - std::floor(quotient) > 0.5 ? 1 : 0);
  return {quotient == 0 ? std::copysign(0.0, a / b) : times, rounds_up   ? rest + b
                                                             : rest == 0 ? std::copysign(0.0, b)
                                                                         : rest};
}

/// What is lost when `x * x` is rounded, found by splitting x into halves with exact products. It
/// is from Dekker, "A floating-point technique for extending the available precision" (1971).
inline double error_of_square(double x) {
  const double spread = x * (0x1p27 + 1);
  const double high = spread - (spread - x);
  const double low = x - high;
  return high * high - x * x + 2 * high * low + low * low;
}

/// Whether `pow(x, 2)` is sure to be `x * x`. They can differ only where the exact square is all
/// but halfway between two floats.
inline bool squares_like_pow(double x) {
  const double square = x * x;
  return x == 0 ||
         (0x1p-200 < square && square < 0x1p200 && square + 1.06 * error_of_square(x) == square);
}

/// By repeated squaring.
inline bool raise(Int base, Int exponent, Int& result) {
  for (result = 1; exponent > 0; exponent >>= 1) {
    if ((exponent & 1) != 0 && __builtin_mul_overflow(result, base, &result)) return false;
    if (exponent > 1 && __builtin_mul_overflow(base, base, &base)) return false;
  }
  return exponent == 0;
}

[[gnu::always_inline]] inline bool calculate(BinaryOperator op, Int a, Int b, Int& result) {
  switch (op) {
    using enum BinaryOperator;
    case Add: return !__builtin_add_overflow(a, b, &result);
    case Subtract: return !__builtin_sub_overflow(a, b, &result);
    case Multiply: return !__builtin_mul_overflow(a, b, &result);
    case Divide: return false;
    case FloorDivide:
    case Modulo:
      if (b == 0 || (b == -1 && a == std::numeric_limits<Int>::min())) return false;
      result = op == Modulo ? divide(a, b).rest : divide(a, b).times;
      break;
    case Power: return raise(a, b, result);
    case BitAnd: result = a & b; break;
    case BitOr: result = a | b; break;
    case BitXor: result = a ^ b; break;
    case ShiftLeft: return 0 <= b && b < 64 && (result = a << b) >> b == a;
    case ShiftRight: result = a >> std::clamp<Int>(b, 0, 63); return b >= 0;
  }
  return true;
}

[[gnu::always_inline]] inline bool calculate(BinaryOperator op, double a, double b,
                                             double& result) {
  switch (op) {
    using enum BinaryOperator;
    case Add: result = a + b; return true;
    case Subtract: result = a - b; return true;
    case Multiply: result = a * b; return true;
    case Divide: result = a / b; return b != 0;
    case FloorDivide: result = divide(a, b).times; return b != 0;
    case Modulo: result = divide(a, b).rest; return b != 0;
    case Power:
      result = b == 2 && squares_like_pow(a) ? a * a : std::pow(a, b);
      return std::isfinite(result) || !std::isfinite(a) || !std::isfinite(b);
    default: return false;
  }
}

/// Gives an int or a float as a float, if that loses nothing.
inline bool read_float(const Value& value, double& number) {
  if (value.is(Type::Float)) {
    number = value.as_float();
    return true;
  }
  number = static_cast<double>(value.as_int());
  return value.is(Type::Int) && fits_float(value.as_int());
}

/// Of ints and floats, where that counts no work of its own. It sets `to` only if it gives true.
[[gnu::always_inline]] inline bool calculate(BinaryOperator op, const Value& a, const Value& b,
                                             Value& to) {
  if (a.is(Type::Int) && b.is(Type::Int) && op != BinaryOperator::Divide) {
    Int whole = 0;
    return calculate(op, a.as_int(), b.as_int(), whole) && set_value(to, Value::integer(whole));
  }
  double x = 0;
  double y = 0;
  return read_float(a, x) && read_float(b, y) && (!has_remainder(op) || divides_simply(x, y)) &&
         calculate(op, x, y, x) && set_value(to, Value::real(x));
}

/// Whether `Test`, such as `std::less<>`, holds of two ints or floats.
template <typename Test>
bool compare(const Value& a, const Value& b, bool& truth) {
  if (a.is(Type::Int) && b.is(Type::Int)) {
    truth = Test{}(a.as_int(), b.as_int());
    return true;
  }
  double x = 0;
  double y = 0;
  if (!read_float(a, x) || !read_float(b, y)) return false;
  truth = Test{}(x, y);
  return true;
}

}  // namespace hitbox::script::numbers
