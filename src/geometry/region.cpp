#include "geometry/region.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>
#include <utility>

#include "base/items.hpp"
#include "base/overloaded.hpp"
#include "geometry/box_tree.hpp"
#include "geometry/contact.hpp"
#include "geometry/pieces.hpp"

namespace hitbox::geometry {
namespace {

/// Twice the area of the triangle, with the sign of `turn_sign`, but rounded.
double turn(Vec2 a, Vec2 b, Vec2 c) { return cross(b - a, c - a); }

Polygon nearly(const Circle& circle) {
  constexpr int corners = 96;
  Polygon polygon;
  for (int i = 0; i < corners; ++i) {
    const double angle = 2 * std::numbers::pi * i / corners;
    polygon.points.push_back(circle.center() + Vec2{std::cos(angle), std::sin(angle)} * circle.r);
  }
  return polygon;
}

/// Convex, clockwise pieces of a shape's area. Those that do not meet `near` may be left out.
std::vector<Polygon> area_of(const Shape& shape, const Extent& near) {
  using Pieces = std::vector<Polygon>;
  return match(
      shape, [](const Box& box) { return Pieces{outline(box)}; },
      [](const Circle& circle) { return Pieces{nearly(circle)}; },
      [](const Polygon& polygon) { return convex_pieces(polygon); },
      [](const TurnedBox& box) { return Pieces{box.corners()}; },
      [&](const Sprite& sprite) { return transformed(lit_runs(sprite, near), outline); },
      [](const auto&) { return Pieces{}; });
}

/// What is left of `subject` after cutting along each edge of `window`.
Polygon cut(Polygon subject, const Polygon& window) {
  for (std::size_t i = 0; i < window.points.size(); ++i) {
    const Segment knife = window.edge(i);
    subject.points =
        cut_along(subject.points, [&](Vec2 at) { return turn(knife.start(), knife.end(), at); });
  }
  return subject;
}

/// The part of a segment between two fractions of its length.
Segment stretch(const Segment& segment, double from, double to) {
  const Vec2 along = segment.end() - segment.start();
  return Segment::between(segment.start() + along * std::clamp(from, 0.0, 1.0),
                          segment.start() + along * std::clamp(to, 0.0, 1.0));
}

/// The fraction of the segment's length at which it passes the point.
double fraction_at(const Segment& segment, Vec2 point) {
  const Vec2 along = segment.end() - segment.start();
  return dot(point - segment.start(), along) / dot(along, along);
}

/// Each edge moves one end inward, as in Cyrus and Beck's clipping of a line (1978).
std::optional<Segment> part_in(const Segment& segment, const Polygon& window) {
  double from = 0;
  double to = 1;
  for (std::size_t i = 0; i < window.points.size(); ++i) {
    const Segment edge = window.edge(i);
    const double start = turn(edge.start(), edge.end(), segment.start());
    const double end = turn(edge.start(), edge.end(), segment.end());
    if (start < 0 && end < 0) return std::nullopt;
    if (start < 0) from = std::max(from, start / (start - end));
    if (end < 0) to = std::min(to, start / (start - end));
  }
  if (from > to) return std::nullopt;
  return stretch(segment, from, to);
}

Segment part_in(const Segment& segment, const Circle& circle) {
  const Vec2 along = segment.end() - segment.start();
  const double middle = fraction_at(segment, circle.center());
  const Vec2 gap = segment.start() + along * middle - circle.center();
  const double half =
      std::sqrt(std::max(0.0, circle.r * circle.r - dot(gap, gap)) / dot(along, along));
  return stretch(segment, middle - half, middle + half);
}

Segment part_in(const Segment& segment, const Segment& other) {
  const double start = turn(other.start(), other.end(), segment.start());
  const double end = turn(other.start(), other.end(), segment.end());
  if (start != end) return stretch(segment, start / (start - end), start / (start - end));
  return stretch(segment, fraction_at(segment, other.start()), fraction_at(segment, other.end()));
}

/// A point or a segment, as a segment.
std::optional<Segment> as_line(const Shape& shape) {
  if (const auto* point = std::get_if<Point>(&shape)) {
    return Segment::between(point->at(), point->at());
  }
  if (const auto* segment = std::get_if<Segment>(&shape)) return *segment;
  return std::nullopt;
}

/// The segment must overlap the shape.
std::vector<Segment> parts_in(const Segment& segment, const Shape& shape) {
  if (segment.start() == segment.end()) return {segment};
  if (const auto line = as_line(shape)) return {part_in(segment, *line)};
  if (const auto* circle = std::get_if<Circle>(&shape)) return {part_in(segment, *circle)};
  std::vector<Segment> parts;
  for (const Polygon& piece : area_of(shape, extent_of(segment))) {
    if (const auto part = part_in(segment, piece)) parts.push_back(*part);
  }
  return parts;
}

std::vector<Polygon> shared_pixels(const Sprite& a, const Sprite& b) {
  std::vector<Polygon> areas;
  for (const Box& window : lit_runs(a, extent_of(b))) {
    for (const Box& run : lit_runs(b, window.grown(-0.25))) areas.push_back(outline(run));
  }
  return areas;
}

/// It is quickest when `few` is the shape with fewer pieces.
std::vector<Polygon> shared_areas(const Shape& few, const Shape& many) {
  const std::vector<Polygon> windows = area_of(few, extent_of(many));
  const BoxTree tree(windows.size(), [&](std::size_t i) { return extent_of(windows[i]); });
  std::vector<Polygon> areas;
  for (const Polygon& piece : area_of(many, extent_of(few))) {
    tree.any_meeting(extent_of(piece), [&](std::size_t i) {
      Polygon shared = cut(piece, windows[i]);
      if (signed_area(shared) > 0) areas.push_back(std::move(shared));
      return false;
    });
  }
  return areas;
}

}  // namespace

Region shared_region(const Shape& a, const Shape& b) {
  if (!hits(a, b)) return {};
  if (const auto line = as_line(a)) return {{}, parts_in(*line, b)};
  if (const auto line = as_line(b)) return {{}, parts_in(*line, a)};

  const auto* first = std::get_if<Sprite>(&a);
  const auto* second = std::get_if<Sprite>(&b);
  if (first != nullptr && second != nullptr) return {shared_pixels(*first, *second)};
  return {first != nullptr ? shared_areas(b, a) : shared_areas(a, b)};
}

}  // namespace hitbox::geometry
