#pragma once

#include <optional>
#include <string_view>

#include "geometry/shape.hpp"

// Whether there is a hit, and on which side, is exact as in contact.hpp. Depths and times are
// rounded.

namespace hitbox::geometry {

/// A side of the box that is hit.
enum class Side { Left, Right, Top, Bottom };

/// "left", "right", "top" or "bottom".
std::string_view name_of(Side side);
std::optional<Side> side_named(std::string_view name);

/// The unit vector that points out of a box through that side.
constexpr Vec2 outward(Side side) {
  if (side == Side::Left || side == Side::Right) return {side == Side::Left ? -1.0 : 1.0, 0};
  return {0, side == Side::Top ? -1.0 : 1.0};
}

/// The side of `target` that `mover` is least far through, if they overlap. Ties go to right over
/// left, bottom over top, and top or bottom over left or right.
std::optional<Side> smallest_overlap_side(const Box& mover, const Box& target);

struct Impact {
  double time = 0;  ///< The fraction of the move made when they begin to share area; below 1.
  Side side = Side::Top;
  bool began_inside = false;  ///< Then no side was crossed, and `side` is the smallest overlap's.
};

/// The first side reached by `mover` as it goes on by `move`. An exact corner is top or bottom.
std::optional<Impact> sweep(const Box& mover, Vec2 move, const Box& target);

/// How `mover`, which has just come by `move`, got into `target`; nothing if it is not in it now.
std::optional<Impact> entry(const Box& mover, Vec2 move, const Box& target);

}  // namespace hitbox::geometry
