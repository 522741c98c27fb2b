#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

// Python's arithmetic on ints and on floats. Each operation gives false, and leaves `result` of no
// use, where the answer is an error or is not of its operands' type.

namespace hitbox::script::numbers {

using Int = std::int64_t;

/// Whether a float holds the int exactly, and so stands for it in any division or comparison.
inline bool fits_float(Int number) {
  constexpr std::uint64_t largest = std::uint64_t{1} << 53;
  return static_cast<std::uint64_t>(number) + largest <= 2 * largest;
}

struct Add {
  static bool of(Int a, Int b, Int& result) { return !__builtin_add_overflow(a, b, &result); }
  static bool of(double a, double b, double& result) {
    result = a + b;
    return true;
  }
};

struct Subtract {
  static bool of(Int a, Int b, Int& result) { return !__builtin_sub_overflow(a, b, &result); }
  static bool of(double a, double b, double& result) {
    result = a - b;
    return true;
  }
};

struct Multiply {
  static bool of(Int a, Int b, Int& result) { return !__builtin_mul_overflow(a, b, &result); }
  static bool of(double a, double b, double& result) {
    result = a * b;
    return true;
  }
};

/// The work of `fmod`, which takes a turn for each binary digit of the quotient.
inline Int work_of_remainder(double a, double b) {
  const bool is_ordinary = std::isnormal(a) && std::isfinite(b) && b != 0;
  return 16 + (is_ordinary ? 4 * std::max(0, std::ilogb(a) - std::ilogb(b)) : 0);
}

/// The remainder takes the sign of the divisor.
struct Modulo {
  static bool of(Int a, Int b, Int& result) {
    if (b == 0) return false;
    result = b == -1 ? 0 : a % b;
    if (result != 0 && (result < 0) != (b < 0)) result += b;
    return true;
  }
  static bool of(double a, double b, double& result) {
    if (b == 0) return false;
    result = std::fmod(a, b);
    if (result == 0) {
      result = std::copysign(0.0, b);
    } else if ((result < 0) != (b < 0)) {
      result += b;
    }
    return true;
  }
};

struct FloorDivide {
  static bool of(Int a, Int b, Int& result) {
    if (b == 0 || (b == -1 && a == std::numeric_limits<Int>::min())) return false;
    result = a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
    return true;
  }
  static bool of(double a, double b, double& result) {
    if (b == 0) return false;
    // Taking off the exact remainder first keeps a rounded quotient from reaching the next integer.
    const double rest = std::fmod(a, b);
    const double quotient = (a - rest) / b - (rest != 0 && (rest < 0) != (b < 0) ? 1 : 0);
    result = std::floor(quotient);
    if (quotient - result > 0.5) result += 1;
    if (quotient == 0) result = std::copysign(0.0, a / b);
    return true;
  }
};

/// What is lost when `x * x` is rounded, found by splitting x into halves with exact products.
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

struct Power {
  static bool of(Int base, Int exponent, Int& result) {
    if (exponent < 0) return false;
    for (result = 1;;) {
      if ((exponent & 1) != 0 && !Multiply::of(result, base, result)) return false;
      exponent >>= 1;
      if (exponent == 0) return true;
      if (!Multiply::of(base, base, base)) return false;
    }
  }
  static bool of(double base, double exponent, double& result) {
    result = exponent == 2 && squares_like_pow(base) ? base * base : std::pow(base, exponent);
    return std::isfinite(result) || !std::isfinite(base) || !std::isfinite(exponent);
  }
};

}  // namespace hitbox::script::numbers
