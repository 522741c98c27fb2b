#pragma once

#include <array>
#include <string_view>
#include <variant>
#include <vector>

#include "base/plane.hpp"
#include "geometry/pixels.hpp"

namespace hitbox::geometry {

struct Point {
  double x = 0;
  double y = 0;

  Vec2 at() const { return {x, y}; }
  friend bool operator==(const Point&, const Point&) = default;
};

/// Upright, from its top-left corner.
using Box = Rect;

struct Circle {
  double x = 0;
  double y = 0;
  double r = 0;

  Vec2 center() const { return {x, y}; }
  friend bool operator==(const Circle&, const Circle&) = default;
};

/// It includes both its ends, which may be the same point.
struct Segment {
  double x = 0;
  double y = 0;
  double x2 = 0;
  double y2 = 0;

  static Segment between(Vec2 start, Vec2 end) { return {start.x, start.y, end.x, end.y}; }
  Vec2 start() const { return {x, y}; }
  Vec2 end() const { return {x2, y2}; }
  friend bool operator==(const Segment&, const Segment&) = default;
};

/// At least three corners, in either winding. It may be concave, but does not cross itself.
struct Polygon {
  std::vector<Vec2> points;

  /// The edge from corner `index` to the next.
  Segment edge(std::size_t index) const {
    return Segment::between(points[index], points[index + 1 < points.size() ? index + 1 : 0]);
  }
  friend bool operator==(const Polygon&, const Polygon&) = default;
};

/// Its lit pixels, each one unit square, from a top-left corner on whole numbers.
struct Sprite {
  double x = 0;
  double y = 0;
  Pixels pixels;

  Box cell(int column, int row) const { return {x + column, y + row, 1, 1}; }
  friend bool operator==(const Sprite&, const Sprite&) = default;
};

/// The box (x, y, w, h), turned about its centre by `angle` degrees, clockwise on the screen. For
/// geometry it is the polygon of its corners, which are rounded unless it turns by right angles.
struct TurnedBox {
  double x = 0;
  double y = 0;
  double w = 0;
  double h = 0;
  double angle = 0;

  Box upright() const { return {x, y, w, h}; }
  /// Where the turn takes a place that is measured from the centre, along its width and its height.
  Vec2 place(Vec2 from_center) const;
  Polygon corners() const;
  friend bool operator==(const TurnedBox&, const TurnedBox&) = default;
};

using Shape = std::variant<Point, Box, Circle, Segment, Polygon, Sprite, TurnedBox>;

/// In the order of `Shape`'s alternatives.
enum class ShapeKind { Point, Box, Circle, Segment, Polygon, Sprite, TurnedBox };

/// The names that files use, in the order of `ShapeKind`.
constexpr std::array<std::string_view, 7> shape_names{"point",   "box",    "circle",    "segment",
                                                      "polygon", "sprite", "turned-box"};

inline ShapeKind kind_of(const Shape& shape) { return static_cast<ShapeKind>(shape.index()); }
inline std::string_view name_of(ShapeKind kind) { return shape_names.at(static_cast<int>(kind)); }

/// The smallest upright rectangle that holds the shape; for a sprite, its whole grid.
Rect bounds(const Shape& shape);
Rect bounds(const Polygon& polygon);

/// The shape's own (x, y); for a polygon, the top-left corner of its bounds.
Vec2 position(const Shape& shape);

/// Moves the whole shape. Nothing is rounded, so move a sprite by whole numbers.
void move(Shape& shape, Vec2 by);
Shape moved(Shape shape, Vec2 by);

}  // namespace hitbox::geometry
