#include "reading/key_steps.hpp"

#include <catch2/catch_test_macros.hpp>
#include <fmt/ranges.h>

#include "base/items.hpp"
#include "reading/contest.hpp"
#include "reading/deciding_step.hpp"
#include "reading/narration.hpp"
#include "reading/runs.hpp"

namespace hitbox::reading {
namespace {

std::string key_names(const test::Trial& trial) {
  return fmt::format("{}", fmt::join(transformed(key_steps(*trial.run()), &KeyStep::name), " "));
}

std::string deciding_sentence(const test::Trial& trial) {
  return sentence(trial.at(deciding_step(*trial.run())));
}

}  // namespace

TEST_CASE("key steps are those that a teacher would stop at") {
  CHECK(key_names(test::ball_in_brick()) == "overlaps? left right top bottom compare result");
  CHECK(key_names({"point-box"}) == "left_ok right_ok top_ok bottom_ok result");
  CHECK(key_names({"coins"}) == "coin1 coin2 coin3 coin4 result");
}

TEST_CASE("a learner's own code has key steps and a contest, under its own names") {
  const test::Trial trial = test::ball_in_brick(R"(def handle_collision(ball, brick):
    w = ball.x + ball.w - brick.x
    e = brick.x + brick.w - ball.x
    n = ball.y + ball.h - brick.y
    spare = ball.x - ball.y
    if min([w, e, n]) == w:
        return "left"
)");
  CHECK(key_names(trial) == "w e n spare compare result");
  CHECK(contestants(*trial.run()) == std::vector<std::string>{"w", "e", "n"});
  CHECK(contestants(*test::Trial{"box-box"}.run()).empty());
}

TEST_CASE("where an overlay draws a function's calls, each call is a key step") {
  CHECK(key_names({"ray-grid"}) == "cell 1 cell 2 cell 3 cell 4 cell 5 cell 6 cell 7 result");
  const auto tree = test::Trial{"trees"}.run();
  CHECK(sentence({tree, key_steps(*tree).front().step}) ==
        "This square is crowded, so it is cut into quarters at (32, 32).");
}

TEST_CASE("any page's run has its key steps in order, and never too many") {
  const lesson::Course course;
  for (const lesson::LessonPointer& lesson : course.lessons()) {
    for (std::size_t page = 0; page < lesson->pages.size(); ++page) {
      CAPTURE(lesson->id, page);
      const auto run = judge::finished_run(lesson::Setup::of_page(course, lesson, page));
      const auto steps = transformed(key_steps(*run), &KeyStep::step);
      REQUIRE(steps.size() >= 2);
      CHECK(steps.size() <= most_key_steps);
      CHECK(std::ranges::adjacent_find(steps, std::greater_equal()) == steps.end());
      CHECK(steps.back() == run->step_count());
    }
  }
}

TEST_CASE("the deciding step is about the body in question, and not the last one tested") {
  CHECK(deciding_sentence({"coins"}).contains("coin1"));
  CHECK(deciding_sentence(test::ball_in_brick()) == "Is left (4) less than right (50)? Yes.");
  CHECK(deciding_sentence({"shield-erosion", {"alien.x=6", "alien.y=5"}}) ==
        "Is shield1's pixel in row 1, column 2 lit? Yes.");
}

TEST_CASE("a rounded number says what it was") {
  const test::Trial trial{"point-box",
                          {"bullet.x=-4"},
                          {},
                          "def hits(bullet, alien):\n col = int(bullet.x / 16)\n return False"};
  CHECK(sentence(trial.at(2)) == "col is set to 0: it was −0.25 before it was rounded.");
  CHECK(step_caption(Snapshot(trial.at(2))) == "col = 0, from −0.25");
}

}  // namespace hitbox::reading
