#include "reading/measure.hpp"

#include <catch2/catch_test_macros.hpp>

#include "reading/cell.hpp"
#include "reading/phrases.hpp"
#include "reading/runs.hpp"
#include "reading/snapshot.hpp"

namespace hitbox::reading {
namespace {

/// What the recognisers make of an expression over the ball and the brick.
std::string reading_of(const std::string& expression) {
  const auto run =
      test::ball_in_brick("def handle_collision(ball, brick):\n    return " + expression).run();
  REQUIRE_FALSE(run->error());
  const Measure measure =
      read_measure(*run->trace(), run->before(), run->trace()->steps().back().value);
  const auto name = [&](const Coordinate& place) {
    const std::string phrase = coordinate_phrase(place, run->before());
    return phrase.empty() ? (place.axis == Axis::X ? "some x" : "some y") : phrase;
  };
  if (const auto* place = std::get_if<Coordinate>(&measure)) return name(*place);
  if (const auto* span = std::get_if<Span>(&measure))
    return name(span->from) + " to " + name(span->to);
  if (std::holds_alternative<Extent>(measure)) return "extent";
  return std::holds_alternative<Plain>(measure) ? "plain" : "unknown";
}

}  // namespace

TEST_CASE("an edge is recognised however it is spelt") {
  for (const char* right : {"ball.right", "ball.x + ball.w", "ball.width + ball.left",
                            "ball.get_right()", "ball.rect.centerx + ball.w / 2",
                            "ball.center_x + 0.5 * ball.w", "max(ball.right, brick.left)"}) {
    CAPTURE(right);
    CHECK(reading_of(right) == "the ball's right edge");
  }
  CHECK(reading_of("brick.y + brick.h / 2") == "the brick's centre y");
}

TEST_CASE("a difference of coordinates is a span") {
  CHECK(reading_of("ball.x + ball.w - brick.x") ==
        "the brick's left edge to the ball's right edge");
  CHECK(reading_of("ball.x - brick.x + ball.w") ==
        "the brick's left edge to the ball's right edge");
  CHECK(reading_of("abs(ball.x - brick.x)") == "the ball's left edge to the brick's left edge");
  CHECK(reading_of("100 - ball.y") == "the ball's top edge to some y");
}

TEST_CASE("what only looks like an edge is not given its name") {
  CHECK(reading_of("ball.x + 12") == "some x");
  CHECK(reading_of("ball.x + brick.w") == "some x");
  CHECK(reading_of("ball.x + ball.h") == "unknown");
  CHECK(reading_of("ball.x - brick.y") == "unknown");
  CHECK(reading_of("ball.x + brick.x") == "unknown");
  CHECK(reading_of("ball.x * 2") == "unknown");
  CHECK(reading_of("(ball.w + brick.w) / 2") == "extent");
  CHECK(reading_of("3 + 4") == "plain");
}

TEST_CASE("the cell cursor follows the loops, and forgets the column on a new row") {
  const auto run =
      test::Trial{"shield-erosion", {"alien.x=5", "alien.y=7", "shield1.x=6", "shield1.y=6"}}.run();
  std::vector<std::pair<int, int>> visited;
  for (std::size_t step = 0; step < run->step_count(); ++step) {
    const auto cell = read_cell(*run->trace(), run->before(), step);
    if (!cell) continue;
    const std::pair place{cell->row.value(), cell->column.value_or(99)};
    if (visited.empty() || visited.back() != place) visited.push_back(place);
  }
  std::erase_if(visited, [first_of_row = 0](const auto& place) mutable {
    return place.second == 99 && std::exchange(first_of_row, place.first) == place.first;
  });
  CHECK(visited ==
        std::vector<std::pair<int, int>>{
            {1, 99}, {1, -1}, {1, 0}, {1, 1}, {1, 2}, {2, 99}, {2, -1}, {2, 0}, {2, 1}, {2, 2}});
}

TEST_CASE("lists of corners are found as polygons, and nothing else is") {
  const auto found = [](const char* expression) {
    return polygons_in(scene::evaluate(expression, {}, {}));
  };
  const geometry::Polygon triangle{{{0, 0}, {4, 0}, {0, 2.5}}};
  CHECK(found("[(0, 0), [4, 0], (0, 2.5)]") == std::vector{triangle});
  CHECK(found("[[(0, 0), (4, 0), (0, 2.5)]] * 2") == std::vector{triangle, triangle});
  CHECK(found("[(0, 0), (4, 0), (0, math.inf), 'ab', 7]").empty());
}

}  // namespace hitbox::reading
