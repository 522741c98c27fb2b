#include "geometry/sides.hpp"

#include <algorithm>

#include <catch2/catch_test_macros.hpp>

#include "geometry/judge.hpp"

namespace hitbox::geometry {
namespace {

/// Speeds are at most 6, so boxes scaled by this begin to overlap only at a whole tick.
constexpr int ticks = 60;

/// The impact found by moving in tiny steps.
std::optional<Impact> impact_by_stepping(const Box& mover, Vec2 move, const Box& target) {
  const auto scaled = [](const Box& box) {
    return Box{box.x * ticks, box.y * ticks, box.w * ticks, box.h * ticks};
  };
  const Box wall = scaled(target);
  for (int tick = 0; tick < ticks; ++tick) {
    if (!scaled(mover).moved(move * (tick + 0.5)).overlaps(wall)) continue;
    const Box at = scaled(mover).moved(move * tick);
    const Side side = at.bottom() == wall.y   ? Side::Top
                      : at.y == wall.bottom() ? Side::Bottom
                      : at.right() == wall.x  ? Side::Left
                                              : Side::Right;
    return Impact{static_cast<double>(tick) / ticks, side};
  }
  return std::nullopt;
}

}  // namespace

TEST_CASE("a sweep finds the time and side that stepping finds") {
  judge::RandomShapes random(5);
  int impacts = 0;
  int misses = 0;
  for (int i = 0; i < 6000; ++i) {
    const auto mover = std::get<Box>(random.next(ShapeKind::Box));
    const auto target = std::get<Box>(random.next(ShapeKind::Box));
    const Vec2 move{random.number(-6, 6), random.number(-6, 6)};
    if (mover.overlaps(target)) continue;
    const auto wanted = impact_by_stepping(mover, move, target);
    const auto swept = sweep(mover, move, target);
    const auto entered = entry(mover.moved(move), move, target);
    ++(wanted ? impacts : misses);
    if (swept.has_value() != wanted.has_value()) FAIL("hit or miss at try " << i);
    if (swept && (swept->side != wanted->side || swept->time != wanted->time)) FAIL("try " << i);
    if (entered && (entered->side != wanted->side || entered->began_inside)) FAIL("entry " << i);
  }
  CHECK(std::min(impacts, misses) > 400);
}

TEST_CASE("ties in the smallest overlap go to right, to bottom, and to top or bottom") {
  const Box brick{0, 0, 10, 30};
  CHECK(smallest_overlap_side({3, 12, 4, 4}, brick) == Side::Right);
  CHECK(smallest_overlap_side({3, 3, 4, 4}, {0, 0, 10, 10}) == Side::Bottom);
  CHECK(smallest_overlap_side({-2, -2, 4, 4}, brick) == Side::Top);
  CHECK(smallest_overlap_side({-3, -2, 4, 4}, brick) == Side::Left);
  CHECK_FALSE(smallest_overlap_side({-4, 0, 4, 4}, brick));
}

TEST_CASE("a box that was inside before it moved has no entry side") {
  const Box brick{0, 0, 20, 10};
  const auto inside = entry({-1, 4, 4, 4}, {1, 0}, brick);
  CHECK(inside->began_inside);
  CHECK(inside->side == Side::Left);
  CHECK_FALSE(entry({-1, 4, 4, 4}, {3, 0}, brick)->began_inside);
  CHECK(sweep({-1, 4, 4, 4}, {0, 0}, brick)->began_inside);
}

}  // namespace hitbox::geometry
