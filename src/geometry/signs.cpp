// Every test is the sign of a polynomial in the given numbers. It is worked out in doubles first,
// with a bound on what rounding can have done, and nearly always the value is clear of that bound.
// If not, it is worked out again with no rounding. This is a floating-point filter, as in Fortune
// and Van Wyk, "Efficient exact arithmetic for computational geometry" (1993); the bound is that of
// Burnikel, Funke and Seel, "Exact geometric computation using cascading" (2001).

#include "geometry/signs.hpp"

#include <cmath>
#include <cstdint>
#include <limits>

#include <boost/multiprecision/cpp_int.hpp>

#include "base/assert.hpp"

namespace hitbox::geometry {
namespace {

/// A rounded value, and what it would have come to had no terms cancelled.
struct Estimate {
  double value = 0;
  double size = 0;

  static Estimate gap(double to, double from) { return {to - from, std::abs(to - from)}; }

  /// Rounding moves a value by at most 2^-53 of its size for each operation that it has been
  /// through, and none here has been through 32. After an overflow it is never sure.
  bool is_sure() const { return std::abs(value) > size * 0x1p-48; }

  friend Estimate operator+(Estimate a, Estimate b) { return {a.value + b.value, a.size + b.size}; }
  friend Estimate operator-(Estimate a, Estimate b) { return {a.value - b.value, a.size + b.size}; }
  /// What is added to the size covers all that an underflow can lose.
  friend Estimate operator*(Estimate a, Estimate b) {
    return {a.value * b.value, a.size * b.size + 0x1p-960};
  }
};

/// A whole number times a power of two. Every double is one, and so are their sums and products.
struct Dyadic {
  using Whole = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<256>,
                                              boost::multiprecision::et_off>;
  Whole whole;
  int power = 0;

  static Dyadic of(double number) {
    constexpr int digits = std::numeric_limits<double>::digits;
    int power = 0;
    const double fraction = std::frexp(number, &power);
    return {static_cast<std::int64_t>(fraction * (std::int64_t{1} << digits)), power - digits};
  }
  static Dyadic gap(double to, double from) { return of(to) + of(-from); }

  friend Dyadic operator+(const Dyadic& a, const Dyadic& b) {
    if (a.power < b.power) return b + a;
    return {(a.whole << (a.power - b.power)) + b.whole, b.power};
  }
  friend Dyadic operator-(const Dyadic& a, const Dyadic& b) {
    return a + Dyadic{-b.whole, b.power};
  }
  friend Dyadic operator*(const Dyadic& a, const Dyadic& b) {
    return {a.whole * b.whole, a.power + b.power};
  }
};

[[gnu::noinline]] std::partial_ordering unrounded_sign(auto polynomial) {
  bool finite = true;
  const Dyadic exact = polynomial([&](double to, double from) {
    finite = finite && std::isfinite(to) && std::isfinite(from);
    return finite ? Dyadic::gap(to, from) : Dyadic{};
  });
  return finite ? exact.whole.sign() <=> 0 : std::partial_ordering::unordered;
}

/// The polynomial is given a function `gap(to, from)`, and builds on the differences that it makes.
[[gnu::always_inline]] inline std::partial_ordering sign_of(auto polynomial) {
  const Estimate rough = polynomial([](double to, double from) { return Estimate::gap(to, from); });
  if (!rough.is_sure()) return unrounded_sign(polynomial);
  return rough.value < 0 ? std::partial_ordering::less : std::partial_ordering::greater;
}

auto squared(const auto& number) { return number * number; }

/// Of the arrows from `origin` to `a` and to `b`.
auto dot_from(const auto& gap, Vec2 origin, Vec2 a, Vec2 b) {
  return gap(a.x, origin.x) * gap(b.x, origin.x) + gap(a.y, origin.y) * gap(b.y, origin.y);
}

auto cross_from(const auto& gap, Vec2 origin, Vec2 a, Vec2 b) {
  return gap(a.x, origin.x) * gap(b.y, origin.y) - gap(a.y, origin.y) * gap(b.x, origin.x);
}

/// Whether `point` is on `other`'s side of the line through `end` that is square to the segment.
bool is_inward(Vec2 end, Vec2 other, Vec2 point) {
  return sign_of([=](const auto& gap) { return dot_from(gap, end, other, point); }) > 0;
}

}  // namespace

std::partial_ordering turn_sign(Vec2 a, Vec2 b, Vec2 c) {
  return sign_of([=](const auto& gap) { return cross_from(gap, a, b, c); });
}

std::partial_ordering reach(const Circle& circle, Vec2 point) {
  return reach(circle, Circle{point.x, point.y, 0});
}

std::partial_ordering reach(const Circle& circle, const Circle& other) {
  return sign_of([=](const auto& gap) {
    return dot_from(gap, circle.center(), other.center(), other.center()) -
           squared(gap(circle.r, -other.r));
  });
}

std::partial_ordering reach(const Circle& circle, const Segment& segment) {
  const Vec2 start = segment.start();
  const Vec2 end = segment.end();
  if (!is_inward(start, end, circle.center())) return reach(circle, start);
  if (!is_inward(end, start, circle.center())) return reach(circle, end);
  // The distance is the cross product over the segment's length.
  return sign_of([=](const auto& gap) {
    return squared(cross_from(gap, start, end, circle.center())) -
           squared(gap(circle.r, 0)) * dot_from(gap, start, end, end);
  });
}

std::partial_ordering operator<=>(const Quotient& a, const Quotient& b) {
  HITBOX_ASSERT(!(a.per <= 0) && !(b.per <= 0));
  // Rounding never swaps the order of two numbers, and this settles most cases.
  const double first = a.to - a.from;
  const double second = b.to - b.from;
  if (a.per == b.per && first != second) return first <=> second;
  return sign_of([=](const auto& gap) {
    return gap(a.to, a.from) * gap(b.per, 0) - gap(b.to, b.from) * gap(a.per, 0);
  });
}

}  // namespace hitbox::geometry
