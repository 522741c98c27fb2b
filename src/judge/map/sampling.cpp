#include "judge/map/sampling.hpp"

#include <algorithm>
#include <cmath>

#include "base/assert.hpp"

namespace hitbox::judge {
namespace {

/// The number from `low` up to `high` that has the fewest binary digits.
double roundest_between(double low, double high) {
  constexpr int finest = -60;
  for (int digit = std::ilogb(std::max(high - low, 0x1p-60)) + 2; digit > finest; --digit) {
    const double multiple = std::ldexp(std::ceil(std::ldexp(low, -digit)), digit);
    if (multiple < high) return multiple + 0.0;
  }
  return low;
}

/// The corners of a shape's bounds first, and then its centre and its own corners.
std::vector<Vec2> landmarks_of(const geometry::Shape& shape) {
  constexpr std::size_t most_corners = 32;
  const Rect box = geometry::bounds(shape);
  std::vector<Vec2> marks{box.corner(), box.far_corner(), box.center()};
  const auto* polygon = std::get_if<geometry::Polygon>(&shape);
  if (polygon != nullptr && polygon->points.size() <= most_corners) {
    marks.append_range(polygon->points);
  }
  return marks;
}

/// A map's cells along one axis, in the body's positions.
struct MapAxis {
  double start = 0;
  double length = 0;
  int count = 0;

  /// Cells of a whole size, each centred on a place where a sprite can be.
  MapAxis on_whole_pixels() const {
    const double cell = std::max(1.0, std::ceil(length / count));
    const double first = std::floor(start + cell / 2) - cell / 2;
    const int cells = static_cast<int>(std::ceil((start + length - first) / cell));
    return {first, cells * cell, cells};
  }

  std::vector<double> positions(const scene::Scene& scene, std::size_t body,
                                double Vec2::* axis) const {
    std::vector<double> found(count);
    for (int cell = 0; cell < count; ++cell) {
      found[cell] =
          roundest_between(start + cell * length / count, start + (cell + 1) * length / count);
    }
    const scene::Body& mover = scene.bodies[body];
    const geometry::Shape at_origin =
        geometry::moved(mover.shape, -geometry::position(mover.shape));
    const std::vector<Vec2> own = landmarks_of(at_origin);
    const auto take = [&](Vec2 position) {
      const double cell = std::floor((position.*axis - start) / length * count);
      const bool fits = !std::holds_alternative<geometry::Sprite>(at_origin) ||
                        position.*axis == std::floor(position.*axis);
      if (fits && 0 <= cell && cell < count) found[static_cast<std::size_t>(cell)] = position.*axis;
    };
    // Where two lie in one cell, the later stays: touching matters most.
    for (const bool only_touching : {false, true}) {
      for (const scene::Body& other : scene.bodies) {
        if (&other == &mover) continue;
        const std::vector<Vec2> others = landmarks_of(other.shape);
        for (const Vec2 move : {-mover.velocity, mover.velocity, Vec2{}}) {
          if (only_touching) take(others[0] - own[1] - move), take(others[1] - own[0] - move);
        }
        for (const Vec2 mark : only_touching ? std::span<const Vec2>() : others) {
          for (const Vec2 own_mark : own) take(mark - own_mark);
        }
      }
    }
    HITBOX_ASSERT(std::ranges::is_sorted(found));
    return found;
  }
};

}  // namespace

Sampling sample(const scene::Scene& scene, std::size_t body, const Rect& area, int columns,
                int rows) {
  const geometry::Shape& shape = scene.bodies[body].shape;
  const Vec2 to_center = geometry::bounds(shape).center() - geometry::position(shape);
  MapAxis across{area.x - to_center.x, area.w, columns};
  MapAxis down{area.y - to_center.y, area.h, rows};
  if (std::holds_alternative<geometry::Sprite>(shape)) {
    across = across.on_whole_pixels();
    down = down.on_whole_pixels();
  }
  return {Rect{across.start, down.start, across.length, down.length}.moved(to_center),
          across.positions(scene, body, &Vec2::x), down.positions(scene, body, &Vec2::y),
          to_center};
}

}  // namespace hitbox::judge
