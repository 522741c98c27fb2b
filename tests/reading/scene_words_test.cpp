#include "reading/scene_words.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "reading/runs.hpp"

namespace hitbox::reading {

TEST_CASE("the scene's words give each body's edges, how they lie, and what the code does") {
  const Snapshot now(test::ball_in_brick().at_end());
  const SceneWords words = scene_words(now);
  CHECK(
      words.bodies.at(0).text ==
      "The ball is a box at (12, 27), 12 wide and 12 high, with velocity (6, −6). Its left is 12, "
      "right 24, top 27 and bottom 39.");
  CHECK(
      words.relations ==
      std::vector<std::string>{
          "The ball overlaps the brick. It is overlapping by 4 on x, and overlapping by 7 on y."});
  CHECK_THAT(words.effects.at(0), Catch::Matchers::ContainsSubstring("vx −6"));
  CHECK_THAT(verdict_words(now), Catch::Matchers::StartsWith("Code says: left."));
}

TEST_CASE("a hidden moment's words have the givens, and no measure or effect") {
  const auto run = test::ball_in_brick().run();
  const Snapshot hidden({run, 0, true});
  const SceneWords words = scene_words(hidden);
  CHECK(words.bodies.at(1).text == scene_words(Snapshot({run, 0})).bodies.at(1).text);
  CHECK(words.relations == std::vector<std::string>{"The middle of the ball is below and to the "
                                                    "left of the middle of the brick."});
  CHECK(words.effects.empty());
  CHECK(verdict_words(hidden) == "What the code says is hidden.");
}

TEST_CASE("gaps and touches are told on each axis") {
  const auto relation = [](const char* x, const char* y) {
    const test::Trial trial{"box-box",
                            {x, y, "a.w=4", "a.h=4", "b.x=10", "b.y=10", "b.w=6", "b.h=6"}};
    return scene_words(Snapshot(trial.at_end())).relations.at(0);
  };
  CHECK(relation("a.x=1", "a.y=19") == "a is clear of b. It is 5 to the left, and 3 below.");
  CHECK(relation("a.x=18", "a.y=4") == "a is clear of b. It is 2 to the right, and 2 above.");
  CHECK(relation("a.x=16", "a.y=9") ==
        "a only touches b. It is in line with the right edge, and overlapping by 3 on y.");
}

TEST_CASE("a sprite's pixels are told row by row, and like rows together") {
  lesson::Setup setup = lesson::open_request(lesson::Course(), {.lesson = "pixel-mask"}).setup;
  const std::vector<std::string> rows{"###.#.##", "###.#.##", "........", "...#...."};
  std::get<geometry::Sprite>(setup.scene.bodies.at(0).shape).pixels = geometry::Pixels(rows);
  CHECK(scene_words(Snapshot({judge::finished_run(setup), 0, true})).bodies.at(0).pixels ==
        std::vector<std::string>{"Lit columns in rows 0 to 1: 0 to 2, 4 and 6 to 7.",
                                 "Lit columns in row 2: none.", "Lit columns in row 3: 3."});
}

TEST_CASE("a change to one body is a move, and to two is not") {
  const auto earlier = test::ball_in_brick().run();
  test::Trial trial = test::ball_in_brick();
  trial.settings.emplace_back("ball.vx=9");
  CHECK_THAT(move_words(Snapshot(trial.at_end()), *earlier).value_or(""),
             Catch::Matchers::StartsWith("The ball now has vx 9. The ball overlaps the brick"));
  trial.settings.emplace_back("brick.x=21");
  CHECK_FALSE(move_words(Snapshot(trial.at_end()), *earlier));
}

}  // namespace hitbox::reading
