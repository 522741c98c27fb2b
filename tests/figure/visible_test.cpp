#include "figure/visible.hpp"

#include <iterator>

#include <catch2/catch_test_macros.hpp>

#include "figure/cells.hpp"
#include "figure/outline.hpp"

namespace hitbox::figure {
namespace {

constexpr Color black = Color::hex(0);
constexpr Rect view{0, 0, 100, 100};

}  // namespace

TEST_CASE("dashes keep their rhythm round corners and from far away") {
  const Stroke dashed{black, 1, 6, 4};
  CHECK(inked_chains(Chain{{0, 0}, {13, 0}, {13, 9}}, false, dashed, view) ==
        std::vector<Chain>{{{0, 0}, {6, 0}}, {{10, 0}, {13, 0}, {13, 3}}, {{13, 7}, {13, 9}}});
  const auto far = inked_chains(Chain{{-1e9 - 3, 5}, {1e9, 5}}, false, dashed, view);
  REQUIRE(far.size() == 11);
  CHECK(far[1] == Chain{{7, 5}, {13, 5}});
}

TEST_CASE("a huge circle is outlined finely only where it is seen") {
  const Disc disc{{50, 1e7 + 50}, 1e7};
  const Chain chain = outline(disc, view);
  CHECK(chain.size() < 100);
  const auto seen = inked_chains(chain, true, {black, 1}, view);
  REQUIRE(seen.size() == 1);
  for (const Vec2 point : seen[0]) CHECK(std::abs(length(point - disc.center) - disc.radius) < 0.1);
}

TEST_CASE("items out of sight are dropped, and huge ones are cut down") {
  const Figure figure{
      view.size(),
      {},
      {Box{{500, 0, 10, 10}, black}, Clip{Rect{0, 0, 20, 20}}, Box{{40, 40, 10, 10}, black}, Clip{},
       Box{{-1e12, 30, 2e12, 1e12}, black, {black, 2, 5, 5}}}};
  const VisibleItems items(figure);
  CHECK(std::ranges::distance(items) < 20);
  CHECK(view.grown(10).contains(std::get<Box>(*items.begin()->item).rect));
  CHECK(std::get<Box>(*items.begin()->item).rect.y == 30);
}

TEST_CASE("cells join up without gaps, and stand apart with them") {
  Cells cells{{0, 0, 30, 20}, 3, 2, {1, 1, 0, 1, 1, 0}, {{}, {black}}};
  CHECK(ink_areas(cells, view)[1] == std::vector<Rect>{{0, 0, 20, 20}});
  cells.gap = 2;
  CHECK(ink_areas(cells, {0, 0, 100, 10})[1] == std::vector<Rect>{{1, 1, 8, 8}, {11, 1, 8, 8}});
}

}  // namespace hitbox::figure
