#include "judge/judge.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <fmt/format.h>

#include "judge/run.hpp"
#include "lesson/lesson_helpers.hpp"
#include "reading/narration.hpp"
#include "reading/runs.hpp"
#include "support/paths.hpp"

namespace hitbox::judge {
namespace {

std::shared_ptr<const Run> judged(const std::string& lesson, std::vector<scene::Body> bodies,
                                  const std::string& code) {
  const lesson::Course course;
  lesson::Setup setup = lesson::Setup::of_lesson(course, course.open(lesson));
  setup.scene.bodies = std::move(bodies);
  if (!code.empty()) setup.edited = script::Source{"mine.py", code};
  return finished_run(setup);
}

std::string remark_of(const std::shared_ptr<const Run>& run) {
  return reading::verdict({run, run->step_count()}).remark;
}

Ruling on_the_rim(Vec2 point, double radius, std::string_view test) {
  return judged(
             "point-circle",
             {{"point", "", geometry::Point{point.x, point.y}},
              {"circle", "", geometry::Circle{0, 0, radius}}},
             fmt::format("import math\ndef hits(p, c):\n  x, y = p.x - c.x, p.y - c.y\n  return {}",
                         test))
      ->ruling();
}

/// The ball has just moved by (6, 6). `response` is what the code does on a hit.
std::shared_ptr<const Run> bounce(Vec2 ball, std::string_view response) {
  return judged(
      "bounce-side",
      {{"ball", "", Rect{ball.x, ball.y, 12, 12}, {6, 6}}, {"brick", "", Rect{0, 0, 42, 20}}},
      fmt::format("def f(ball, brick):\n  brick.alive = False\n  {}", response));
}

}  // namespace

TEST_CASE("only rounding is too close to call, and an exact slip on the same spot is not") {
  // In CPython, (5 / 13) ** 2 + (12 / 13) ** 2 is 1.0000000000000002.
  const std::string scaled = "(x / c.r) ** 2 + (y / c.r) ** 2";
  CHECK(on_the_rim({5, 12}, 13, scaled + " <= 1") == Ruling::TooClose);
  CHECK(on_the_rim({13, 0}, 13, scaled + " < 1") == Ruling::WrongResult);
  CHECK(on_the_rim({5, 12}, 13, "x * x + y * y < c.r * c.r") == Ruling::WrongResult);
  CHECK(on_the_rim({5, 12}, 13, "math.hypot(x, y) < c.r") == Ruling::WrongResult);
  // Rounded numbers that are far from deciding anything excuse nothing.
  CHECK(on_the_rim({5, 12}, 13, "x / 3 < 100 and x**2 + y**2 < 169") == Ruling::WrongResult);
  // Nor does a close call excuse code that is wrong all round it.
  CHECK(on_the_rim({1, 1}, 13, "0.1 + 0.2 == 0.3") == Ruling::WrongResult);
}

TEST_CASE("the stage says when it is too close to call") {
  // The nearest doubles to 0.3 and 0.4 are further from the centre than 0.5, but not once squared.
  const auto run = judged(
      "point-circle",
      {{"point", "", geometry::Point{0.3, 0.4}}, {"circle", "", geometry::Circle{0, 0, 0.5}}}, "");
  CHECK(run->result() != run->truth().answer);
  CHECK(run->agrees());
  CHECK(remark_of(run).starts_with("Too close to call"));
}

TEST_CASE("either side of a tie is right, with its own effects") {
  CHECK(bounce({-9, -9}, "ball.vy = -6; return 'top'")->ruling() == Ruling::Right);
  const auto other = bounce({-9, -9}, "ball.vx = -6; return 'left'");
  CHECK(other->ruling() == Ruling::Tie);
  CHECK(remark_of(other) == "It is a tie: top is just as right.");
  CHECK_FALSE(bounce({-9, -9}, "ball.vy = -6; return 'left'")->agrees());
  CHECK_FALSE(bounce({-9, -9}, "return 'right'")->agrees());
  CHECK_FALSE(bounce({-8.99, -9}, "ball.vx = -6; return 'left'")->agrees());
  // Touching is a miss, however close it is to a hit.
  CHECK_FALSE(bounce({-12, 0}, "ball.vx = -6; return 'left'")->agrees());
}

TEST_CASE("a bounce may push the ball just out through its side, and nowhere else") {
  const auto [move, is_right] =
      GENERATE(table<std::string, bool>({{"ball.right = brick.left", true},
                                         {"ball.right = brick.left - 1", true},
                                         {"ball.right = brick.left - 9", false},
                                         {"ball.x -= 1", false},
                                         {"ball.left = brick.right", false},
                                         {"ball.bottom = brick.top", false},
                                         {"brick.left = ball.right", false},
                                         {"ball.w = 9", false}}));
  CAPTURE(move);
  CHECK(bounce({-9, 4}, move + "; ball.vx = -6; return 'left'")->agrees() == is_right);
}

TEST_CASE("a lesson can set a tolerance, and can leave code unjudged") {
  const lesson::DraftLesson draft;
  draft.replace("lesson.toml", "truth = \"hit\"", "truth = \"none\"");
  test::write_file(draft.path() / "rules/by-distance.py",
                   "import math\ndef hits(a, b): return math.pi * b.r");
  const auto agrees = [&](std::string_view pi) {
    lesson::Setup setup = lesson::Setup::of_lesson({}, draft.open());
    setup.edited = script::Source{"mine.py", fmt::format("def hits(a, b): return {} * b.r", pi)};
    return finished_run(setup)->agrees();
  };
  CHECK_FALSE(agrees("3.14159"));
  draft.replace("lesson.toml", "truth = \"none\"", "truth = \"none\"\ntolerance = 0.0001");
  CHECK(agrees("3.14159"));
  CHECK_FALSE(agrees("3.14"));
  draft.replace("lesson.toml", "tolerance = 0.0001", "judged = false");
  CHECK(agrees("3"));
}

TEST_CASE("code that does anything at all in the sandbox is not judged") {
  const auto run = judged("sandbox", {{"box", "bodies", Rect{0, 0, 4, 4}}},
                          "def experiment(bodies):\n  bodies[0].y = 9\n  return 'moved'");
  CHECK(run->agrees());
  CHECK(remark_of(run).empty());
}

TEST_CASE("an author's own test lines run if they can, and never stop their function") {
  const auto run_with = [](std::string_view before, std::string_view after) {
    return judged(
        "box-box", {{"a", "", Rect{0, 0, 4, 4}}, {"b", "", Rect{9, 0, 4, 4}}},
        fmt::format("{}\ndef f(a, b):\n  return a.x > GAPS[0] + EDGE\n{}", before, after));
  };
  const std::string constants = "WIDE = 5\nEDGE = WIDE * 2\nGAPS = []\nGAPS.append(1)";
  CHECK(run_with(constants, "a = Box(1, 2, 3, 4)\nprint(f(a, a))")->agrees());
  CHECK(run_with(constants, "while True:\n  print(f)")->agrees());
  CHECK(run_with(constants, "print(f is None)")->outcome().output == "False\n");
  // A line that only slipped out of its function, or that the function needs, still fails.
  CHECK(run_with(constants, "a.vx = 0")->error().value().place().line == 7);
  CHECK(run_with("EDGE = wide\nGAPS = [1]", "print(f(1, 2))")->error().value().place().line == 1);
}

TEST_CASE("no code is at fault where geometry leaves the answer open") {
  const auto agrees = [](const char* level) {
    return test::Trial{"ray-grid",
                       {"ray.x=0.5", "ray.x2=7.5", fmt::format("ray.y={}", level),
                        fmt::format("ray.y2={}", level)},
                       {},
                       "def cast(ray, tiles):\n return None"}
        .run()
        ->agrees();
  };
  CHECK(agrees("3"));  // Along the bottom edge of a tile.
  CHECK_FALSE(agrees("2.75"));
}

}  // namespace hitbox::judge
