#include "geometry/exact.hpp"

#include <cmath>

namespace hitbox::geometry {
namespace {

/// `a * b <=> c * d`, even where the products need more digits than a double has.
std::partial_ordering compare_products(double a, double b, double c, double d) {
  const double first = a * b;
  const double second = c * d;
  if (first != second) return first <=> second;
  return std::fma(a, b, -first) <=> std::fma(c, d, -second);
}

bool straddles(const Segment& segment, const Segment& line) {
  const double start = turn(line.start(), line.end(), segment.start());
  const double end = turn(line.start(), line.end(), segment.end());
  return (start < 0 && end > 0) || (start > 0 && end < 0);
}

}  // namespace

bool meet(Vec2 point, const Segment& segment) {
  return turn(segment.start(), segment.end(), point) == 0 &&
         dot(segment.start() - point, segment.end() - point) <= 0;
}

bool meet(const Segment& a, const Segment& b) {
  return (straddles(a, b) && straddles(b, a)) || meet(a.start(), b) || meet(a.end(), b) ||
         meet(b.start(), a) || meet(b.end(), a);
}

bool meet(Vec2 point, const Polygon& polygon) {
  bool inside = false;
  for (std::size_t i = 0; i < polygon.points.size(); ++i) {
    const Segment edge = polygon.edge(i);
    if (meet(point, edge)) return true;
    const bool spans_ray = (edge.y > point.y) != (edge.y2 > point.y);
    const bool to_the_right = (turn(edge.start(), edge.end(), point) > 0) == (edge.y2 > edge.y);
    if (spans_ray && to_the_right) inside = !inside;
  }
  return inside;
}

std::partial_ordering reach(const Circle& circle, Vec2 point) {
  const Vec2 gap = point - circle.center();
  return dot(gap, gap) <=> circle.r * circle.r;
}

std::partial_ordering reach(const Circle& circle, const Segment& segment) {
  const Vec2 along = segment.end() - segment.start();
  if (dot(circle.center() - segment.start(), along) <= 0) return reach(circle, segment.start());
  if (dot(circle.center() - segment.end(), along) >= 0) return reach(circle, segment.end());
  const double area = turn(segment.start(), segment.end(), circle.center());
  return compare_products(area, area, circle.r * circle.r, dot(along, along));
}

}  // namespace hitbox::geometry
