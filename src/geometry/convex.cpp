#include "geometry/convex.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/items.hpp"
#include "geometry/signs.hpp"

namespace hitbox::geometry {
namespace {

Vec2 furthest(const Polygon& polygon, Vec2 way) {
  return std::ranges::max(polygon.points, {}, [way](Vec2 point) { return dot(point, way); });
}

}  // namespace

// Andrew's monotone chain (1979): the top from left to right, and then the bottom back again.
Polygon convex_hull(std::vector<Vec2> points) {
  std::ranges::sort(points, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
  std::vector<Vec2> hull;
  for (int half = 0; half < 2 && !points.empty(); ++half) {
    const std::size_t start = hull.size();
    for (const Vec2 point : points) {
      while (hull.size() >= start + 2 && turn_sign(hull[hull.size() - 2], hull.back(), point) <= 0)
        hull.pop_back();
      hull.push_back(point);
    }
    hull.pop_back();
    std::ranges::reverse(points);
  }
  return {std::move(hull)};
}

// Each edge of the difference is an edge of one polygon, moved by the other's furthest corner.
Polygon difference(const Polygon& a, const Polygon& b) {
  const Polygon first = convex_hull(a.points);
  const Polygon second = convex_hull(transformed(b.points, [](Vec2 point) { return -point; }));
  std::vector<Vec2> corners;
  for (const auto& [own, other] : {std::pair(&first, &second), std::pair(&second, &first)}) {
    for (std::size_t index = 0; index < own->points.size(); ++index) {
      const Segment edge = own->edge(index);
      const Vec2 shift = furthest(*other, {edge.y2 - edge.y, edge.x - edge.x2});
      corners.insert(corners.end(), {edge.start() + shift, edge.end() + shift});
    }
  }
  return convex_hull(std::move(corners));
}

double depth(const Polygon& a, const Polygon& b) {
  double least = std::numeric_limits<double>::infinity();
  for (const Polygon* polygon : {&a, &b}) {
    for (std::size_t index = 0; index < polygon->points.size(); ++index) {
      const Segment edge = polygon->edge(index);
      const Vec2 normal{edge.y2 - edge.y, edge.x - edge.x2};
      for (const Vec2 way : {normal, -normal})
        least = std::min(least, dot(furthest(a, way) - furthest(b, -way), way) / length(way));
    }
  }
  return std::max(least, 0.0);
}

}  // namespace hitbox::geometry
