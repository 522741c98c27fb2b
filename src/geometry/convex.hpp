#pragma once

#include <vector>

#include "geometry/shape.hpp"

namespace hitbox::geometry {

/// The smallest convex polygon round the points, clockwise on the screen. It has fewer than three
/// corners if they are all in line.
Polygon convex_hull(std::vector<Vec2> points);

/// Every point of `a`'s hull less every point of `b`'s: their Minkowski difference. It is rounded.
Polygon difference(const Polygon& a, const Polygon& b);

/// The length of the shortest move that parts two convex polygons; 0 if they do not overlap. It is
/// rounded.
double depth(const Polygon& a, const Polygon& b);

}  // namespace hitbox::geometry
