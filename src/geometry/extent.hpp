#pragma once

#include <algorithm>

#include "geometry/shape.hpp"

namespace hitbox::geometry {

/// A shape's bounds as two corners. A `Rect` keeps a width, and adding that back can round its far
/// edge into the shape; two shapes that meet always have extents that meet.
struct Extent {
  Vec2 low;
  Vec2 high;

  Extent united(const Extent& other) const {
    return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y)},
            {std::max(high.x, other.high.x), std::max(high.y, other.high.y)}};
  }
  /// Whether they share a point, counting their edges.
  bool meets(const Extent& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
           other.low.y <= high.y;
  }
};

inline Extent extent_of(Vec2 point) { return {point, point}; }
inline Extent extent_of(const Point& point) { return extent_of(point.at()); }
inline Extent extent_of(const Box& box) { return {box.corner(), box.far_corner()}; }

/// These sums round, but rounding never swaps the order of two numbers.
inline Extent extent_of(const Circle& circle) {
  return {circle.center() - Vec2{circle.r, circle.r}, circle.center() + Vec2{circle.r, circle.r}};
}

inline Extent extent_of(const Segment& segment) {
  return extent_of(segment.start()).united(extent_of(segment.end()));
}

inline Extent extent_of(const Polygon& polygon) {
  if (polygon.points.empty()) return {};
  Extent all = extent_of(polygon.points.front());
  for (const Vec2 point : polygon.points) all = all.united(extent_of(point));
  return all;
}

inline Extent extent_of(const TurnedBox& box) { return extent_of(box.corners()); }

inline Extent extent_of(const Sprite& sprite) {
  return {{sprite.x, sprite.y},
          {sprite.x + sprite.pixels.columns(), sprite.y + sprite.pixels.rows()}};
}

inline Extent extent_of(const Shape& shape) {
  return std::visit([](const auto& kind) { return extent_of(kind); }, shape);
}

}  // namespace hitbox::geometry
