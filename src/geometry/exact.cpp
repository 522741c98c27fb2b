#include "geometry/exact.hpp"

#include <algorithm>

namespace hitbox::geometry {
namespace {

bool is_on_one_side(const Segment& segment, const Segment& line) {
  const auto start = turn_sign(line.start(), line.end(), segment.start());
  return start != 0 && start == turn_sign(line.start(), line.end(), segment.end());
}

}  // namespace

bool meet(Vec2 point, const Segment& segment) {
  return extent_of(point).meets(extent_of(segment)) &&
         turn_sign(segment.start(), segment.end(), point) == 0;
}

bool meet(const Segment& a, const Segment& b) {
  return extent_of(a).meets(extent_of(b)) && !is_on_one_side(a, b) && !is_on_one_side(b, a);
}

/// A ray to the right crosses the outline an odd number of times from a point that is inside. This
/// is the crossings test; a corner on the ray counts only for an edge that goes on downward from
/// it.
bool meet(Vec2 point, const Polygon& polygon) {
  bool inside = false;
  for (std::size_t i = 0; i < polygon.points.size(); ++i) {
    const Segment edge = polygon.edge(i);
    if (point.y < std::min(edge.y, edge.y2) || point.y > std::max(edge.y, edge.y2)) continue;
    if (meet(point, edge)) return true;
    const bool spans_ray = (edge.y > point.y) != (edge.y2 > point.y);
    if (spans_ray && (turn_sign(edge.start(), edge.end(), point) > 0) == (edge.y2 > edge.y))
      inside = !inside;
  }
  return inside;
}

}  // namespace hitbox::geometry
