#include "geometry/pieces.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "geometry/box_tree.hpp"
#include "geometry/exact.hpp"

namespace hitbox::geometry {
namespace {

struct Corner {
  Vec2 before;
  Vec2 at;
  Vec2 after;

  std::partial_ordering bend() const { return turn_sign(before, at, after); }
};

Corner corner_of(const Polygon& polygon, std::size_t index) {
  const std::vector<Vec2>& points = polygon.points;
  return {points[index > 0 ? index - 1 : points.size() - 1], points[index],
          polygon.edge(index).end()};
}

/// Whether this corner of a clockwise polygon can be cut off without cutting through the rest.
bool is_ear(const Corner& corner, const Polygon& polygon) {
  const Extent near =
      extent_of(Segment::between(corner.before, corner.after)).united(extent_of(corner.at));
  return corner.bend() > 0 && std::ranges::none_of(polygon.points, [&](Vec2 point) {
           return near.meets(extent_of(point)) && point != corner.before && point != corner.at &&
                  point != corner.after && turn_sign(corner.after, corner.before, point) >= 0 &&
                  turn_sign(corner.before, corner.at, point) >= 0 &&
                  turn_sign(corner.at, corner.after, point) >= 0;
         });
}

/// A simple polygon winds the way that it turns at its outermost corner.
bool is_anticlockwise(const Polygon& polygon) {
  const auto outermost = std::ranges::min_element(
      polygon.points, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
  return outermost != polygon.points.end() &&
         corner_of(polygon, outermost - polygon.points.begin()).bend() < 0;
}

/// The first and one past the last of `count` unit cells from 0 that meet `low` to `high`.
std::pair<int, int> cells_meeting(double low, double high, int count) {
  const auto limited = [&](double cell) {
    return cell > 0 ? static_cast<int>(std::min<double>(cell, count)) : 0;
  };
  return {limited(std::ceil(low) - 1), limited(std::floor(high) + 1)};
}

}  // namespace

Polygon outline(const Box& box) {
  return {{box.corner(), {box.right(), box.y}, box.far_corner(), {box.x, box.bottom()}}};
}

/// The shoelace formula, taken about the first corner.
double signed_area(const Polygon& polygon) {
  const std::vector<Vec2>& points = polygon.points;
  double twice = 0;
  for (std::size_t i = 2; i < points.size(); ++i)
    twice += cross(points[i - 1] - points[0], points[i] - points[0]);
  return twice / 2;
}

bool is_simple(const Polygon& polygon) {
  const std::size_t count = polygon.points.size();
  const auto edge_extent = [&](std::size_t i) { return extent_of(polygon.edge(i)); };
  const BoxTree edges(count, edge_extent);
  for (std::size_t i = 0; i < count; ++i) {
    const Corner corner = corner_of(polygon, i);
    const bool doubles_back = meet(corner.before, Segment::between(corner.at, corner.after)) ||
                              meet(corner.after, Segment::between(corner.before, corner.at));
    const auto crosses = [&](std::size_t j) {
      return j > i + 1 && j - i < count - 1 && meet(polygon.edge(i), polygon.edge(j));
    };
    if (doubles_back || edges.any_meeting(edge_extent(i), crosses)) return false;
  }
  return count >= 3;
}

bool is_convex(const Polygon& polygon) {
  bool left = false;
  bool right = false;
  for (std::size_t i = 0; i < polygon.points.size(); ++i) {
    const auto bend = corner_of(polygon, i).bend();
    left = left || bend < 0;
    right = right || bend > 0;
  }
  return !(left && right);
}

/// By ear clipping: a corner whose triangle holds no other is cut off, again and again. That there
/// always is one is from Meisters, "Polygons have ears" (1975).
std::vector<Polygon> convex_pieces(const Polygon& polygon) {
  Polygon rest = polygon;
  if (is_anticlockwise(rest)) std::ranges::reverse(rest.points);
  if (is_convex(rest)) return {std::move(rest)};

  std::vector<Polygon> pieces;
  std::size_t index = 0;
  // A simple polygon always has an ear, so `passed` runs out only for one that crosses itself.
  for (std::size_t passed = 0; rest.points.size() >= 3 && passed < rest.points.size();) {
    index %= rest.points.size();
    const Corner corner = corner_of(rest, index);
    if (is_ear(corner, rest)) {
      pieces.push_back({{corner.before, corner.at, corner.after}});
    } else if (corner.bend() != 0) {
      ++index;
      ++passed;
      continue;
    }
    rest.points.erase(rest.points.begin() + index);
    // The corner before may have become an ear. In a spiral, there are none further on.
    index += rest.points.size() - 1;
    passed = 0;
  }
  return pieces;
}

std::vector<Box> lit_runs(const Sprite& sprite, const Extent& near) {
  const Pixels& pixels = sprite.pixels;
  const auto [left, right] =
      cells_meeting(near.low.x - sprite.x, near.high.x - sprite.x, pixels.columns());
  const auto [top, bottom] =
      cells_meeting(near.low.y - sprite.y, near.high.y - sprite.y, pixels.rows());
  std::vector<Box> runs;
  for (int row = top; row < bottom; ++row) {
    for (int column = left; column < right; ++column) {
      if (!pixels.lit(column, row)) continue;
      if (column > left && pixels.lit(column - 1, row)) {
        runs.back().w += 1;
      } else {
        runs.push_back(sprite.cell(column, row));
      }
    }
  }
  return runs;
}

}  // namespace hitbox::geometry
