#include "geometry/shape.hpp"

#include <cmath>
#include <numbers>

#include "base/overloaded.hpp"
#include "geometry/extent.hpp"

namespace hitbox::geometry {

Vec2 TurnedBox::place(Vec2 from_center) const {
  const double radians = angle * std::numbers::pi / 180;
  Vec2 along{std::cos(radians), std::sin(radians)};
  if (std::fmod(angle, 90) == 0) along = {std::round(along.x), std::round(along.y)};
  return upright().center() + (along * from_center.x + Vec2{-along.y, along.x} * from_center.y);
}

Polygon TurnedBox::corners() const {
  return {{place({-w / 2, -h / 2}), place({w / 2, -h / 2}), place({w / 2, h / 2}),
           place({-w / 2, h / 2})}};
}

Rect bounds(const Polygon& polygon) {
  const Extent all = extent_of(polygon);
  return Rect::between(all.low, all.high);
}

Rect bounds(const Shape& shape) {
  return match(
      shape, [](const Point& point) { return Rect{point.x, point.y, 0, 0}; },
      [](const Box& box) { return box; },
      [](const Circle& circle) {
        return Rect{circle.x - circle.r, circle.y - circle.r, 2 * circle.r, 2 * circle.r};
      },
      [](const Segment& segment) { return Rect::between(segment.start(), segment.end()); },
      [](const Polygon& polygon) { return bounds(polygon); },
      [](const TurnedBox& box) { return bounds(box.corners()); },
      [](const Sprite& sprite) {
        return Rect{sprite.x, sprite.y, static_cast<double>(sprite.pixels.columns()),
                    static_cast<double>(sprite.pixels.rows())};
      });
}

Vec2 position(const Shape& shape) {
  return match(
      shape, [](const Polygon& polygon) { return bounds(polygon).corner(); },
      [](const auto& other) { return Vec2{other.x, other.y}; });
}

void move(Shape& shape, Vec2 by) {
  match(
      shape,
      [&](Polygon& polygon) {
        for (Vec2& point : polygon.points) point = point + by;
      },
      [&](Segment& segment) {
        segment = Segment::between(segment.start() + by, segment.end() + by);
      },
      [&](auto& other) {
        other.x += by.x;
        other.y += by.y;
      });
}

Shape moved(Shape shape, Vec2 by) {
  move(shape, by);
  return shape;
}

}  // namespace hitbox::geometry
