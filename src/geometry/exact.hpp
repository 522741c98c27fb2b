#pragma once

#include <compare>

#include "geometry/shape.hpp"

// The small exact tests that the others are made from.

namespace hitbox::geometry {

/// Positive if going from `a` to `b` to `c` turns clockwise on the screen, 0 if it goes straight.
constexpr double turn(Vec2 a, Vec2 b, Vec2 c) { return cross(b - a, c - a); }

/// Whether they share a point, counting their edges.
constexpr bool meet(const Rect& a, const Rect& b) {
  return a.x <= b.right() && b.x <= a.right() && a.y <= b.bottom() && b.y <= a.bottom();
}

bool meet(Vec2 point, const Segment& segment);
bool meet(const Segment& a, const Segment& b);
bool meet(Vec2 point, const Polygon& polygon);

/// How the distance from the circle's centre to the other thing compares with the radius.
std::partial_ordering reach(const Circle& circle, Vec2 point);
std::partial_ordering reach(const Circle& circle, const Segment& segment);

}  // namespace hitbox::geometry
