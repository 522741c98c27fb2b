#include <algorithm>
#include <cstdio>
#include <iterator>
#include <memory>
#include <system_error>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/words.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "lesson/tasks/class_marks.hpp"

namespace hitbox::cli {
namespace {

struct CheckChoices {
  std::string lesson;
  std::vector<std::string> files;
  std::string task;
  bool json = false;
  bool csv = false;
};

std::vector<std::filesystem::path> files_to_mark(const std::vector<std::string>& names) {
  std::vector<std::filesystem::path> files;
  for (const std::string& name : names) {
    std::error_code ignored;
    if (std::filesystem::is_directory(name, ignored)) {
      std::ranges::move(lesson::code_files_in(name), std::back_inserter(files));
    } else {
      files.emplace_back(name);
    }
  }
  return files;
}

void print_marks_json(std::span<const lesson::FileMark> marks, const lesson::Task& task) {
  Json list = Json::array();
  for (const auto& [file, mark] : marks) {
    Json row{{"file", file.string()},
             {"task", task.id},
             {"passed", mark.passed()},
             {"mark", name_of(mark.grade)},
             {"message", mark.sentence}};
    if (mark.line > 0) row["line"] = mark.line;
    if (mark.scene) row["bodies"] = bodies_json(*mark.scene);
    if (mark.step > 0) row["step"] = mark.step;
    list.push_back(std::move(row));
  }
  print_json(list);
}

/// How many columns of a terminal the text takes, up to `most`.
std::size_t columns_of(const std::string& text, std::size_t most) {
  return most - (fmt::formatted_size("{:<{}}", text, most) - text.size());
}

/// A name that is too long for the column has a line to itself, above its mark.
void print_marks_table(std::span<const lesson::FileMark> marks, const lesson::Task& task) {
  constexpr std::size_t too_long = 41;
  std::size_t width = 0;
  for (const lesson::FileMark& row : marks) {
    const std::size_t columns = columns_of(row.file.string(), too_long);
    if (columns < too_long) width = std::max(width, columns);
  }
  for (const auto& [file, mark] : marks) {
    std::string name = file.string();
    if (columns_of(name, too_long) == too_long) fmt::println("{}", std::exchange(name, {}));
    if (mark.grade == lesson::Grade::Unreadable) {  // The reason goes to standard error.
      fmt::println("{:<{}}  {}", name, width, name_of(mark.grade));
      continue;
    }
    const std::string line = mark.line > 0 ? fmt::format("Line {}: ", mark.line) : "";
    fmt::println("{:<{}}  {:<6}  {}{}", name, width, name_of(mark.grade), line, mark.sentence);
    if (!mark.scene || mark.grade == lesson::Grade::OverLimit) continue;
    fmt::println("{:<{}}  {:<6}  Scene: {}", "", width, "", lesson::scene_summary(*mark.scene));
  }
  const auto passed =
      std::ranges::count_if(marks, [](const auto& row) { return row.mark.passed(); });
  fmt::println("\n{} of {} passed the task \"{}\", marked against the rule \"{}\".", passed,
               counted(std::ssize(marks), "file"), task.id, task.against);
}

/// So that passing one part of a lab is not taken for passing it all.
void print_other_parts(const lesson::Lesson& lesson, const lesson::Task& task) {
  std::vector<std::string> others;
  for (const lesson::Page& page : lesson.pages) {
    if (!page.task || task.stub_name.empty() || page.task->stub_name != task.stub_name) continue;
    if (page.task->id != task.id) others.push_back("--task " + page.task->id);
  }
  if (others.empty()) return;
  fmt::println("That marks only {}. For the other parts, use {}.", task.function, listed(others));
}

Status check_files(const CheckChoices& choices) {
  if (choices.json && choices.csv) throw Error("use --json or --csv, not both");
  const lesson::Course course;
  const lesson::LessonPointer lesson = course.open(choices.lesson);
  const std::size_t page = page_to_mark(*lesson, choices.task);
  lesson::ClassMarker marker({course, lesson, page}, files_to_mark(choices.files));
  while (!marker.advance(script::Limits{}.work)) {
  }

  if (choices.json) {
    print_marks_json(marker.marks(), *lesson->pages[page].task);
  } else if (choices.csv) {
    fmt::print("{}", marks_csv(marker.marks()));
  } else {
    print_marks_table(marker.marks(), *lesson->pages[page].task);
    print_other_parts(*lesson, *lesson->pages[page].task);
  }
  std::fflush(stdout);
  Status status = Status::Done;
  for (const auto& [file, mark] : marker.marks()) {
    const bool unreadable = mark.grade == lesson::Grade::Unreadable;
    if (unreadable) fmt::println(stderr, "{}", mark.error->what());
    if (!mark.passed())
      status = std::max(status, unreadable ? Status::BadInput : Status::CodeFailed);
  }
  return status;
}

}  // namespace

Command check_command() {
  const auto choices = std::make_shared<CheckChoices>();
  return {"check",
          "Mark learners' code",
          {{.names = "LESSON",
            .target = &choices->lesson,
            .help = "A lesson's id or folder",
            .required = true},
           {.names = "FILE",
            .target = &choices->files,
            .help = "Python files, or folders of them",
            .required = true},
           {"--task", &choices->task, "Mark this task, not that of writing the lesson's function",
            "ID"},
           {"--json", &choices->json, "Print JSON"},
           {"--csv", &choices->csv, "Print CSV, for a spreadsheet"}},
          [choices] { return check_files(*choices); }};
}

}  // namespace hitbox::cli
