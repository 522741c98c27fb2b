#include "lesson/tasks/progress.hpp"

#include <algorithm>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/paths.hpp"

namespace hitbox::lesson {
namespace {

std::shared_ptr<store::WorkStore> store_in(const test::TemporaryFolder& folder) {
  return std::make_shared<store::WorkStore>(store::in_folder(folder.path()));
}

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
  const Setup setup = edited_box_box("def check_for_collision(a, b): return 7");
  const Lesson& lesson = *setup.lesson;
  Progress first(store_in(folder));
  first.set_done(lesson, tasks_of(lesson)[1]);
  first.change_code(setup, {}, setup.edited);

  Progress second(store_in(folder));
  CHECK(second.is_done(lesson, tasks_of(lesson)[1]));
  CHECK_FALSE(second.is_done(lesson, tasks_of(lesson)[0]));
  CHECK(second.code(setup)->text == setup.edited->text);
  const auto importer = second.with_edits(setup).compile({"", "import box_box"});
  CHECK(importer.module(1).source.contains("return 7"));

  second.change_code(setup, setup.edited, {});

  const Progress third(store_in(folder));
  CHECK_FALSE(third.code(setup));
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
  Progress(store_in(folder)).change_code(setup, {}, setup.edited);
  CHECK(Progress(store_in(folder)).code(setup)->text == "# mended");
  setup.page_index.reset();
  CHECK_FALSE(Progress(store_in(folder)).code(setup));
}

TEST_CASE("damaged code is set aside, and a damaged tick still counts") {
  const test::TemporaryFolder folder;
  const Setup setup = edited_box_box("# new");
  const std::string damaged("def f\0\0\0", 8);
  folder.write("progress/box-box/rules/four-edges.py", damaged);
  folder.write("progress/box-box/done/" + tasks_of(*setup.lesson)[0].id + ".toml", damaged);
  const auto store = store_in(folder);
  const Progress progress(store);
  CHECK_FALSE(progress.code(setup));
  CHECK(store->text_of(store->versions().at(0)) == damaged);
  CHECK(progress.tally(*setup.lesson).done == 1);
  CHECK_THAT(store->take_notices().at(0), Catch::Matchers::ContainsSubstring("damaged"));
}

}  // namespace hitbox::lesson
