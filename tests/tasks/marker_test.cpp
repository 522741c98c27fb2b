#include "tasks/marking/marker.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fmt/format.h>

#include "lesson/lesson_helpers.hpp"
#include "support/paths.hpp"
#include "tasks/class_marks.hpp"
#include "tasks/marking/diagnosis.hpp"

namespace hitbox::tasks {
namespace {

lesson::Setup write_task(std::string_view lesson_id, std::string_view task_id = {}) {
  const lesson::Course course{test::disk()};
  const lesson::LessonPointer lesson = course.find(lesson_id);
  return lesson::Setup::of_page(course, lesson, page_to_mark(*lesson, task_id));
}

Marker marker_for(const lesson::Setup& setup) {
  return {setup.course, setup.lesson, *setup.page_index};
}

Mark mark_of(std::string_view lesson_id, std::string code, std::string_view task_id = {}) {
  return marker_for(write_task(lesson_id, task_id)).mark_now({"mine.py", std::move(code)});
}

}  // namespace

TEST_CASE("every rule that is not exact fails, in a small scene that shows it") {
  const lesson::Course course{test::disk()};
  const lesson::LessonPointer lesson = course.find(GENERATE(from_range(lesson::Course::ids())));
  for (std::size_t page = 0; page < lesson->pages.size(); ++page) {
    const std::optional<lesson::Task>& task = lesson->pages[page].task;
    if (!task || task->kind != lesson::TaskKind::Write) continue;
    lesson::Setup setup = lesson::Setup::of_page(course, lesson, page);
    Marker marker = marker_for(setup);
    const std::size_t own_bodies = std::min<std::size_t>(setup.scene.bodies.size(), 12);
    for (const lesson::Rule& rule : lesson->rules) {
      if (rule.kind == lesson::RuleKind::Exact || rule.id == task->against ||
          rule.function != task->function || rule.parameters != task->parameters) {
        continue;
      }
      const Mark& mark = marker.mark_now(rule.code);
      CAPTURE(lesson->id, rule.id, mark.sentence);
      REQUIRE(mark.scene);
      CAPTURE(scene_summary(*mark.scene));
      CHECK_FALSE(mark.passed());
      CHECK(mark.scene->bodies.size() <= std::max<std::size_t>(4, own_bodies));
      for (const lesson::Argument& argument : arguments_for(task->parameters, *mark.scene)) {
        CHECK_FALSE(argument.bodies.empty());
      }
      for (const scene::Body& body : mark.scene->bodies) {
        for (const std::string_view field : number_fields(body)) {
          const double value = *read_number(body, field);
          if (std::fmod(value, lesson->snap) != 0 || std::abs(value) > 256)
            FAIL_CHECK(field << " is not plain");
        }
      }
      setup.edited = rule.code;
      setup.scene = *mark.scene;
      CHECK(mark.step <= judge::finished_run(setup)->step_count());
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
        "Your code gives True, but here it should give False. They are only touching, which is "
        "a miss.");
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
  const lesson::Course course{test::disk()};
  const lesson::LessonPointer lesson = course.find("coins");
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
    const std::optional<lesson::Task>& task = lesson->pages[page].task;
    if (!task || task->kind != lesson::TaskKind::Write) continue;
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

TEST_CASE("an answer that hits a dead brick is told that it was dead") {
  const lesson::Course course;
  const lesson::LessonPointer lesson = course.find("brick-center");
  std::string code = lesson->rule(lesson->pages[7].task->against).code.text;
  code.replace(code.find("if brick.alive"), 14, "if True");
  CHECK_THAT(Marker(course, lesson, 7).mark_now({"mine.py", code}).sentence,
             Catch::Matchers::ContainsSubstring("was not `alive` to begin with"));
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

TEST_CASE("a counterexample is a moment of the page's own game") {
  const lesson::Setup setup = write_task("bounce-side");
  std::string code = setup.rule().code.text;
  code.replace(code.find("return \"right\""), 14, "return \"left\"");
  const scene::Scene shown = marker_for(setup).mark_now({"mine.py", code}).scene.value();
  CAPTURE(scene_summary(shown));
  const scene::Body& ball = *shown.find("ball");
  CHECK(*shown.find("brick") == *setup.scene.find("brick"));
  CHECK(bounds(ball.shape).size() == Vec2{12, 12});
  CHECK(ball.velocity.x == -6);
  CHECK_FALSE(
      geometry::hits(geometry::moved(ball.shape, -ball.velocity), shown.find("brick")->shape));
}

TEST_CASE("the helpers that came with a task are never blamed") {
  const lesson::Setup setup = write_task("bounce-side");
  const Mark untouched = marker_for(setup).mark_now(setup.code());
  CHECK(untouched.sentence.starts_with("This is still the code that the task starts from."));
  CHECK(untouched.line == 0);
  CHECK(mark_of("bounce-side", setup.code().text + "# Mine.\n").line == 10);
  std::string misused = setup.code().text;
  misused.replace(misused.find("overlaps(ball, brick)"), 21, "overlaps(ball, 5)");
  CHECK(mark_of("bounce-side", misused).line == 5);
}

TEST_CASE("code that looks at only the first few of anything fails") {
  const auto [lesson_id, loop, count] =
      GENERATE(table<std::string, std::string, int>({{"brick-center", "bricks", 16},
                                                     {"coins", "coins", 16},
                                                     {"point-polygon", "range(n)", 12},
                                                     {"polygon-circle", "range(n)", 12},
                                                     {"polygon-polygon", "axes", 16},
                                                     {"shield-erosion", "range(alien.w)", 16},
                                                     {"invaders", "aliens", 50},
                                                     {"many-bodies", "range(n)", 150}}));
  const lesson::Setup setup = write_task(lesson_id);
  std::string code = setup.rule().code.text;
  const std::string whole = fmt::format(" in {}:", loop);
  code.replace(code.find(whole), whole.size(), fmt::format(" in list({})[:{}]:", loop, count));
  CAPTURE(lesson_id);
  CHECK(marker_for(setup).mark_now({"mine.py", code}).grade == Grade::Wrong);
}

TEST_CASE("a long list's fault is named, and not left to be searched for") {
  const Mark mark = mark_of("coins", R"(def check_for_collision_list(t, coins):
    return [c for c in coins if c.alive and c.right > t.x and c.x < t.right
            and c.bottom > t.y and c.y < t.bottom][:5]
)",
                            "repair-first-only");
  CHECK(mark.sentence ==
        fmt::format("Your code's list leaves out {}.", mark.scene.value().bodies.back().name));
  CHECK(mark.scene->bodies.size() == 7);
}

TEST_CASE("a forbidden name fails however it is reached") {
  const auto [line, distance] = GENERATE(
      table<std::string, std::string>({{"import math", "math.sqrt(d)"},
                                       {"from math import sqrt as root", "root(d)"},
                                       {"from math import *", "hypot(p.x - c.x, p.y - c.y)"},
                                       {"", "d ** 0.5"},
                                       {"", "pow(d, 1 / 2)"}}));
  const std::string code = fmt::format(
      "{}\ndef hits(p, c):\n  d = (p.x - c.x) ** 2 + (p.y - c.y) ** 2\n  return {} <= c.r", line,
      distance);
  CHECK(mark_of("point-circle", code).passed());
  const Mark mark = mark_of("point-circle", code, "repair-radius");
  CHECK(mark.sentence.starts_with("This task is to be done without"));
  CHECK(mark.line == 4);
}

TEST_CASE("keys choose a task's scenes, and its words do not") {
  const lesson::DraftLesson draft;
  const auto passes = [&](std::string_view test) {
    const lesson::LessonPointer lesson = draft.open();
    const std::string code = fmt::format(
        "def hits(a, b): return {} and (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= b.r ** 2", test);
    return Marker({}, lesson, lesson->page_of_task("write-it"))
        .mark_now({"mine.py", code})
        .passed();
  };
  CHECK_FALSE(passes("b.r > 2"));
  draft.replace("lesson.toml", "prompt = \"Write `hits`.\"",
                "prompt = \"alive\"\nwhere = \"board.r > 2\"");
  CHECK(passes("b.r > 2"));
  CHECK_FALSE(passes("b.r > 3"));
  draft.replace("lesson.toml", "board.r > 2", "bored.r > 2");
  CHECK_THROWS_WITH(passes("True"), Catch::Matchers::ContainsSubstring("`where` fails"));

  lesson::Setup setup = write_task("coins", "repair-first-only");
  lesson::Task task = *setup.task();
  task.states_dead = true;
  task.prompt = "Skip coins that are not alive.";
  CHECK_FALSE(scene_keys(setup, task).dead);
}

TEST_CASE("an answer may be as any one of a task's right rules, but not a mixture") {
  const lesson::LessonPointer lesson = lesson::Course().find("bounce-side");
  const auto passes = [](const std::string& code) {
    return mark_of("bounce-side", code, "repair-flip").passed();
  };
  const std::string by_path = lesson->rule("by-path").code.text;
  CHECK(passes(lesson->rule("smallest-overlap").code.text));
  CHECK(passes(by_path));
  std::string mixture = by_path;
  mixture.insert(mixture.find("entry_side(ball, brick)"),
                 "nearest_side(ball, brick) if ball.vx > 0 else ");
  CHECK_FALSE(passes(mixture));
}

TEST_CASE("a task about one axis never asks for a hit on boxes that are apart") {
  const auto mark = [](std::string_view test) {
    return mark_of("box-box", fmt::format("def check_for_collision(a, b): return {}", test),
                   "repair-one-edge");
  };
  CHECK(mark("b.right > a.left and b.left < a.right").passed());
  CHECK(mark("b.right > a.left and b.left < a.right and b.bottom > a.top and b.top < a.bottom")
            .passed());
  const scene::Scene failure = mark("b.left > a.left and b.left < a.right").scene.value();
  CHECK(geometry::hits(failure.bodies[0].shape, failure.bodies[1].shape));
}

TEST_CASE("running and marking both take the function that a file defines") {
  const lesson::Course course{test::disk()};
  const lesson::LessonPointer lesson = course.find("breakout");
  const test::TemporaryFolder folder;
  for (const char* id : {"mark-then-remove", "by-halves", "three-walls"}) {
    const lesson::Rule& rule = lesson->rule(id);
    test::write_file(folder.path() / "mine.py", rule.code.text);
    const lesson::Setup run =
        open_request(course, {.lesson = "breakout", .code = folder.path() / "mine.py"}).setup;
    CHECK(run.function() == rule.function);
    CHECK(judge::finished_run(run)->agrees());
    const std::vector<HandIn> hand_ins{{"mine.py", "me", CodeText{rule.code.text}}};
    const lesson::Setup marked = *ClassTask::of(course, lesson, "", hand_ins).for_code;
    CHECK(marked.function() == rule.function);
    CHECK(Marker(marked).mark_now(rule.code).passed());
  }
}

TEST_CASE("marking goes in slices") {
  const lesson::Setup setup = write_task("box-box");
  Marker marker = marker_for(setup);
  marker.start(setup.rule().code);
  int slices = 1;
  Work budget = 0;
  for (double done = 0; !marker.advance(budget = 100'000); done = marker.progress(), ++slices) {
    if (marker.progress() < done) FAIL("the progress went back");
  }
  CHECK(slices > 20);
  CHECK(marker.mark().passed());
}

}  // namespace hitbox::tasks
