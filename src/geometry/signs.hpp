#pragma once

#include <compare>

#include "geometry/shape.hpp"

// All of geometry's arithmetic that decides anything. Each answer is exact for any finite numbers,
// however large, small or nearly equal; with any other number it may be `unordered`.

namespace hitbox::geometry {

/// More than 0 if going from `a` to `b` to `c` turns clockwise on the screen; 0 if they are in
/// line.
std::partial_ordering turn_sign(Vec2 a, Vec2 b, Vec2 c);

/// How the distance from the circle's centre to the other thing compares with the radius.
std::partial_ordering reach(const Circle& circle, Vec2 point);
std::partial_ordering reach(const Circle& circle, const Segment& segment);
std::partial_ordering reach(const Circle& circle, const Circle& other);

/// `(to - from) / per`, not yet worked out, so that two compare exactly. `per` is above 0.
struct Quotient {
  double to = 0;
  double from = 0;
  double per = 1;

  double rounded() const { return (to - from) / per; }
};

std::partial_ordering operator<=>(const Quotient& a, const Quotient& b);

}  // namespace hitbox::geometry
