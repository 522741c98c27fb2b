#include "tasks/marking/shape_maker.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/overloaded.hpp"
#include "geometry/pieces.hpp"

namespace hitbox::tasks {
namespace {

constexpr double finest_parts = 1024;

Vec2 rounded_to(Vec2 value, double parts) {
  return Vec2{std::round(value.x * parts), std::round(value.y * parts)} / parts +
         Vec2{};  // Not -0.
}

/// Orders directions by angle, with no trigonometry, which differs between systems.
bool turns_before(Vec2 a, Vec2 b) {
  const auto is_below = [](Vec2 way) { return way.y > 0 || (way.y == 0 && way.x > 0); };
  return is_below(a) != is_below(b) ? is_below(a) : cross(a, b) > 0;
}

}  // namespace

geometry::Shape ShapeMaker::shape(geometry::ShapeKind kind, bool convex) {
  using geometry::ShapeKind;
  constexpr std::array radii_with_exact_slants{5.0, 5.0, 10.0, 13.0};
  switch (kind) {
    case ShapeKind::Point: return geometry::Point{};
    case ShapeKind::Box:
      return geometry::Box{0, 0, number(1, grain_.largest), number(1, grain_.largest)};
    case ShapeKind::Circle:
      return geometry::Circle{0, 0,
                              dice_.one_in(4) ? dice_.pick(radii_with_exact_slants)
                                              : number(1, grain_.largest / 2 + 1)};
    case ShapeKind::Segment: return segment();
    case ShapeKind::Polygon: return polygon(convex);
    case ShapeKind::Sprite: return sprite();
    case ShapeKind::TurnedBox: {
      // Turned by 0, its edges are exact, so that a point can lie on one.
      const int angle = dice_.one_in(4)   ? 0
                        : dice_.one_in(2) ? 15 * dice_.between(-12, 24)
                                          : dice_.between(-180, 360);
      return geometry::TurnedBox{0, 0, number(1, grain_.largest), number(1, grain_.largest),
                                 1.0 * angle};
    }
  }
  std::unreachable();
}

geometry::Segment ShapeMaker::segment() {
  const auto extent = [&] { return dice_.one_in(5) ? 0 : number(-grain_.largest, grain_.largest); };
  if (!dice_.one_in(4)) return {0, 0, extent(), extent()};
  // A few slopes come up again and again, so that two segments are often parallel.
  constexpr std::array<Vec2, 4> slopes{{{1, 1}, {1, -1}, {4, 3}, {4, -3}}};
  const Vec2 slope = dice_.pick(slopes);
  return geometry::Segment::between({}, slope * number(-4, 4) + Vec2{});
}

geometry::Polygon ShapeMaker::polygon(bool convex) {
  geometry::Polygon made;
  if (dice_.one_in(6)) {
    made = geometry::outline({0, 0, number(1, grain_.largest), number(1, grain_.largest)});
  }
  const int corners = count(3, grain_.most_corners);
  if (corners > 7 && !convex && dice_.one_in(3)) made = comb(corners);
  // Few corners at random make a simple polygon soon enough, and of any kind.
  const bool at_random = corners <= (convex ? 4 : 7);
  while (!is_simple(made) || (convex && !is_convex(made))) {
    made.points.resize(corners);
    if (!at_random) made = polygon_round_a_centre(corners, convex);
    for (Vec2& point : at_random ? std::span(made.points) : std::span<Vec2>()) {
      point = {number(-grain_.largest, grain_.largest), number(-grain_.largest, grain_.largest)};
    }
  }
  const auto first = dice_.between(0, static_cast<int>(made.points.size()) - 1);
  std::ranges::rotate(made.points, made.points.begin() + first);
  if (dice_.one_in(2)) std::ranges::reverse(made.points);
  return made;
}

/// A ray along it crosses many edges.
geometry::Polygon ShapeMaker::comb(int corners) {
  geometry::Polygon made;
  double along = 0;
  for (int corner = 2; corner < corners; ++corner) {
    made.points.push_back(
        {along += number(1, 4), corner % 2 == 0 ? number(-9, -5) : number(-2, 0)});
  }
  made.points.insert(made.points.end(), {{along, 3}, {0, 3}});
  const bool stands = dice_.one_in(3);
  for (Vec2& point : made.points) point = stands ? Vec2{point.y, point.x} : point;
  return made;
}

/// Directions in order of angle make a star when they are its corners, and a convex polygon when
/// they are its edges.
geometry::Polygon ShapeMaker::polygon_round_a_centre(int corners, bool convex) {
  const int reach = convex ? 9 : std::max(grain_.largest, corners);
  std::vector<Vec2> ways(convex ? corners - 1 : corners);
  for (Vec2& way : ways) way = {number(-reach, reach), number(-reach, reach)};
  if (convex) ways.push_back(-std::ranges::fold_left(ways, Vec2{}, std::plus{}));
  std::erase(ways, Vec2{});
  std::ranges::stable_sort(ways, turns_before);
  for (std::size_t i = 1; convex && i < ways.size(); ++i) ways[i] = ways[i] + ways[i - 1];
  return {std::move(ways)};
}

geometry::Sprite ShapeMaker::sprite() {
  const int columns = count(1, grain_.most_pixels);
  geometry::Pixels pixels(columns, count(1, grain_.most_pixels));
  const int cells = columns * pixels.rows();
  // Where few are lit, any one pixel may decide.
  const int lit_in_ten = dice_.one_in(3) ? 0 : dice_.between(3, 10);
  for (int cell = 0; cell < cells; ++cell) {
    const bool lit =
        lit_in_ten > 0 ? dice_.between(1, 10) <= lit_in_ten : dice_.one_in(cells / 3 + 2);
    pixels.set(cell % columns, cell / columns, lit);
  }
  return {0, 0, std::move(pixels)};
}

Vec2 ShapeMaker::velocity() {
  const int fastest = dice_.one_in(3) ? 2 * grain_.largest : grain_.largest;
  const auto speed = [&] {
    if (dice_.one_in(5)) return dice_.one_in(3) ? nudge() : 0;
    return number(-fastest, fastest);
  };
  Vec2 velocity{speed(), speed()};
  if (dice_.one_in(5)) velocity.y = dice_.one_in(2) ? velocity.x : 0 - velocity.x;
  return velocity;
}

Vec2 ShapeMaker::move_to(const geometry::Shape& shape, const geometry::Shape& anchor) {
  const Rect box = geometry::bounds(shape);
  const Rect near = geometry::bounds(anchor);
  const bool are_boxes =
      std::holds_alternative<Rect>(shape) && std::holds_alternative<Rect>(anchor);
  Vec2 by = rounded_to(
      {shift_along(box.x, box.w, near.x, near.w), shift_along(box.y, box.h, near.y, near.h)},
      grain_.parts);
  if (dice_.one_in(are_boxes ? 8 : 2)) {
    const Vec2 meeting = feature_to_feature(shape, anchor);
    // Sometimes they are only level, as when a ray goes through a corner.
    by = {dice_.one_in(8) ? by.x : meeting.x, dice_.one_in(16) ? by.y : meeting.y};
  }
  if (std::holds_alternative<geometry::Sprite>(shape)) return rounded_to(by, 1);
  // The thinnest of overlaps and gaps, for code that allows itself a margin.
  if (dice_.one_in(8)) {
    by = by + Vec2{dice_.between(-1, 1) / finest_parts, dice_.between(-1, 1) / finest_parts};
  }
  return by;
}

Vec2 ShapeMaker::feature_to_feature(const geometry::Shape& shape, const geometry::Shape& anchor) {
  // The second turns to face the first's outline, as a circle always can.
  const bool anchor_first = !std::holds_alternative<geometry::Circle>(anchor) &&
                            (std::holds_alternative<geometry::Circle>(shape) || dice_.one_in(2));
  const Feature first = feature_of(anchor_first ? anchor : shape, {});
  const Feature second = feature_of(anchor_first ? shape : anchor, -first.outward);
  const Vec2 by = anchor_first ? first.at - second.at : second.at - first.at;
  return rounded_to(dice_.one_in(2) ? by : by + Vec2{nudge(), nudge()}, finest_parts);
}

Vec2 ShapeMaker::exact_direction() {
  constexpr std::array<Vec2, 5> ways{{{1, 0}, {1, 0}, {0.6, 0.8}, {0.6, 0.8}, {5. / 13, 12. / 13}}};
  Vec2 way = dice_.pick(ways);
  if (dice_.one_in(2)) std::swap(way.x, way.y);
  return {dice_.one_in(2) ? way.x : -way.x, dice_.one_in(2) ? way.y : -way.y};
}

ShapeMaker::Feature ShapeMaker::feature_along(const geometry::Segment& edge, double fraction,
                                              double side) {
  const Vec2 along = edge.end() - edge.start();
  const bool at_an_end = fraction == 0 || fraction == 1 || along == Vec2{};
  return {edge.start() + along * fraction,
          at_an_end ? Vec2{} : Vec2{along.y, -along.x} / (side * length(along))};
}

ShapeMaker::Feature ShapeMaker::feature_of(const geometry::Shape& shape, Vec2 facing) {
  constexpr std::array on_an_edge{0.0, 0.0, 0.5, 0.25, 0.75, 1.0 / 128};
  constexpr std::array on_a_line{0.0,  0.0,  1.0, 1.0,       0.5,
                                 0.25, -0.5, 1.5, 1.0 / 128, 1 + 1.0 / 128};
  const auto of_polygon = [&](const geometry::Polygon& polygon) {
    if (facing != Vec2{} && !dice_.one_in(4)) {
      return Feature{
          std::ranges::max(polygon.points, {}, [&](Vec2 at) { return dot(at, facing); })};
    }
    const auto edge = polygon.edge(dice_.between(0, static_cast<int>(polygon.points.size()) - 1));
    return feature_along(edge, dice_.pick(on_an_edge), signed_area(polygon) > 0 ? 1 : -1);
  };
  return match(
      shape, of_polygon, [](const geometry::Point& point) { return Feature{point.at()}; },
      [&](const geometry::Box& box) {
        return dice_.one_in(5) ? Feature{box.center()} : of_polygon(geometry::outline(box));
      },
      [&](const geometry::TurnedBox& box) { return of_polygon(box.corners()); },
      [&](const geometry::Segment& it) {
        const double fraction = dice_.pick(on_a_line);
        return feature_along(it, fraction, dice_.one_in(2) ? 1 : -1);
      },
      [&](const geometry::Circle& circle) {
        if (dice_.one_in(8)) return Feature{circle.center()};
        const Vec2 way = facing != Vec2{} ? facing : exact_direction();
        return Feature{circle.center() + way * circle.r, way};
      },
      [&](const geometry::Sprite& sprite) {
        const auto runs = lit_runs(sprite, geometry::bounds(shape));
        const Rect run = runs.empty() ? geometry::bounds(shape) : dice_.pick(runs);
        return Feature{{dice_.one_in(2) ? run.x : run.right() - 1, run.y}};
      });
}

double ShapeMaker::shift_along(double low, double size, double anchor_low, double anchor_size) {
  const double to_touch = anchor_low - size - low;
  const double range = size + anchor_size;
  if (dice_.between(1, 10) <= 6) {
    const double margin = dice_.one_in(8) ? range + 2 : 1;
    return to_touch - margin + (range + 2 * margin) * dice_.between(0, 1000) / 1000;
  }
  // An edge or the middle of one lines up with an edge or the middle of the other, or nearly.
  constexpr std::array lines{0.0, 0.0, 0.5, 1.0, 1.0};
  const double own = dice_.pick(lines);
  const double others = dice_.pick(lines);
  return anchor_low + anchor_size * others - (low + size * own) + (dice_.one_in(3) ? nudge() : 0);
}

int ShapeMaker::count(int least, int most) {
  return dice_.between(dice_.one_in(2) ? std::max(least, most - 5) : least, most);
}

double ShapeMaker::nudge() { return static_cast<double>(dice_.between(-1, 1)) / grain_.parts; }

double ShapeMaker::number(int low, int high) {
  return static_cast<double>(dice_.between(low * grain_.parts, high * grain_.parts)) / grain_.parts;
}

}  // namespace hitbox::tasks
