// Right answers to every code task, as different learners would write them from the page's words.
// Each is a file, answers/LESSON/TASK.STYLE.py.

#include <filesystem>
#include <map>
#include <set>
#include <string>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "support/paths.hpp"
#include "tasks/class_marks.hpp"
#include "tasks/marking/marker.hpp"

namespace hitbox::tasks {
namespace {

/// A lesson's answers, by their task's id.
std::map<std::string, std::set<std::filesystem::path>> answer_files(const std::string& lesson_id) {
  const std::filesystem::path folder = test::source_path("tests/tasks/answers") / lesson_id;
  std::map<std::string, std::set<std::filesystem::path>> files;
  if (!exists(folder)) return files;
  for (const auto& file : std::filesystem::directory_iterator(folder))
    files[file.path().stem().stem().string()].insert(file.path());
  return files;
}

}  // namespace

TEST_CASE("every code task has three different right answers") {
  const lesson::LessonPointer lesson =
      lesson::Course().find(GENERATE(from_range(lesson::Course::ids())));
  auto files = answer_files(lesson->id);
  for (const lesson::Page& page : lesson->pages) {
    if (!page.task ||
        (page.task->kind != lesson::TaskKind::Write && page.task->kind != lesson::TaskKind::Repair))
      continue;
    std::set<std::string> texts;
    for (const std::filesystem::path& file : files[page.task->id])
      texts.insert(test::read_file(file));
    CAPTURE(lesson->id, page.task->id);
    CHECK(texts.size() >= 3);
  }
}

TEST_CASE("code that is wrong only at a very low speed fails") {
  const lesson::Course course;
  const lesson::LessonPointer lesson = course.find("tile-seams");
  std::string code = lesson->rule("one-axis-at-a-time").code.text;
  code.insert(code.rfind("player.vy = 0"), "if abs(player.vy) > 0.1: ");
  Marker marker(course, lesson, page_to_mark(*lesson, "repair-falling"));
  const Mark& mark = marker.mark_now({"mine.py", code});
  CHECK(mark.grade == Grade::Wrong);
  CHECK(mark.sentence.contains("player.vy ends as"));
}

TEST_CASE("a right answer passes however it is written") {
  const lesson::Course course;
  const lesson::LessonPointer lesson = course.find(GENERATE(from_range(lesson::Course::ids())));
  for (const auto& [task_id, files] : answer_files(lesson->id)) {
    Marker marker(course, lesson, page_to_mark(*lesson, task_id));
    for (const std::filesystem::path& file : files) {
      const Mark& mark = marker.mark_now({"mine.py", test::read_file(file)});
      CAPTURE(file, mark.sentence, scene_summary(mark.scene.value_or(scene::Scene{})));
      CHECK(mark.passed());
    }
  }
}

}  // namespace hitbox::tasks
