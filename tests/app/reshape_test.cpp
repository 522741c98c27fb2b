#include "app/workbench/reshape.hpp"

#include <catch2/catch_test_macros.hpp>

namespace hitbox::test {
namespace {

TEST_CASE("each kind of handle changes what it holds, on whole numbers") {
  using Kind = diagram::Handle::Kind;
  const auto shape_after = [](geometry::Shape shape, const diagram::Handle& handle, Vec2 by) {
    return app::dragged({.shape = std::move(shape)}, handle, by, true).shape;
  };
  const geometry::Polygon wedge{{{0, 0}, {4, 0}, {0, 2}}};
  CHECK(shape_after(geometry::Circle{0, 0, 2}, {Kind::Radius, 0, {2, 0}}, {1.1, 4}) ==
        geometry::Shape{geometry::Circle{0, 0, 5}});
  CHECK(shape_after(geometry::Segment{0, 0, 5, 5},
                    {.kind = Kind::Vertex, .position = {5, 5}, .vertex = 1},
                    {0.9, -2.2}) == geometry::Shape{geometry::Segment{0, 0, 6, 3}});
  CHECK(shape_after(wedge, {Kind::Rotate, 0, {10, 0}}, {-9.8, 10}) ==
        geometry::Shape{geometry::Polygon{{{0, 0}, {0, 4}, {-2, 0}}}});
  const diagram::Handle tail{
      .kind = Kind::Velocity, .position = {8, 10}, .anchor = {10, 10}, .gain = -2};
  CHECK(app::dragged({}, tail, {-4, 4.2}, true).velocity == Vec2{3, -2});
}

}  // namespace
TEST_CASE("a drag lands on the lesson's grain, and turns a turned box by its angle") {
  const scene::Body ray{"ray", "", geometry::Segment{0.5, 0.5, 4, 4}};
  CHECK(app::dragged(ray, {}, {0.3, 0.9}, true, 0.25).shape ==
        geometry::Shape(geometry::Segment{0.75, 1.5, 4.25, 5}));
  const scene::Body car{"car", "", geometry::TurnedBox{-5, -2, 10, 4, 170}};
  const diagram::Handle handle{.kind = diagram::Handle::Kind::Rotate, .position = {10, 0}};
  CHECK(app::dragged(car, handle, {0, 9.5}, true).shape ==
        geometry::Shape(geometry::TurnedBox{-5, -2, 10, 4, -145}));
}

}  // namespace hitbox::test
