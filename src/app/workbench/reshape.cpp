#include "app/workbench/reshape.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace hitbox::app {
namespace {

using diagram::Handle;

/// Rounds to whole units, or else to the hundredths that the fields show.
struct Snapper {
  double per_unit;

  double operator()(double value) const { return std::round(value * per_unit) / per_unit + 0.0; }
  Vec2 operator()(Vec2 point) const { return {(*this)(point.x), (*this)(point.y)}; }
  double least() const { return 1 / per_unit; }
};

void resize_span(double& start, double& size, double side, double offset, Snapper snap) {
  if (side > 0) size = std::max(snap.least(), snap(start + size + offset) - start);
  if (side < 0) {
    const double end = start + size;
    start = std::min(end - snap.least(), snap(start + offset));
    size = end - start;
  }
}

void move_vertex(geometry::Shape& shape, std::size_t vertex, Vec2 to) {
  if (auto* segment = std::get_if<geometry::Segment>(&shape)) {
    *segment = vertex == 0 ? geometry::Segment::between(to, segment->end())
                           : geometry::Segment::between(segment->start(), to);
  }
  if (auto* polygon = std::get_if<geometry::Polygon>(&shape)) polygon->points.at(vertex) = to;
}

/// Snaps the angle and not the corners, which would bend the shape.
void rotate(geometry::Shape& shape, const Handle& handle, Vec2 offset, bool snap) {
  const Vec2 arm = handle.position - handle.anchor;
  double angle = std::atan2(cross(arm, arm + offset), dot(arm, arm + offset));
  if (auto* box = std::get_if<geometry::TurnedBox>(&shape)) {
    const double degrees = std::remainder(box->angle + angle * 180 / std::numbers::pi, 360);
    box->angle = snap ? 5 * Snapper{1}(degrees / 5) : Snapper{100}(degrees);
  }
  auto* polygon = std::get_if<geometry::Polygon>(&shape);
  if (polygon == nullptr) return;
  constexpr double notch = std::numbers::pi / 36;
  if (snap) angle = std::round(angle / notch) * notch;
  for (Vec2& point : polygon->points) {
    const Vec2 from = point - handle.anchor;
    const Vec2 across{-from.y, from.x};
    point = Snapper{100}(handle.anchor + from * std::cos(angle) + across * std::sin(angle));
  }
}

}  // namespace

scene::Body dragged(scene::Body body, const Handle& handle, Vec2 offset, bool snap, double grain) {
  geometry::Shape& shape = body.shape;
  const bool sprite = std::holds_alternative<geometry::Sprite>(shape);
  const Snapper snapped{sprite ? 1 : snap ? 1 / grain : 100};
  switch (handle.kind) {
    case Handle::Kind::Body: {
      const Vec2 from = geometry::position(shape);
      const Vec2 to = snapped(from + offset);
      // By way of the origin, so that no rounding error keeps it off a whole number.
      geometry::move(shape, -from);
      geometry::move(shape, to);
      break;
    }
    case Handle::Kind::Resize:
      if (auto* box = std::get_if<geometry::Box>(&shape)) {
        resize_span(box->x, box->w, handle.side.x, offset.x, snapped);
        resize_span(box->y, box->h, handle.side.y, offset.y, snapped);
      }
      break;
    case Handle::Kind::Radius:
      if (auto* circle = std::get_if<geometry::Circle>(&shape)) {
        const double reach = length(handle.position + offset - circle->center());
        circle->r = std::max(snapped.least(), snapped(reach));
      }
      break;
    case Handle::Kind::Vertex:
      move_vertex(shape, handle.vertex, snapped(handle.position + offset));
      break;
    case Handle::Kind::Rotate: rotate(shape, handle, offset, snap); break;
    case Handle::Kind::Velocity:
      body.velocity = snapped((handle.position + offset - handle.anchor) / handle.gain);
      break;
  }
  return body;
}

DragPath::DragPath(scene::Body from, scene::Body to)
    : from_(std::move(from)),
      to_(std::move(to)),
      way_(geometry::position(to_.shape) - geometry::position(from_.shape)),
      strides_(std::ceil(std::max({std::abs(way_.x), std::abs(way_.y), 1.0}))) {}

scene::Body DragPath::stride() {
  ++taken_;
  if (ended()) return to_;
  scene::Body body = from_;
  geometry::move(body.shape, Snapper{1}(way_ * taken_ / strides_));
  return body;
}

geometry::Shape new_shape(geometry::ShapeKind kind, const Rect& view) {
  const Vec2 at = Snapper{1}(view.center());
  const double size = std::max(2.0, std::round(std::min(view.w, view.h) / 12));
  switch (kind) {
    case geometry::ShapeKind::Point: return geometry::Point{at.x, at.y};
    case geometry::ShapeKind::Box: return Rect{at.x - size, at.y - size, 3 * size, 2 * size};
    case geometry::ShapeKind::Circle: return geometry::Circle{at.x, at.y, size};
    case geometry::ShapeKind::Segment:
      return geometry::Segment::between(at + Vec2{-2, 1} * size, at + Vec2{2, -1} * size);
    case geometry::ShapeKind::Polygon: {
      geometry::Polygon polygon{{{0, -2}, {2, -1}, {1, 1}, {-1, 1}, {-2, -1}}};
      for (Vec2& point : polygon.points) point = at + point * size;
      return polygon;
    }
    case geometry::ShapeKind::TurnedBox:
      return geometry::TurnedBox{at.x - size, at.y - size, 3 * size, 2 * size, 30};
    case geometry::ShapeKind::Sprite: break;
  }
  return geometry::Sprite{at.x - 4, at.y - 3, geometry::Pixels(8, 6, true)};
}

geometry::Pixels resized(const geometry::Pixels& pixels, int columns, int rows) {
  geometry::Pixels result(columns, rows);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      result.set(column, row, pixels.lit(column, row));
    }
  }
  return result;
}

}  // namespace hitbox::app
