#include <sstream>

#include <catch2/catch_test_macros.hpp>

#include "judge/run.hpp"
#include "lesson/new_lesson.hpp"
#include "support/paths.hpp"
#include "tasks/progress.hpp"
#include "tasks/validation.hpp"

// The files in released/ are as version 0.1.0 wrote them. Never change them: add others beside
// them.

namespace hitbox::lesson {
namespace {

std::filesystem::path released(const std::string& name) {
  return test::source_path("tests/lesson/released/" + name);
}

}  // namespace

TEST_CASE("a scene saved by the first release opens whole") {
  using namespace geometry;
  const auto [setup, saved] =
      open_request(Course(test::disk()), {released("moment.toml").string()});
  CHECK(setup.lesson->id == "breakout");
  CHECK(setup.task()->id == "predict-double");
  CHECK(setup.rule_id == "flip-for-each");
  CHECK(setup.code().text ==
        "def hit_bricks(ball, bricks):\n    \"\"\"Mine, with a\ttab.\"\"\"\n"
        "    hit = [b for b in bricks if b.alive]\n    return hit\n");
  CHECK(saved->step == 3);
  CHECK(saved->view == Rect{-3.5, -10, 74, 34});
  CHECK(saved->language == "cpp");
  CHECK(saved->title == "Zoë's \"double\" flip");
  CHECK(saved->caption == "Two lines,\nand a back\\slash");
  CHECK(setup.scene.state == scene::State{{"message", "Go!"},
                                          {"over", false},
                                          {"random", std::int64_t{-8070450532247928832}},
                                          {"score", std::int64_t{120}},
                                          {"speed", 2.0},
                                          {"two words", -0.5}});
  CHECK(setup.scene.bodies ==
        std::vector<scene::Body>{
            {"ball", "", Box{21.25, 6, 6, 6}, {2, -3}, true, "ball"},
            {"brick 1", "bricks", Box{0, 0, 23, 8}, {}, true, "brick", "red"},
            {"brick2", "bricks", Box{24, 0, 23, 8}, {}, false},
            {"dot", "", Point{-1, 0.1}},
            {"ring", "", Circle{50, 10, 2.5}},
            {"beam", "", Segment{0, 12, 9, 14}},
            {"cup", "", Polygon{{{55, 0}, {60, 4.5}, {65, 0}, {60, 9}}}},
            {"arch", "", Sprite{30, 14, Pixels(std::vector<std::string>{".##.", "#..#"})}}});
  CHECK(scene::repr(judge::finished_run(setup)->result(), setup.scene) == "[brick 1]");
}

TEST_CASE("a lesson written by the first release opens whole, and is sound") {
  const LessonPointer lesson = Course(test::disk()).open(released("darts").string());
  CHECK(lesson->title == "Did the dart hit the board?");
  CHECK(lesson->rule("square-board").against == "by-distance");
  REQUIRE(lesson->pages.size() == 4);
  CHECK(lesson->pages[1].task->solution == std::vector<std::string>{"dart.x=6", "dart.y=8"});
  CHECK(lesson->pages[3].task->stub.text.contains("def hits("));
  CHECK(tasks::validate({}, lesson).empty());
}

TEST_CASE("progress kept by the first release is all found") {
  const test::TemporaryFolder folder;
  std::filesystem::copy(released("progress"), folder / "progress",
                        std::filesystem::copy_options::recursive);
  const auto store = std::make_shared<store::WorkStore>(test::on_disk(folder.path()));
  const tasks::Progress progress(store);
  const Course course{test::disk()};
  const LessonPointer boxes = course.find("box-box");
  const LessonPointer darts = course.open(released("darts").string());
  const auto code_for = [&](const LessonPointer& lesson, std::string_view task) {
    const Setup setup = Setup::of_page(course, lesson, lesson->page_of_task(task));
    return progress.code(setup).value_or(Source{}).text;
  };
  CHECK(code_for(boxes, "pull-apart") == "def check_for_collision(a, b): return a.x == b.x");
  CHECK(code_for(boxes, "repair-one-edge").ends_with("b.right > a.left and b.left < a.right"));
  CHECK(code_for(course.find("coins"), "lab-list").ends_with("(tank, coin): return True"));
  CHECK(code_for(darts, "write-it").starts_with("def hits(p, c):"));
  CHECK(progress.is_done(*boxes, *boxes->pages[boxes->page_of_task("repair-one-edge")].task));
  CHECK(progress.tally(*boxes).done == 1);
  CHECK(progress.tally(*darts).done == 1);
  CHECK(store->take_notices().empty());
}

TEST_CASE("the rules and pages that stored files name are where they were") {
  // Each line is a lesson's rules, or its pages in order: each as its task, or else its rule.
  std::istringstream lines(test::read_file(released("ids.txt")));
  const Course course{test::disk()};
  int checked = 0;
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(line);
    std::string id;
    std::string kind;
    words >> id >> kind;
    CAPTURE(line);
    const LessonPointer lesson = course.find(id);
    REQUIRE(lesson);
    for (std::size_t index = 0; words >> id; ++index, ++checked) {
      if (kind == "rules") {
        CHECK((index == 0 ? lesson->rules.front().id : lesson->rule(id).id) == id);
      } else {
        const Page& page = lesson->pages.at(index);
        CHECK((page.task ? page.task->id : page.rule) == id);
      }
    }
  }
  CHECK(checked > 250);
}

}  // namespace hitbox::lesson
