#include "geometry/sides.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace hitbox::geometry {
namespace {

constexpr std::array<std::string_view, 4> side_names{"left", "right", "top", "bottom"};
constexpr double never = std::numeric_limits<double>::infinity();

/// While two boxes' shadows on one axis overlap, in moves from now, and the side they meet at.
struct Passage {
  double enter = never;
  double leave = -never;
  Side side = Side::Top;
};

/// `low` and `high` are how far the mover is through the target's low and high sides.
Passage passage(double low, double high, double speed, Side low_side, Side high_side) {
  if (speed > 0) return {-low / speed, high / speed, low_side};
  if (speed < 0) return {high / speed, -low / speed, high_side};
  return low > 0 && high > 0 ? Passage{-never, never} : Passage{};
}

/// While the boxes themselves overlap: from the later axis's entry to the earlier one's exit.
Passage passage(const Box& mover, Vec2 move, const Box& target) {
  const Passage x =
      passage(mover.right() - target.x, target.right() - mover.x, move.x, Side::Left, Side::Right);
  const Passage y = passage(mover.bottom() - target.y, target.bottom() - mover.y, move.y, Side::Top,
                            Side::Bottom);
  const Passage& later = x.enter > y.enter ? x : y;
  return {later.enter, std::min(x.leave, y.leave), later.side};
}

}  // namespace

std::string_view name_of(Side side) { return side_names.at(static_cast<int>(side)); }

std::optional<Side> side_named(std::string_view name) {
  const auto found = std::ranges::find(side_names, name);
  if (found == side_names.end()) return std::nullopt;
  return static_cast<Side>(found - side_names.begin());
}

double depth_through(Side side, const Box& mover, const Box& target) {
  switch (side) {
    case Side::Left: return mover.right() - target.x;
    case Side::Right: return target.right() - mover.x;
    case Side::Top: return mover.bottom() - target.y;
    case Side::Bottom: return target.bottom() - mover.y;
  }
  std::unreachable();
}

std::optional<Side> smallest_overlap_side(const Box& mover, const Box& target) {
  if (!mover.overlaps(target)) return std::nullopt;
  const double left = depth_through(Side::Left, mover, target);
  const double right = depth_through(Side::Right, mover, target);
  const double top = depth_through(Side::Top, mover, target);
  const double bottom = depth_through(Side::Bottom, mover, target);
  if (std::min(left, right) < std::min(top, bottom)) return left < right ? Side::Left : Side::Right;
  return top < bottom ? Side::Top : Side::Bottom;
}

std::optional<Impact> sweep(const Box& mover, Vec2 move, const Box& target) {
  if (const auto side = smallest_overlap_side(mover, target)) return Impact{0, *side, true};
  const Passage both = passage(mover, move, target);
  if (both.enter < 0 || both.enter >= std::min(both.leave, 1.0)) return std::nullopt;
  return Impact{both.enter == 0 ? 0 : both.enter, both.side};  // Never -0.
}

std::optional<Impact> entry(const Box& mover, Vec2 move, const Box& target) {
  const auto nearest = smallest_overlap_side(mover, target);
  if (!nearest) return std::nullopt;
  const Passage both = passage(mover, move, target);
  if (both.enter < -1) return Impact{0, *nearest, true};
  return Impact{1 + both.enter, both.side};
}

}  // namespace hitbox::geometry
