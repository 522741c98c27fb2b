#include "geometry/sides.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/items.hpp"
#include "geometry/signs.hpp"

namespace hitbox::geometry {
namespace {

constexpr std::array<std::string_view, 4> side_names{"left", "right", "top", "bottom"};

Quotient exact_depth(Side side, const Box& mover, const Box& target) {
  switch (side) {
    case Side::Left: return {mover.right(), target.x};
    case Side::Right: return {target.right(), mover.x};
    case Side::Top: return {mover.bottom(), target.y};
    case Side::Bottom: return {target.bottom(), mover.y};
  }
  std::unreachable();
}

/// While two boxes' shadows on one axis overlap, in moves from now, and the side they meet at.
struct Passage {
  Quotient enter;
  Quotient leave;
  Side side = Side::Top;
};

/// From how far the mover is through the side that it meets, and the side that it leaves by.
Passage passage(Side side, Quotient near, Quotient far, double speed) {
  return {{near.from, near.to, speed}, {far.to, far.from, speed}, side};
}

/// Nothing if the mover is still on that axis.
std::optional<Passage> passage(const Box& mover, double move, const Box& target, Side low,
                               Side high) {
  if (move == 0) return std::nullopt;
  const Quotient through_low = exact_depth(low, mover, target);
  const Quotient through_high = exact_depth(high, mover, target);
  return move > 0 ? passage(low, through_low, through_high, move)
                  : passage(high, through_high, through_low, -move);
}

/// A time that is below 1 stays so, however it rounds. It is never -0.
double part_of_move(double time) { return time > 0 ? std::min(time, 1 - 0x1p-53) : 0; }

/// The passages of both axes. The boxes overlap from the later entry to the earlier exit: the slab
/// test of Kay and Kajiya, "Ray tracing complex scenes" (1986).
struct Passages {
  Passages(const Box& mover, Vec2 move, const Box& target)
      : x(passage(mover, move.x, target, Side::Left, Side::Right)),
        y(passage(mover, move.y, target, Side::Top, Side::Bottom)) {}

  const std::optional<Passage>& later() const { return x && (!y || x->enter > y->enter) ? x : y; }

  std::optional<Passage> x;
  std::optional<Passage> y;
};

}  // namespace

std::string_view name_of(Side side) { return side_names.at(static_cast<int>(side)); }

std::optional<Side> side_named(std::string_view name) { return find_index<Side>(side_names, name); }

std::optional<Side> smallest_overlap_side(const Box& mover, const Box& target) {
  if (!mover.overlaps(target)) return std::nullopt;
  const auto shallower = [&](Side side, Side in_a_tie) {
    return exact_depth(side, mover, target) < exact_depth(in_a_tie, mover, target) ? side
                                                                                   : in_a_tie;
  };
  return shallower(shallower(Side::Left, Side::Right), shallower(Side::Top, Side::Bottom));
}

std::optional<Impact> sweep(const Box& mover, Vec2 move, const Box& target) {
  if (const auto side = smallest_overlap_side(mover, target)) return Impact{0, *side, true};
  const bool stays_apart =
      (mover.right() <= target.x && move.x <= 0) || (target.right() <= mover.x && move.x >= 0) ||
      (mover.bottom() <= target.y && move.y <= 0) || (target.bottom() <= mover.y && move.y >= 0);
  if (stays_apart) return std::nullopt;
  // So they are closing a gap on some axis, and the later entry is not in the past.
  const Passages both(mover, move, target);
  const Passage later = both.later().value();
  if (later.enter >= Quotient{1} || (both.x && both.x->leave <= later.enter) ||
      (both.y && both.y->leave <= later.enter))
    return std::nullopt;
  return Impact{part_of_move(later.enter.rounded()), later.side};
}

std::optional<Impact> entry(const Box& mover, Vec2 move, const Box& target) {
  if (!mover.overlaps(target)) return std::nullopt;
  const Passages both(mover, move, target);
  const std::optional<Passage>& later = both.later();
  if (!later || later->enter < Quotient{-1})
    return Impact{0, *smallest_overlap_side(mover, target), true};
  return Impact{part_of_move(1 + later->enter.rounded()), later->side};
}

}  // namespace hitbox::geometry
