#include "geometry/contact.hpp"

#include <algorithm>
#include <cmath>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "geometry/judge.hpp"
#include "geometry/pieces.hpp"
#include "geometry/region.hpp"

namespace hitbox::geometry {

TEST_CASE("every pair of shapes agrees, in either order, with a judge that works otherwise") {
  const int first = GENERATE(range(0, 6));
  const int second = GENERATE_COPY(range(first, 6));
  CAPTURE(shape_names.at(first), shape_names.at(second));
  constexpr int tries = 1500;
  judge::RandomShapes shapes(first * 6 + second);
  int hit = 0;
  int touching = 0;
  for (int i = 0; i < tries; ++i) {
    const Shape a = shapes.next(static_cast<ShapeKind>(first));
    const Shape b = shapes.near(static_cast<ShapeKind>(second), a);
    const Contact wanted = judge::contact(a, b);
    if (contact(a, b) != wanted || contact(b, a) != wanted) FAIL("they differ at try " << i);
    hit += wanted == Contact::Overlapping;
    touching += wanted == Contact::Touching;
  }
  CHECK(hit > tries / 5);
  CHECK(hit < tries * 9 / 10);
  if (judge::has_area(static_cast<ShapeKind>(first)) &&
      judge::has_area(static_cast<ShapeKind>(second))) {
    CHECK(touching > 10);
  }
}

TEST_CASE("a box owns its left and top edges for a point, and all four for a segment") {
  const Box box{0, 0, 16, 16};
  CHECK(contact(Point{0, 0}, box) == Contact::Overlapping);
  CHECK(contact(Point{15.75, 3}, box) == Contact::Overlapping);
  CHECK(contact(Point{16, 3}, box) == Contact::Touching);
  CHECK(contact(Segment{3, 16, 3, 16}, box) == Contact::Touching);
  CHECK(contact(Segment{16, -5, 16, 30}, box) == Contact::Overlapping);
}

TEST_CASE("a tangent is exact even where its squares need more digits than a double has") {
  // The line runs along (3, 4), and the centre is 199,999 steps of (4, -3) away from it.
  const Segment line{-599'997, -799'996, 599'991, 799'988};
  const Circle circle{799'996, -599'997, 999'995};
  CHECK(hits(line, circle));
  CHECK_FALSE(hits(line, Circle{circle.x, circle.y, circle.r - 1}));
  const Polygon triangle{{line.start(), line.end(), {-900'000, 900'000}}};
  CHECK(contact(triangle, circle) == Contact::Touching);
}

TEST_CASE("a shape in the notch of a concave polygon misses it") {
  const Polygon cup{{{0, 0}, {2, 0}, {2, 8}, {8, 8}, {8, 0}, {10, 0}, {10, 10}, {0, 10}}};
  CHECK(contact(Box{3, 1, 4, 4}, cup) == Contact::Apart);
  CHECK(contact(Box{2, 0, 6, 8}, cup) == Contact::Touching);
  CHECK(contact(Circle{5, 3, 3}, cup) == Contact::Touching);
  CHECK(contact(cup, cup) == Contact::Overlapping);
}

TEST_CASE("contacts among many shapes are those of testing every pair") {
  judge::RandomShapes random(7);
  std::vector<Shape> shapes;
  std::vector<const Shape*> pointers;
  shapes.reserve(90);
  for (int i = 0; i < 90; ++i) {
    shapes.push_back(moved(random.next(static_cast<ShapeKind>(i % 6)), {i % 7 * 4.0, i % 5 * 4.0}));
    pointers.push_back(&shapes.back());
  }
  std::vector<PairContact> wanted;
  for (std::size_t a = 0; a < shapes.size(); ++a) {
    for (std::size_t b = a + 1; b < shapes.size(); ++b) {
      const Contact how = contact(shapes[a], shapes[b]);
      if (how != Contact::Apart) wanted.push_back({a, b, how});
    }
  }
  CHECK(wanted.size() > 20);
  CHECK(contacts_among(pointers) == wanted);
  CHECK(contacts_among(pointers, 5).size() == 5);
}

TEST_CASE("a polygon's pieces are convex, and have its area between them") {
  judge::RandomShapes random(11);
  int concave = 0;
  for (int i = 0; i < 2000; ++i) {
    const auto polygon = std::get<Polygon>(random.next(ShapeKind::Polygon));
    double area = 0;
    for (const Polygon& piece : convex_pieces(polygon)) {
      if (!is_convex(piece) || signed_area(piece) <= 0) FAIL("a bad piece at try " << i);
      area += signed_area(piece);
    }
    if (area != std::abs(signed_area(polygon))) FAIL("the wrong area at try " << i);
    concave += !is_convex(polygon);
  }
  CHECK(concave > 500);
}

TEST_CASE("two combs of a thousand corners interlock, touch and overlap") {
  const auto comb = [](double left, double spine, double tips) {
    const double root = spine < tips ? spine + 1 : spine - 1;
    Polygon polygon{{{left, spine}}};
    for (int tooth = 0; tooth < 249; ++tooth) {
      const double x = left + 4 * tooth;
      polygon.points.insert(polygon.points.end(),
                            {{x, tips}, {x + 1, tips}, {x + 1, root}, {x + 4, root}});
    }
    polygon.points.push_back({left + 4 * 249, spine});
    return polygon;
  };
  Polygon upper = comb(0, 0, 10);
  CHECK(is_simple(upper));
  CHECK(contact(upper, comb(2, 12, 2)) == Contact::Apart);
  CHECK(contact(upper, comb(1, 12, 2)) == Contact::Touching);
  double shared = 0;
  for (const Polygon& piece : shared_region(upper, comb(0.5, 12, 2)).areas)
    shared += signed_area(piece);
  CHECK(std::abs(shared - 249 * 0.5 * 8) < 1e-6);
  upper.points[502].x += 3;
  CHECK_FALSE(is_simple(upper));
}

TEST_CASE("an outline that crosses, touches or retraces itself is not simple") {
  CHECK(is_simple({{{0, 0}, {2, 0}, {4, 0}, {0, 4}}}));
  CHECK_FALSE(is_simple({{{0, 0}, {4, 4}, {4, 0}, {0, 4}}}));
  CHECK_FALSE(is_simple({{{0, 0}, {4, 0}, {4, 4}, {2, 0}, {0, 4}}}));
  CHECK_FALSE(is_simple({{{0, 0}, {2, 0}, {4, 0}}}));
  CHECK_FALSE(is_simple({{{0, 0}, {0, 0}, {4, 0}, {0, 4}}}));
}

TEST_CASE("the shared region holds just the points that are in both shapes") {
  constexpr std::array kinds{ShapeKind::Box, ShapeKind::Circle, ShapeKind::Polygon,
                             ShapeKind::Sprite};
  judge::RandomShapes random(3);
  int inside = 0;
  for (int i = 0; i < 160; ++i) {
    const Shape a = random.next(kinds.at(i % 4));
    const Shape b = random.near(kinds.at(i / 4 % 4), a);
    const Region region = shared_region(a, b);
    for (int cell = 0; cell < 144; ++cell) {
      // Just off the middle of a cell, so as to be on no edge.
      const Point point{cell % 12 - 6 + 0.5001, std::floor(cell / 12.0) - 6 + 0.50023};
      const auto pieces = std::ranges::count_if(
          region.areas, [&](const Polygon& piece) { return hits(point, piece); });
      if (pieces != (hits(point, a) && hits(point, b) ? 1 : 0))
        FAIL("try " << i << ", cell " << cell);
      inside += static_cast<int>(pieces);
    }
  }
  CHECK(inside > 300);
}

TEST_CASE("what a segment shares is a stretch of it") {
  using Lines = std::vector<Segment>;
  const Segment line{-8, 2, 8, 2};
  CHECK(shared_region(line, Box{0, 0, 4, 4}).lines == Lines{{0, 2, 4, 2}});
  CHECK(shared_region(Circle{0, 2, 4}, line).lines == Lines{{-4, 2, 4, 2}});
  CHECK(shared_region(line, Segment{4, 0, 4, 9}).lines == Lines{{4, 2, 4, 2}});
  CHECK(shared_region(line, Segment{4, 2, 20, 2}).lines == Lines{{4, 2, 8, 2}});
  CHECK(shared_region(line, Point{0, 2}).lines == Lines{{0, 2, 0, 2}});
  CHECK(shared_region(line, Point{0, 3}).empty());
}

TEST_CASE("copies of pixels share storage until one is written") {
  const Pixels original(std::vector<std::string>{"##", ".#"});
  Pixels copy = original;
  copy.set(0, 0, true);
  CHECK(copy.cells().data() == original.cells().data());
  copy.set(0, 0, false);
  CHECK(copy.text() == std::vector<std::string>{".#", ".#"});
  CHECK(original.lit_count() == 3);
}

}  // namespace hitbox::geometry
