#include <array>
#include <string>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/words.hpp"
#include "lesson/plain_code.hpp"
#include "tasks/marking/marker.hpp"

namespace hitbox::tasks {
namespace {

Mark part_marked(const std::string& lesson_id, const std::string& task, const std::string& code) {
  const lesson::Course course;
  const lesson::LessonPointer lesson = course.find(lesson_id);
  return Marker(course, lesson, lesson->page_of_task(task))
      .mark_now({"a.py", code}, Wanted::PartMarks);
}

std::string box_test(std::string_view expression) {
  return fmt::format("def check_for_collision(p, q):\n    return {}\n", expression);
}

}  // namespace

TEST_CASE("part marks: no task pays for its starting code, a fixed answer or a guess") {
  const lesson::Course course;
  const lesson::LessonPointer lesson = course.find(GENERATE(from_range(lesson::Course::ids())));
  for (std::size_t page = 0; page < lesson->pages.size(); ++page) {
    const lesson::Setup setup = lesson::Setup::of_page(course, lesson, page);
    if (setup.task() == nullptr || setup.task()->against.empty()) continue;
    INFO(lesson->id << ' ' << setup.task()->id);
    Marker marker(setup);
    const auto score = [&](const std::string& code) {
      return marker.mark_now({"a.py", code}, Wanted::PartMarks).score();
    };
    CHECK(score(lesson::PlainCode(setup).text + "\n# Mine\n") == 0);
    const std::vector<std::string> names = as_words(setup.parameters(), &lesson::Parameter::name);
    const std::string all = setup.parameters().back().group ? names.back() : "1";
    for (const char* answer : {"False", "True", "None", "[]", "0", "'top'", "(0, 'left')",
                               all.c_str(), "random.random() < 0.5"}) {
      INFO(answer);
      CHECK(score(fmt::format("import random\ndef {}({}):\n    return {}\n", setup.function(),
                              fmt::join(names, ", "), answer)) == 0);
    }
  }
}

TEST_CASE("part marks: each faulty rule is named as itself, and says what its slip is") {
  const lesson::Course course;
  const lesson::LessonPointer lesson = course.find(GENERATE(from_range(lesson::Course::ids())));
  for (const lesson::Rule& rule : lesson->rules) {
    if (rule.kind != lesson::RuleKind::Faulty) continue;
    INFO(lesson->id << ' ' << rule.id);
    CHECK(rule.slip.contains(". "));
    bool is_asked_for = false;
    bool is_named = false;
    for (std::size_t page = 0; page < lesson->pages.size() && !is_named; ++page) {
      const std::optional<lesson::Task>& task = lesson->pages[page].task;
      if (!task || task->function != rule.function) continue;
      is_asked_for = true;
      const Mark mark = Marker(course, lesson, page).mark_now(rule.code, Wanted::PartMarks);
      is_named = mark.part.slip == rule.id && mark.score() < 1;
    }
    CHECK(is_named == is_asked_for);
  }
}

TEST_CASE("part marks: a slip is known by what it does, however it is written") {
  const auto slip = [](std::string_view expression) {
    return part_marked("box-box", "write-check", box_test(expression)).part.slip;
  };
  CHECK(slip("not (p.x + p.w < q.x or q.x + q.w < p.x or p.y + p.h < q.y or q.y + q.h < p.y)") ==
        "touching-counts");
  CHECK(slip("max(p.left, q.left) < min(p.right, q.right)") == "x-only");
  CHECK(slip("max(p.top, q.top) < min(p.bottom, q.bottom)").empty());
  CHECK(slip("True").empty());
  // Its ties fall the other way from the lesson's.
  const Mark flips = part_marked("bounce-side", "write-bounce", R"(
def handle_collision(b, k):
    depth = {"left": b.right - k.left, "right": k.right - b.left,
             "top": b.bottom - k.top, "bottom": k.bottom - b.top}
    side = min(depth, key=depth.get)
    if depth[side] <= 0:
        return None
    k.alive = False
    if side in ("left", "right"):
        b.vx *= -1
    else:
        b.vy *= -1
    return side
)");
  CHECK(flips.part.slip == "flip-not-set");
  CHECK(flips.score() >= 0.6);
}

TEST_CASE("part marks: the more kinds of scene are right, the higher the score") {
  const auto score = [](std::string_view expression) {
    return part_marked("box-box", "write-check", box_test(expression)).score();
  };
  const std::string across = "p.left < q.right and q.left < p.right";
  const std::array scores{score("p.left > q.right"), score("p.left < q.right"), score(across),
                          score(across + " and p.top <= q.bottom and q.top < p.bottom"),
                          score(across + " and p.top < q.bottom and q.top < p.bottom")};
  CHECK(scores.front() == 0);
  CHECK(std::ranges::adjacent_find(scores, std::greater_equal()) == scores.end());
  CHECK(scores[3] == 0.9);
  CHECK(scores.back() == 1);
  CHECK(part_marked("box-box", "write-check", "def check_for_collision(a, b):\n  while True: pass")
            .score() == 0);
}

}  // namespace hitbox::tasks
