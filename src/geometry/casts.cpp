#include "geometry/casts.hpp"

#include <algorithm>
#include <cmath>

#include "geometry/contact.hpp"
#include "geometry/pieces.hpp"
#include "geometry/signs.hpp"

namespace hitbox::geometry {
namespace {

/// The part of a line that lies in a box, counting its edges.
struct Crossing {
  Quotient enter{0};
  Quotient leave{1};
  bool along_an_edge = false;

  /// Keeps what lies from `low` to `high` on one axis, and tells whether anything is left.
  bool clip(double start, double move, double low, double high) {
    if (move == 0) {
      along_an_edge = along_an_edge || start == low || start == high;
      return low <= start && start <= high;
    }
    const Quotient in = move > 0 ? Quotient{low, start, move} : Quotient{start, high, -move};
    const Quotient out = move > 0 ? Quotient{high, start, move} : Quotient{start, low, -move};
    if (in > enter) enter = in;
    if (out < leave) leave = out;
    return enter <= leave;
  }

  bool goes_inside() const { return !along_an_edge && enter < leave; }
};

std::optional<Crossing> crossing_of(Vec2 start, Vec2 move, const Box& box) {
  Crossing part;
  const bool meets = part.clip(start.x, move.x, box.x, box.right()) &&
                     part.clip(start.y, move.y, box.y, box.bottom());
  return meets ? std::optional(part) : std::nullopt;
}

/// The path comes nearest to the box at one of its own ends, or at one of the box's corners.
bool meets_on_the_way(const Circle& circle, Vec2 move, const Box& box) {
  const Segment path = Segment::between(circle.center(), circle.center() + move);
  const auto is_passed = [&](Vec2 at) { return reach(Circle{at.x, at.y, circle.r}, path) < 0; };
  return hits(Circle{path.x2, path.y2, circle.r}, box) || hits(path, box) ||
         std::ranges::any_of(outline(box).points, is_passed);
}

}  // namespace

// The centre is cast at the box grown by the radius. If it arrives beside a corner, it is cast at
// the circle round that corner instead: Ericson, "Real-Time Collision Detection" (2005), 5.5.7.
std::optional<double> first_contact(const Circle& circle, Vec2 move, const Box& box) {
  if (hits(circle, box)) return 0;
  if (!meets_on_the_way(circle, move, box)) return std::nullopt;
  double time =
      crossing_of(circle.center(), move, box.grown(circle.r)).value_or(Crossing{}).enter.rounded();
  const Vec2 arrival = circle.center() + move * time;
  const Vec2 nearest = box.nearest(arrival);
  if (nearest.x != arrival.x && nearest.y != arrival.y) {
    const Vec2 gap = nearest - circle.center();
    const double speed = length(move);
    const double aside = cross(move, gap) / speed;
    const double half_chord = std::sqrt(std::max(0.0, circle.r * circle.r - aside * aside));
    time = (dot(move, gap) / speed - half_chord) / speed;
  }
  return time > 0 ? std::min(time, 1 - 0x1p-53) : 0;
}

FirstCell first_cell(const Segment& ray, const Sprite& sprite) {
  const Vec2 move = ray.end() - ray.start();
  FirstCell found;
  std::optional<Quotient> entry;
  std::optional<Quotient> graze;
  for (const Box& run : lit_runs(sprite, extent_of(ray))) {
    if (!crossing_of(ray.start(), move, run)) continue;
    for (int column = 0; column < run.w; ++column) {
      const Box cell{run.x + column, run.y, 1, 1};
      const auto part = crossing_of(ray.start(), move, cell);
      if (!part) continue;
      std::optional<Quotient>& earliest = part->goes_inside() ? entry : graze;
      if (earliest && *earliest <= part->enter) continue;
      earliest = part->enter;
      if (part->goes_inside()) found.corner = cell.corner();
    }
  }
  found.grazes = graze && (!entry || *graze <= *entry);
  return found;
}

}  // namespace hitbox::geometry
