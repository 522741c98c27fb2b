#pragma once

#include <vector>

#include "geometry/extent.hpp"
#include "geometry/shape.hpp"

namespace hitbox::geometry {

/// Clockwise on the screen, from the top-left corner.
Polygon outline(const Box& box);

/// Positive if the corners go clockwise on the screen. It is rounded, so it decides nothing.
double signed_area(const Polygon& polygon);

/// Whether it has three corners or more, and its edges meet only where one follows another.
bool is_simple(const Polygon& polygon);

bool is_convex(const Polygon& polygon);

/// Convex, clockwise polygons that together cover a simple one exactly.
std::vector<Polygon> convex_pieces(const Polygon& polygon);

/// Each unbroken run of lit pixels along a row, as a box. Only pixels that meet `near` count.
std::vector<Box> lit_runs(const Sprite& sprite, const Extent& near);
inline std::vector<Box> lit_runs(const Sprite& sprite, const Rect& near) {
  return lit_runs(sprite, extent_of(near));
}

}  // namespace hitbox::geometry
