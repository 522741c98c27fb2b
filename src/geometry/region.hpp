#pragma once

#include <vector>

#include "geometry/shape.hpp"

namespace hitbox::geometry {

/// What two shapes share, for drawing. Circles are followed closely but not exactly.
struct Region {
  std::vector<Polygon> areas;  ///< Convex pieces that do not overlap one another.
  std::vector<Segment> lines;  ///< Where a segment is in the other; one of no length is a point.

  bool empty() const { return areas.empty() && lines.empty(); }
};

/// Empty unless the shapes overlap.
Region shared_region(const Shape& a, const Shape& b);

}  // namespace hitbox::geometry
