#include "lesson/tasks/marker.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "lesson/lesson_helpers.hpp"
#include "lesson/tasks/class_marks.hpp"
#include "lesson/tasks/diagnosis.hpp"

namespace hitbox::lesson {
namespace {

Setup write_task(std::string_view lesson_id, std::string_view task_id = {}) {
  const Course course;
  const LessonPointer lesson = course.find(lesson_id);
  return Setup::of_page(course, lesson, page_to_mark(*lesson, task_id));
}

Marker marker_for(const Setup& setup) { return {setup.course, setup.lesson, *setup.page_index}; }

Mark mark_of(std::string_view lesson_id, std::string code, std::string_view task_id = {}) {
  return marker_for(write_task(lesson_id, task_id)).mark_now({"mine.py", std::move(code)});
}

}  // namespace

TEST_CASE("every rule that is not exact fails, in a small scene that shows it") {
  const Course course;
  const LessonPointer lesson = course.find(GENERATE(from_range(Course::ids())));
  for (std::size_t page = 0; page < lesson->pages.size(); ++page) {
    const std::optional<Task>& task = lesson->pages[page].task;
    if (!task || task->kind != TaskKind::Write) continue;
    Setup setup = Setup::of_page(course, lesson, page);
    Marker marker = marker_for(setup);
    for (const Rule& rule : lesson->rules) {
      if (rule.kind == RuleKind::Exact || rule.id == task->against ||
          rule.function != task->function || rule.parameters != task->parameters) {
        continue;
      }
      const Mark& mark = marker.mark_now(rule.code);
      CAPTURE(lesson->id, rule.id, mark.sentence);
      REQUIRE(mark.scene);
      CAPTURE(scene_summary(*mark.scene));
      CHECK_FALSE(mark.passed());
      CHECK(mark.scene->bodies.size() <= 4);
      for (const scene::Body& body : mark.scene->bodies) {
        for (const std::string_view field : number_fields(body)) {
          const double value = *read_number(body, field);
          if (value != std::round(value) || std::abs(value) > 64)
            FAIL_CHECK(field << " is not plain");
        }
      }
      setup.edited = rule.code;
      setup.scene = *mark.scene;
      CHECK(mark.step <= finished_run(setup)->step_count());
    }
  }
}

TEST_CASE("a failure comes with its cause and the line to look at") {
  const Mark touch = mark_of("box-box", R"(def check_for_collision(a, b):
    if a.right <= b.left or b.right <= a.left: return False
    if a.bottom < b.top: return False
    return b.bottom > a.top
)");
  CHECK(touch.sentence ==
        "Your code gives True, but here it should give False. They only touch, and touching is not "
        "a hit.");
  CHECK(touch.line == 3);

  const Mark moved = mark_of("point-box", R"(def hits(p, b):
    p.x -= b.x
    return 0 <= p.x < b.w and b.top <= p.y < b.bottom
)");
  CHECK_THAT(moved.sentence, Catch::Matchers::ContainsSubstring("bullet.x ends as"));
  CHECK(moved.line == 2);

  CHECK(
      mark_of("point-box", "def hits(p, b):\n  print(True)").sentence.contains("without a return"));
  CHECK(mark_of("point-box", "def hits(p, b):\n  return p.x / 0").line == 2);
  CHECK(mark_of("point-box", "def hits(p, b):\n  while True: pass").grade == Grade::OverLimit);
}

TEST_CASE("a margin of a tenth fails, in as coarse a scene as can show it") {
  const Mark mark = mark_of("box-box", R"(def check_for_collision(a, b):
    return a.right > b.left + 0.1 and b.right > a.left and a.bottom > b.top and b.bottom > a.top
)");
  REQUIRE(mark.grade == Grade::Wrong);
  CAPTURE(scene_summary(*mark.scene));
  CHECK(bounds(mark.scene->bodies[0].shape).right() - bounds(mark.scene->bodies[1].shape).x ==
        1.0 / 16);
}

TEST_CASE("an answer cannot import the function being marked, even by way of another lesson") {
  for (const std::string line :
       {"import box_box as other", "import coins as other", "import bounce_side as other"}) {
    const Mark mark =
        mark_of("box-box",
                line + "\ndef check_for_collision(a, b): return other.check_for_collision(a, b)");
    CHECK(mark.grade == Grade::Failed);
    CHECK_THAT(mark.sentence, Catch::Matchers::ContainsSubstring("cannot import"));
  }
}

TEST_CASE("the coins lab is three tasks in one class, each marked by itself") {
  const Course course;
  const LessonPointer lesson = course.find("coins");
  const std::array<std::string, 3> parts{R"(
    def check_for_collision(self, a, b):
        return b.right > a.left and b.left < a.right and b.bottom > a.top and b.top < a.bottom
)",
                                         R"(
    def check_for_collision_list(self, tank, coins):
        return [coin for coin in coins if self.check_for_collision(tank, coin)]
)",
                                         R"(
    def on_update(self, tank, coins):
        for coin in self.check_for_collision_list(tank, coins):
            coins.remove(coin)
        return "Coins: " + str(len(coins))
)"};
  std::string code = "class Game:\n    pass\n";
  std::size_t written = 0;
  for (std::size_t page = 0; page < lesson->pages.size(); ++page) {
    const std::optional<Task>& task = lesson->pages[page].task;
    if (!task || task->kind != TaskKind::Write) continue;
    Marker marker(course, lesson, page);
    CHECK_FALSE(marker.mark_now({"lab.py", code}).passed());
    code += parts.at(written++);
    CHECK(marker.mark_now({"lab.py", code}).passed());
  }
  CHECK(written == 3);

  const std::string removal = "coins.remove(coin)";
  code.replace(code.find(removal), removal.size(), "coins = [c for c in coins if c != coin]");
  CHECK_THAT(Marker(course, lesson, page_to_mark(*lesson, "lab-update"))
                 .mark_now({"lab.py", code})
                 .sentence,
             Catch::Matchers::ContainsSubstring("is still in the list"));
}

TEST_CASE("the lab's second part must call its first") {
  const Mark mark = mark_of("coins", R"(class Game:
    def check_for_collision(self, a, b): return False
    def check_for_collision_list(self, t, coins):
        return [c for c in coins if c.right > t.x and c.x < t.right and c.bottom > t.y and c.y < t.bottom]
)");
  CHECK_THAT(mark.sentence, Catch::Matchers::EndsWith("by calling your check_for_collision."));
}

TEST_CASE("a wrong answer that compares an x with a y is told so, at that line") {
  const Mark mark = mark_of("point-box", R"(def hits(p, b):
    if p.y < b.left: return False
    return b.left <= p.x < b.right and p.y < b.bottom
)");
  CHECK_THAT(mark.sentence, Catch::Matchers::EndsWith("It compares an x with a y."));
  CHECK(mark.line == 2);
}

TEST_CASE("a beginner's slip is named") {
  const auto [lesson_id, code, ending] = GENERATE(table<std::string, std::string, std::string>({
      {"point-box", "def hits(p, b): return str(b.x <= p.x < b.right and b.y <= p.y < b.bottom)",
       ". Leave out the quotes."},
      {"point-box", "def hits(p, b): print('hit')", "`return` gives it back."},
      {"point-box", "def hits(alien, bullet): return alien.x < bullet.x", "order (bullet, alien)."},
      {"point-box", "def hits(p, b): return b.x <= p.x < b.right and b.y < p.y < b.bottom",
       ". The bullet's y equals the alien's top edge, and that edge counts as inside."},
      {"point-box", "def hits(p, b): return b.x <= p.x <= b.right - 1 and b.y <= p.y < b.bottom",
       "need not be a whole number."},
      {"point-circle", "def hits(p, c): return (p.x - c.x)^2 + (p.y - c.y)^2 <= c.r^2",
       "write `** 2`."},
      {"shield-erosion", "def erode(alien, shield): return shield.w",
       "so `erode` was run in its place."},
      {"brick-center", "def collision_detection(ball, bricks):\n  ball.vy == -ball.vy\n  return []",
       "to set a value, write `=`."},
      // With no slip to name, none is guessed at.
      {"box-box", "def check_for_collision(a, b): return a.right > b.left and b.right > a.left",
       "here it should give False."},
  }));
  CHECK_THAT(mark_of(lesson_id, code).sentence, Catch::Matchers::EndsWith(ending));
}

TEST_CASE("marking goes in slices") {
  const Setup setup = write_task("box-box");
  Marker marker = marker_for(setup);
  marker.start(setup.rule().code);
  int slices = 1;
  for (double done = 0; !marker.advance(100'000); done = marker.progress(), ++slices) {
    if (marker.progress() < done) FAIL("the progress went back");
  }
  CHECK(slices > 20);
  CHECK(marker.mark().passed());
}

}  // namespace hitbox::lesson
