#include <algorithm>
#include <cstdio>
#include <memory>

#include <fmt/format.h>

#include "base/words.hpp"
#include "cli/commands.hpp"
#include "lesson/authoring.hpp"

namespace hitbox::cli {
namespace {

Status validate_lesson(const std::string& name) {
  const lesson::Course course;
  // Here a folder is meant, even if it has the name of a built-in lesson.
  std::error_code ignored;
  const bool is_folder =
      std::filesystem::exists(std::filesystem::path(name) / "lesson.toml", ignored);
  const lesson::LessonPointer lesson = course.open(is_folder ? name + "/" : name);
  const std::vector<Error> faults = validate(course, lesson);
  for (const Error& fault : faults) fmt::println(stderr, "{}", fault.what());
  if (!faults.empty()) return Status::BadInput;
  const auto tasks =
      std::ranges::count_if(lesson->pages, [](const auto& page) { return page.task.has_value(); });
  fmt::println("{} is sound: {}, {}, {} and {}.", name, counted(std::ssize(lesson->pages), "page"),
               counted(std::ssize(lesson->scenes), "scene"),
               counted(std::ssize(lesson->rules), "rule"), counted(tasks, "task"));
  return Status::Done;
}

}  // namespace

Command validate_command() {
  const auto name = std::make_shared<std::string>();
  return {"validate",
          "Check every page, scene, rule and task of a lesson",
          {{.names = "FOLDER",
            .target = name.get(),
            .help = "A lesson's folder or id",
            .required = true}},
          [name] { return validate_lesson(*name); }};
}

}  // namespace hitbox::cli
