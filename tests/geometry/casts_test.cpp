// Each answer is held against a plain search, which shares no code with it.

#include "geometry/casts.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

#include <catch2/catch_test_macros.hpp>

#include "geometry/contact.hpp"
#include "geometry/convex.hpp"

namespace hitbox::geometry {
namespace {

class Quarters {
 public:
  double operator()(int low, int high) {
    return low + static_cast<double>(random_() % (4 * (high - low) + 1)) / 4;
  }

 private:
  std::mt19937 random_{7};
};

/// The distance from a box is convex along a line, so its least is found by cutting off thirds.
double time_of_nearest(const auto& gap_at) {
  double low = 0;
  double high = 1;
  for (int turn = 0; turn < 80; ++turn) {
    const double third = (high - low) / 3;
    gap_at(low + third) <= gap_at(high - third) ? high -= third : low += third;
  }
  return low;
}

}  // namespace

TEST_CASE("a moving circle first meets a box where its gap first falls to its radius") {
  Quarters number;
  int met = 0;
  constexpr int tries = 4'000;
  for (int i = 0; i < tries; ++i) {
    const Circle ball{number(-12, 12), number(-12, 12), number(1, 4)};
    const Box wall{number(-5, 0), number(-5, 0), number(1, 8), number(1, 8)};
    const Vec2 move = Vec2{number(-12, 12), number(-12, 12)} - ball.center();
    const auto gap_at = [&](double time) {
      const Vec2 at = ball.center() + move * time;
      return length(at - wall.nearest(at)) - ball.r;
    };
    const double least = gap_at(time_of_nearest(gap_at));
    const auto time = first_contact(ball, move, wall);
    CAPTURE(i, least);
    if (std::abs(least) > 1e-9) REQUIRE(time.has_value() == (least < 0));
    if (!time) continue;
    ++met;
    REQUIRE((*time == 0 ? gap_at(0) <= 0 : std::abs(gap_at(*time)) < 1e-9));
    REQUIRE((*time == 0 || gap_at(*time - 1e-6) > gap_at(*time)));
  }
  CHECK((met > tries * 3 / 10 && met < tries * 7 / 10));
}

TEST_CASE("a circle that only grazes a box, or ends touching it, does not meet it") {
  const Box wall{10, 0, 5, 5};
  CHECK_FALSE(first_contact({0, -2, 2}, {30, 0}, wall));
  CHECK_FALSE(first_contact({3, -1, 5}, {8, -6}, wall));
  CHECK_FALSE(first_contact({0, 2, 2}, {8, 0}, wall));
  CHECK_FALSE(first_contact({8, 2, 2}, {-1, 0}, wall));
  CHECK(first_contact({8, 2, 2}, {1, 0}, wall) == 0);
  CHECK(first_contact({0, 2, 2}, {16, 0}, wall) == 0.5);
}

TEST_CASE("a ray's first cell is that of the first of many samples to lie in a lit one") {
  Quarters number;
  int met = 0;
  constexpr int tries = 600;
  for (int i = 0; i < tries; ++i) {
    Sprite tiles{-3, -2, Pixels(6, 5)};
    for (int cell = 0; cell < 30; ++cell) tiles.pixels.set(cell % 6, cell / 6, number(0, 2) == 0);
    const Segment ray{number(-4, 4), number(-3, 4), number(-4, 4), number(-3, 4)};
    const FirstCell found = first_cell(ray, tiles);
    if (found.grazes) continue;
    // With ends on quarters, a ray stays in any cell for over 1 / 1024 of its length.
    std::optional<Vec2> sampled;
    for (int sample = 0; sample < 2048 && !sampled; ++sample) {
      const Vec2 at = part_way(ray.start(), ray.end(), (sample + 0.5) / 2048);
      const Vec2 corner{std::floor(at.x), std::floor(at.y)};
      if (tiles.pixels.lit(static_cast<int>(corner.x) + 3, static_cast<int>(corner.y) + 2))
        sampled = corner;
    }
    CAPTURE(i);
    REQUIRE(found.corner == sampled);
    met += sampled ? 1 : 0;
  }
  CHECK(met > tries / 4);
}

TEST_CASE("a ray grazes a cell that it meets only at an edge, unless it has been stopped") {
  const Sprite tiles{0, 0, Pixels(std::vector<std::string>{".#..", "...#"})};
  CHECK(first_cell({0.5, 0.5, 1.5, 1.5}, tiles).grazes);
  CHECK(first_cell({0.5, 1, 2.5, 1}, tiles).grazes);
  CHECK(first_cell({0.5, 0.5, 1, 0.5}, tiles).grazes);
  CHECK_FALSE(first_cell({0.5, 0.5, 3, 1}, tiles).grazes);
  CHECK(first_cell({0.5, 0.5, 3, 1}, tiles).corner == Vec2{1, 0});
}

TEST_CASE("a difference holds the origin just when its polygons overlap, as deep as they do") {
  Quarters number;
  const auto any_convex = [&] {
    std::vector<Vec2> points(6);
    const Vec2 center{number(-4, 4), number(-4, 4)};
    for (Vec2& point : points) point = center + Vec2{number(-4, 4), number(-4, 4)};
    return convex_hull(points);
  };
  int met = 0;
  constexpr int tries = 1'000;
  for (int i = 0; i < tries; ++i) {
    const Polygon a = any_convex();
    const Polygon b = any_convex();
    const Polygon between = difference(a, b);
    double nearest_edge = 1e9;
    for (std::size_t index = 0; index < between.points.size(); ++index) {
      const Segment edge = between.edge(index);
      nearest_edge = std::min(nearest_edge,
                              cross(edge.start(), edge.end()) / length(edge.end() - edge.start()));
    }
    CAPTURE(i);
    REQUIRE((nearest_edge > 0) == hits(a, b));
    REQUIRE(std::abs(depth(a, b) - std::max(nearest_edge, 0.0)) < 1e-9);
    met += nearest_edge > 0 ? 1 : 0;
  }
  CHECK((met > tries * 3 / 10 && met < tries * 7 / 10));
}

TEST_CASE("a box turns clockwise about its centre, and exactly by right angles") {
  CHECK(bounds(Shape(TurnedBox{0, 0, 10, 4, 90})) == Rect{3, -3, 4, 10});
  CHECK(bounds(Shape(TurnedBox{0, 0, 10, 4, -540})) == Rect{0, 0, 10, 4});
  const TurnedBox leaning{-5, -1, 10, 2, 45};
  CHECK(hits(Point{3, 3}, leaning));
  CHECK_FALSE(hits(leaning, Point{3, -3}));
  CHECK(std::abs(bounds(Shape(leaning)).w - 6 * std::numbers::sqrt2) < 1e-12);
  CHECK(contact(TurnedBox{0, 0, 10, 4, 90}, TurnedBox{7, 0, 2, 2, 180}) == Contact::Touching);
}

}  // namespace hitbox::geometry
