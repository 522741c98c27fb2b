#include "figure/blend.hpp"

#include <catch2/catch_test_macros.hpp>

namespace hitbox::figure {
namespace {

constexpr Color red{200, 0, 0, 200};

Figure with_boxes(std::initializer_list<std::pair<std::string_view, Rect>> boxes) {
  Figure made;
  for (const auto& [name, rect] : boxes) {
    made.begin_part(name);
    made.add(Box{rect, red});
  }
  return made;
}

}  // namespace

TEST_CASE("a blend pairs items by their keys, and not by their order") {
  const Figure from = with_boxes({{"gone", {9, 9, 1, 1}}, {"ball", {0, 0, 10, 10}}});
  const Figure to = with_boxes({{"ball", {20, 0, 30, 10}}, {"new", {5, 5, 1, 1}}});
  CHECK(blend(from, to, 0.25).items == std::vector<Item>{Box{{9, 9, 1, 1}, {200, 0, 0, 150}},
                                                         Box{{5, 0, 15, 10}, red},
                                                         Box{{5, 5, 1, 1}, {200, 0, 0, 50}}});
  CHECK(blend(to, to, 0.5).items == to.items);
}

TEST_CASE("a new part grows from its root") {
  Figure to;
  to.begin_part("shade", 0, Rect{10, 0, 0, 100});
  to.add(Box{{10, 0, 40, 100}, red});
  CHECK(blend({}, to, 0.5).items == std::vector<Item>{Box{{10, 0, 20, 100}, red}});
}

TEST_CASE("an emptied cell crumbles, and one that is filled does not") {
  const auto sprite = [](std::uint8_t second) {
    return Figure{.items = {Cells{{0, 0, 20, 10}, 2, 1, {1, second}, {{}, {red}}}}};
  };
  const Figure start = blend(sprite(1), sprite(0), 0);
  REQUIRE(start.items.size() == 5);
  CHECK(std::get<Box>(start.items[1]).rect.united(std::get<Box>(start.items[4]).rect) ==
        Rect{10, 0, 10, 10});
  const Rect crumb = std::get<Box>(blend(sprite(1), sprite(0), 0.8).items[1]).rect;
  CHECK(crumb.w < 2);
  CHECK(crumb.y > 5);
  CHECK(blend(sprite(0), sprite(1), 0.5).items.size() == 1);
}

}  // namespace hitbox::figure
