#include "tasks/progress.hpp"

#include <algorithm>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/paths.hpp"

namespace hitbox::tasks {
namespace {

std::shared_ptr<store::WorkStore> store_in(const test::TemporaryFolder& folder) {
  return std::make_shared<store::WorkStore>(test::on_disk(folder.path()));
}

lesson::Setup edited_box_box(std::string text) {
  const lesson::Course course;
  lesson::Setup setup = lesson::Setup::of_lesson(course, course.find("box-box"));
  setup.edited = script::Source{"", std::move(text)};
  return setup;
}

std::vector<lesson::Task> tasks_of(const lesson::Lesson& lesson) {
  std::vector<lesson::Task> tasks;
  for (const lesson::Page& page : lesson.pages) {
    if (page.task) tasks.push_back(*page.task);
  }
  return tasks;
}

}  // namespace

TEST_CASE("tasks and code are on disk as soon as they are given") {
  const test::TemporaryFolder folder;
  const lesson::Setup setup = edited_box_box("def check_for_collision(a, b): return 7");
  const lesson::Lesson& lesson = *setup.lesson;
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
  const lesson::Course course;
  const lesson::LessonPointer lesson = course.find("box-box");
  const std::vector<lesson::Task> tasks = tasks_of(*lesson);
  const auto repair = std::ranges::find(tasks, lesson::TaskKind::Repair, &lesson::Task::kind);
  REQUIRE(repair != tasks.end());
  lesson::Setup setup = lesson::Setup::of_page(course, lesson, lesson->page_of_task(repair->id));
  setup.edited = script::Source{"", "# mended"};
  Progress(store_in(folder)).change_code(setup, {}, setup.edited);
  CHECK(Progress(store_in(folder)).code(setup)->text == "# mended");
  setup.page_index.reset();
  CHECK_FALSE(Progress(store_in(folder)).code(setup));
}

TEST_CASE("damaged code is set aside, and a damaged tick still counts") {
  const test::TemporaryFolder folder;
  const lesson::Setup setup = edited_box_box("# new");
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

}  // namespace hitbox::tasks
