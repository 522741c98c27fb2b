#include "lesson/tasks/progress.hpp"

#include <algorithm>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "base/files.hpp"
#include "support/paths.hpp"

namespace hitbox::lesson {
namespace {

Setup edited_box_box(std::string text) {
  const Course course;
  Setup setup = Setup::of_lesson(course, course.find("box-box"));
  setup.edited = Source{"", std::move(text)};
  return setup;
}

std::vector<Task> tasks_of(const Lesson& lesson) {
  std::vector<Task> tasks;
  for (const Page& page : lesson.pages) {
    if (page.task) tasks.push_back(*page.task);
  }
  return tasks;
}

}  // namespace

TEST_CASE("tasks and code are on disk as soon as they are given") {
  const test::TemporaryFolder folder;
  Setup setup = edited_box_box("def check_for_collision(a, b): return 7");
  const Lesson& lesson = *setup.lesson;
  Progress first(folder / "progress");
  first.set_done(lesson, tasks_of(lesson)[1]);
  first.keep_code(setup);

  Progress second(folder / "progress");
  CHECK(second.is_done(lesson, tasks_of(lesson)[1]));
  CHECK_FALSE(second.is_done(lesson, tasks_of(lesson)[0]));
  CHECK(second.code(setup)->text == setup.edited->text);
  const auto importer = second.with_edits(setup.course).compile({"", "import box_box"});
  CHECK(importer.module(1).source.contains("return 7"));

  setup.edited.reset();
  second.keep_code(setup);

  Progress third(folder / "progress");
  CHECK_FALSE(third.code(setup));

  CHECK(second.take_notices().empty());
}

TEST_CASE("a repaired rule stays on its own page") {
  const test::TemporaryFolder folder;
  const Course course;
  const LessonPointer lesson = course.find("box-box");
  const std::vector<Task> tasks = tasks_of(*lesson);
  const auto repair = std::ranges::find(tasks, TaskKind::Repair, &Task::kind);
  REQUIRE(repair != tasks.end());
  Setup setup = Setup::of_page(course, lesson, lesson->page_of_task(repair->id));
  setup.edited = Source{"", "# mended"};
  Progress(folder.path()).keep_code(setup);
  CHECK(Progress(folder.path()).code(setup)->text == "# mended");
  setup.page_index.reset();
  CHECK_FALSE(Progress(folder.path()).code(setup));
}

TEST_CASE("two copies at once lose nothing") {
  const test::TemporaryFolder folder;
  const Setup mine = edited_box_box("# mine");
  const Lesson& lesson = *mine.lesson;
  Progress first(folder.path());
  Progress second(folder.path());
  CHECK_FALSE(first.code(mine));
  CHECK_FALSE(second.code(mine));
  CHECK(second.tally(lesson).done == 0);
  first.set_done(lesson, tasks_of(lesson)[0]);
  second.set_done(lesson, tasks_of(lesson)[1]);
  first.keep_code(mine);
  second.keep_code(edited_box_box("# yours"));

  CHECK(Progress(folder.path()).tally(lesson).done == 2);
  CHECK(read_file(folder / "box-box/rules/four-edges.py") == "# yours");
  CHECK(read_file(folder / "box-box/rules/four-edges.kept-1.py") == "# mine");
  CHECK(second.take_notices().size() == 1);
}

TEST_CASE("damaged code is set aside, and a damaged tick still counts") {
  const test::TemporaryFolder folder;
  const Setup setup = edited_box_box("# new");
  const std::string damaged("def f\0\0\0", 8);
  folder.write("box-box/rules/four-edges.py", damaged);
  folder.write("box-box/done/" + tasks_of(*setup.lesson)[0].id + ".toml", damaged);
  Progress progress(folder.path());
  CHECK_FALSE(progress.code(setup));
  progress.keep_code(setup);
  CHECK(read_file(folder / "box-box/rules/four-edges.kept-1.py") == damaged);
  CHECK(progress.tally(*setup.lesson).done == 1);
  CHECK_THAT(progress.take_notices().at(0), Catch::Matchers::ContainsSubstring("damaged"));
}

TEST_CASE("a folder that cannot be written is reported once, and the work lasts for the session") {
  const test::TemporaryFolder folder;
  Progress progress(folder.write("a file", "") + "/progress");
  const Setup setup = edited_box_box("# mine");
  progress.keep_code(setup);
  progress.set_done(*setup.lesson, tasks_of(*setup.lesson)[0]);
  CHECK(progress.take_notices().size() == 1);
  CHECK(progress.code(setup)->text == "# mine");
  CHECK(progress.tally(*setup.lesson).done == 1);
  CHECK(progress.with_edits(setup.course).has_edits());
}

}  // namespace hitbox::lesson
