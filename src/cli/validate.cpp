#include <algorithm>
#include <cstdio>
#include <memory>
#include <ranges>

#include <fmt/format.h>

#include "base/words.hpp"
#include "cli/commands.hpp"
#include "diagram/markdown.hpp"
#include "figure/writing.hpp"
#include "tasks/validation.hpp"

namespace hitbox::cli {
namespace {

std::vector<std::string_view> lines_of_text(std::string_view text) {
  std::vector<std::string_view> lines;
  for (const auto line : std::views::split(text, '\n')) lines.emplace_back(line);
  return lines;
}

/// Finds what a lesson's pages cannot show, and its line in lesson.toml.
class ProseChecker {
 public:
  ProseChecker(const lesson::Lesson& lesson, std::vector<Error>& faults)
      : lesson_(lesson),
        toml_(lesson.folder.empty()
                  ? ""
                  : platform::files_on_disk()->read(lesson.folder / "lesson.toml")),
        faults_(faults) {}

  void check(const lesson::Page& page) {
    check_plain(page.title, page.place);
    check_markdown(page.text, page.place);
    check_markdown(page.notes, page.place);
    if (!page.task) return;
    const lesson::Task& task = *page.task;
    check_markdown(task.prompt, task.place);
    check_markdown(task.explanation, task.place);
    for (const std::string& hint : task.hints) check_markdown(hint, task.place);
    for (const std::string& choice : task.choices) check_plain(choice, task.place);
  }

  void check_plain(std::string_view text, const Place& table) {
    if (const auto fault = figure::first_undrawable(text, figure::Face::Regular)) {
      faults_.emplace_back(place_of(text, 1, table),
                           fault->reason + ", so a page cannot show it; reword this");
    }
  }

 private:
  void check_markdown(std::string_view text, const Place& table) {
    for (const diagram::ProseFault& fault : diagram::prose_faults(text, lesson_)) {
      faults_.emplace_back(place_of(text, fault.line, table), fault.message);
    }
  }

  /// A lesson keeps only the places of its tables, so the text's lines are looked for in turn below
  /// its table's heading. If escapes have changed the line, the heading stands for it.
  Place place_of(std::string_view text, int line, const Place& table) const {
    const std::vector<std::string_view> file = lines_of_text(toml_);
    auto next = file.begin() + std::clamp<std::ptrdiff_t>(table.line - 1, 0, std::ssize(file));
    Place place = table;
    for (const std::string_view wanted :
         lines_of_text(text) | std::views::take(std::max(line, 0))) {
      const auto found =
          std::find_if(next, file.end(), [&](auto each) { return each.contains(wanted); });
      place = found == file.end()
                  ? table
                  : Place{table.file, static_cast<int>(found - file.begin()) + 1, 1};
      if (found != file.end() && !wanted.empty()) next = found + 1;
    }
    return place;
  }

  const lesson::Lesson& lesson_;
  std::string toml_;
  std::vector<Error>& faults_;
};

void add_prose_faults(const lesson::Lesson& lesson, std::vector<Error>& faults) {
  ProseChecker checker(lesson, faults);
  const Place top{lesson.pages.front().place.file, 1, 1};
  checker.check_plain(lesson.title, top);
  checker.check_plain(lesson.summary, top);
  for (const std::string& aim : lesson.aims) checker.check_plain(aim, top);
  for (const lesson::Rule& rule : lesson.rules) checker.check_plain(rule.title, rule.place);
  for (const lesson::Page& page : lesson.pages) checker.check(page);
}

Status validate_lesson(const std::string& name) {
  const lesson::Course course = course_on_disk();
  // Here a folder is meant, even if it has the name of a built-in lesson.
  const bool is_folder = course.files().exists(platform::Path(name) / "lesson.toml");
  const lesson::LessonPointer lesson = course.open(is_folder ? name + "/" : name);
  std::vector<Error> faults = tasks::validate(course, lesson);
  add_prose_faults(*lesson, faults);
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
