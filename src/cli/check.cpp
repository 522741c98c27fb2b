#include <algorithm>
#include <cstdio>
#include <memory>
#include <ranges>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/items.hpp"
#include "base/words.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "platform/desktop/desktop.hpp"
#include "tasks/class_marks.hpp"
#include "tasks/handins/gatherer.hpp"

namespace hitbox::cli {
namespace {

struct CheckChoices {
  std::string lesson;
  std::vector<std::string> files;
  std::string task;
  std::optional<std::filesystem::path> spreadsheet;
  bool json = false;
  bool csv = false;
};

std::vector<tasks::HandIn> hand_ins_at(const platform::Files& files,
                                       const std::vector<std::string>& paths) {
  return tasks::gather(transformed(paths, [&](auto& it) { return tasks::upload_at(files, it); }));
}

void print_marks_json(std::span<const tasks::FileMark> marks, const lesson::Task& task) {
  Json list = Json::array();
  for (const tasks::FileMark& answer : marks) {
    const tasks::Mark& mark = answer.mark;
    Json row{{"file", answer.file},     {"student", answer.student},   {"task", task.id},
             {"passed", mark.passed()}, {"mark", name_of(mark.grade)}, {"message", mark.sentence}};
    if (answer.place.cell > 0) row["cell"] = answer.place.cell;
    if (answer.place.line > 0) row["line"] = answer.place.line;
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
void print_marks_table(std::span<const tasks::FileMark> marks, const lesson::Task& task) {
  constexpr std::size_t too_long = 41;
  std::size_t width = 0;
  for (const tasks::FileMark& row : marks) {
    const std::size_t columns = columns_of(row.file, too_long);
    if (columns < too_long) width = std::max(width, columns);
  }
  const auto is_unreadable = [](const auto& row) {
    return row.mark.grade == tasks::Grade::Unreadable;
  };
  const std::size_t mark_width = std::ranges::any_of(marks, is_unreadable) ? 10 : 6;
  const auto print_line = [&](std::string_view name, std::string_view mark,
                              const std::string& text) {
    fmt::println("{:<{}}  {:<{}}  {}", name, width, mark, mark_width, text);
  };
  for (const tasks::FileMark& row : marks) {
    const tasks::Mark& mark = row.mark;
    std::string name = row.file;
    if (columns_of(name, too_long) == too_long) fmt::println("{}", std::exchange(name, {}));
    print_line(name, name_of(mark.grade), place_prefix(row) + mark.sentence);
    if (!mark.scene || mark.grade == tasks::Grade::OverLimit) continue;
    print_line("", "", "Scene: " + tasks::scene_summary(*mark.scene));
  }
  const auto passed =
      std::ranges::count_if(marks, [](const auto& row) { return row.mark.passed(); });
  const std::string asked =
      task.id.empty() ? "for " + task.function : fmt::format("the task \"{}\"", task.id);
  fmt::println("\n{} of {} passed {}, marked against the rule \"{}\".", passed,
               counted(std::ssize(marks), "file"), asked, task.against);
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

/// Each core takes a part of the class, if that is large enough to pay for its own test scenes.
std::vector<tasks::FileMark> marked(const lesson::Setup& setup,
                                    std::span<const tasks::HandIn> all) {
  constexpr int least_in_a_part = 8;
  const platform::Threads threads = platform::desktop().jobs->threads();
  const int parts =
      std::max(1, std::min(threads.count, static_cast<int>(all.size()) / least_in_a_part));
  std::vector<std::vector<tasks::FileMark>> marks(parts);
  in_parallel(threads, parts, 0, [&](int part) {
    const auto start = [&](int index) { return all.begin() + std::ssize(all) * index / parts; };
    tasks::ClassMarker marker(setup, {start(part), start(part + 1)});
    finish(marker);
    marks[part] = marker.marks();
  }).finish();
  return {std::from_range, marks | std::views::join};
}

Status check_files(const CheckChoices& choices) {
  if (choices.json && choices.csv) throw Error("use --json or --csv, not both");
  // Otherwise `--spreadsheet *.py` would write over the first answer.
  if (choices.spreadsheet && lower_case(choices.spreadsheet->extension().string()) != ".csv") {
    throw Error({choices.spreadsheet->string()}, "end the spreadsheet's name in .csv");
  }
  const lesson::Course course = course_on_disk();
  const lesson::LessonPointer lesson = course.open(choices.lesson);
  const std::vector<tasks::HandIn> hand_ins = hand_ins_at(course.files(), choices.files);
  const lesson::Setup setup = setup_to_mark(course, lesson, choices.task, hand_ins);
  const lesson::Task task = tasks::task_to_mark(setup);
  const std::vector<tasks::FileMark> marks = marked(setup, hand_ins);

  if (choices.spreadsheet)
    platform::files_on_disk()->write(*choices.spreadsheet, marks_for_spreadsheet(marks));
  if (choices.json) {
    print_marks_json(marks, task);
  } else if (choices.csv) {
    fmt::print("{}", marks_csv(marks));
  } else {
    print_marks_table(marks, task);
    print_other_parts(*lesson, task);
  }
  std::fflush(stdout);
  Status status = Status::Done;
  for (const tasks::FileMark& row : marks) {
    const tasks::Mark& mark = row.mark;
    const bool unreadable = mark.grade == tasks::Grade::Unreadable;
    // The table gives the reason, but a path that was typed wrongly is an error of its own.
    if (unreadable &&
        (choices.json || choices.csv || std::ranges::contains(choices.files, row.file))) {
      fmt::println(stderr, "{}", mark.error->what());
    }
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
           {.names = "PATH",
            .target = &choices->files,
            .help = "Python files, text files, notebooks, or folders and zips of them",
            .required = true},
           {"--task", &choices->task, "Mark this task, not that of writing the lesson's function",
            "ID"},
           {"--json", &choices->json, "Print JSON"},
           {"--csv", &choices->csv, "Print CSV, for a script"},
           {"--spreadsheet", &choices->spreadsheet,
            "Also save the marks for Excel or another spreadsheet", "FILE.csv"}},
          [choices] { return check_files(*choices); }};
}

}  // namespace hitbox::cli
