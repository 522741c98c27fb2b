#include "geometry/judge.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "geometry/pieces.hpp"

namespace hitbox::geometry::judge {
namespace {

constexpr double tiny = 1e-9;

/// A closed loop of corners, thickened by a radius. One corner is a point, and two are a segment.
struct Loop {
  std::vector<Vec2> corners;
  double radius = 0;
  bool is_box = false;

  Vec2 after(std::size_t i) const { return corners[(i + 1) % corners.size()]; }
  bool is_point() const { return radius == 0 && corners.size() < 3 && corners[0] == after(0); }
  bool is_thin() const { return radius == 0 && corners.size() < 3; }
};

Loop loop_of(const Box& box) { return {outline(box).points, 0, true}; }

std::vector<Loop> loops_of(const Shape& shape) {
  if (const auto* point = std::get_if<Point>(&shape)) return {{{point->at()}}};
  if (const auto* box = std::get_if<Box>(&shape)) return {loop_of(*box)};
  if (const auto* circle = std::get_if<Circle>(&shape)) return {{{circle->center()}, circle->r}};
  if (const auto* line = std::get_if<Segment>(&shape)) return {{{line->start(), line->end()}}};
  if (const auto* polygon = std::get_if<Polygon>(&shape)) return {{polygon->points}};
  const auto& sprite = std::get<Sprite>(shape);
  std::vector<Loop> loops;
  for (int row = 0; row < sprite.pixels.rows(); ++row) {
    for (int column = 0; column < sprite.pixels.columns(); ++column) {
      if (sprite.pixels.lit(column, row)) loops.push_back(loop_of(sprite.cell(column, row)));
    }
  }
  return loops;
}

double distance_to_outline(Vec2 point, const Loop& loop) {
  double least = std::numeric_limits<double>::max();
  for (std::size_t i = 0; i < loop.corners.size(); ++i) {
    const Vec2 from = point - loop.corners[i];
    const Vec2 along = loop.after(i) - loop.corners[i];
    const double part = along == Vec2{} ? 0 : dot(from, along) / dot(along, along);
    least = std::min(least, length(from - along * std::clamp(part, 0.0, 1.0)));
  }
  return least;
}

bool winds_round(const Loop& loop, Vec2 point) {
  double angle = 0;
  for (std::size_t i = 0; i < loop.corners.size(); ++i) {
    const Vec2 a = loop.corners[i] - point;
    const Vec2 b = loop.after(i) - point;
    angle += std::atan2(cross(a, b), dot(a, b));
  }
  return loop.corners.size() > 2 && std::abs(angle) > 1;
}

/// The heights at which the two outlines cross.
std::vector<double> crossings(const Loop& a, const Loop& b) {
  std::vector<double> heights;
  for (std::size_t i = 0; i < a.corners.size(); ++i) {
    for (std::size_t j = 0; j < b.corners.size(); ++j) {
      const Vec2 u = a.after(i) - a.corners[i];
      const Vec2 v = b.after(j) - b.corners[j];
      if (cross(u, v) == 0) continue;
      const double s = cross(b.corners[j] - a.corners[i], v) / cross(u, v);
      const double t = cross(b.corners[j] - a.corners[i], u) / cross(u, v);
      if (s > 0 && s < 1 && t > 0 && t < 1) heights.push_back(a.corners[i].y + u.y * s);
    }
  }
  return heights;
}

/// Between what the loops enclose, without their radii.
double distance(const Loop& a, const Loop& b) {
  if (!crossings(a, b).empty() || winds_round(a, b.corners[0]) || winds_round(b, a.corners[0]))
    return 0;
  double least = std::numeric_limits<double>::max();
  for (const Vec2 corner : a.corners) least = std::min(least, distance_to_outline(corner, b));
  for (const Vec2 corner : b.corners) least = std::min(least, distance_to_outline(corner, a));
  return least;
}

/// Where a level line goes in and out of the loop, from the left.
std::vector<double> slice(const Loop& loop, double y) {
  std::vector<double> xs;
  for (std::size_t i = 0; i < loop.corners.size(); ++i) {
    const Vec2 a = loop.corners[i];
    const Vec2 b = loop.after(i);
    if ((a.y < y) != (b.y < y)) xs.push_back(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y));
  }
  std::ranges::sort(xs);
  return xs;
}

bool share_area(const Loop& a, const Loop& b) {
  std::vector<double> heights = crossings(a, b);
  for (const Vec2 corner : a.corners) heights.push_back(corner.y);
  for (const Vec2 corner : b.corners) heights.push_back(corner.y);
  std::ranges::sort(heights);
  for (std::size_t band = 1; band < heights.size(); ++band) {
    if (heights[band] - heights[band - 1] < tiny) continue;
    const double y = (heights[band] + heights[band - 1]) / 2;
    const std::vector<double> first = slice(a, y);
    const std::vector<double> second = slice(b, y);
    for (std::size_t i = 0; i < first.size(); i += 2) {
      for (std::size_t j = 0; j < second.size(); j += 2) {
        if (std::min(first[i + 1], second[j + 1]) - std::max(first[i], second[j]) > tiny)
          return true;
      }
    }
  }
  return false;
}

bool on_far_edge(const Loop& point, const Loop& box) {
  return point.is_point() && box.is_box &&
         (point.corners[0].x == box.corners[2].x || point.corners[0].y == box.corners[2].y);
}

Contact contact_of_loops(const Loop& a, const Loop& b) {
  const double gap = distance(a, b) - a.radius - b.radius;
  if (gap > tiny) return Contact::Apart;
  if (on_far_edge(a, b) || on_far_edge(b, a)) return Contact::Touching;
  if (a.is_thin() || b.is_thin()) return Contact::Overlapping;
  const bool shared = a.radius + b.radius > 0 ? gap < -tiny : share_area(a, b);
  return shared ? Contact::Overlapping : Contact::Touching;
}

}  // namespace

Contact contact(const Shape& a, const Shape& b) {
  Contact closest = Contact::Apart;
  const std::vector<Loop> seconds = loops_of(b);
  for (const Loop& first : loops_of(a)) {
    for (const Loop& second : seconds) {
      closest = std::max(closest, contact_of_loops(first, second));
      if (closest == Contact::Overlapping) return closest;
    }
  }
  return closest;
}

bool has_area(ShapeKind kind) { return kind != ShapeKind::Point && kind != ShapeKind::Segment; }

Shape RandomShapes::next(ShapeKind kind) {
  const Vec2 at{number(-4, 1), number(-4, 1)};
  switch (kind) {
    case ShapeKind::Point: return Point{at.x, at.y};
    case ShapeKind::Box: return Box{at.x, at.y, number(1, 6), number(1, 6)};
    case ShapeKind::Circle: return Circle{at.x, at.y, number(1, 5)};
    case ShapeKind::Segment: return Segment{at.x, at.y, at.x + number(-3, 5), at.y + number(-3, 5)};
    case ShapeKind::Polygon: {
      const auto corners = static_cast<std::size_t>(number(3, 7));
      Polygon polygon{std::vector<Vec2>(corners)};
      while (!is_simple(polygon)) {
        for (Vec2& point : polygon.points) point = at + Vec2{number(0, 6), number(0, 6)};
      }
      return polygon;
    }
    case ShapeKind::TurnedBox: break;
    case ShapeKind::Sprite: {
      Pixels pixels(4, 3);
      for (int cell = 0; cell < 12; ++cell) pixels.set(cell % 4, cell / 4, number(0, 2) > 0);
      return Sprite{at.x, at.y, std::move(pixels)};
    }
  }
  std::unreachable();
}

Shape RandomShapes::near(ShapeKind kind, const Shape& other) {
  Shape shape = next(kind);
  const double way = number(0, 3);
  if (way == 0) return shape;
  if (way == 1) return moved(std::move(shape), {number(2, 6), number(-3, 3)});
  const Vec2 gap = bounds(other).center() - bounds(shape).center();
  const Vec2 by{std::round(gap.x), std::round(gap.y)};
  return moved(std::move(shape), by);
}

}  // namespace hitbox::geometry::judge
