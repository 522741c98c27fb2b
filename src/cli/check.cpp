#include <algorithm>
#include <cmath>
#include <cstdio>
#include <memory>
#include <ranges>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/marking/report.hpp"
#include "app/sharing/link.hpp"
#include "base/items.hpp"
#include "base/say.hpp"
#include "base/words.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "platform/desktop/desktop.hpp"
#include "tasks/handins/gatherer.hpp"
#include "tasks/marks_sheet.hpp"

namespace hitbox::cli {
namespace {

struct CheckChoices {
  std::string lesson;
  std::vector<std::string> files;
  std::string task;
  std::optional<std::filesystem::path> spreadsheet;
  std::optional<std::filesystem::path> report;
  std::optional<std::string> site;
  bool json = false;
  bool csv = false;
};

std::vector<tasks::HandIn> hand_ins_at(const platform::Files& files,
                                       const std::vector<std::string>& paths) {
  return tasks::gather(transformed(paths, [&](auto& it) { return tasks::upload_at(files, it); }));
}

void add_mark(Json& row, const tasks::Mark& mark, tasks::CellLine place) {
  row.update({{"passed", mark.passed()},
              {"mark", name_of(mark.grade)},
              {"message", mark.sentence},
              {"score", mark.score()},
              {"slip", mark.part.slip.empty() ? Json() : Json(mark.part.slip)}});
  if (place.cell > 0) row["cell"] = place.cell;
  if (place.line > 0) row["line"] = place.line;
  if (mark.scene) row["bodies"] = bodies_json(*mark.scene);
  if (mark.step > 0) row["step"] = mark.step;
}

void print_marks_json(const app::ClassResults& results) {
  const tasks::ClassTask& task = results.task;
  const std::string for_code = task.for_code ? tasks::task_to_mark(*task.for_code).id : "";
  Json list = Json::array();
  for (const tasks::FileMark& each : results.marks) {
    Json row{
        {"file", each.file}, {"student", each.student}, {"task", each.is_homework ? "" : for_code}};
    add_mark(row, each.mark, each.place());
    for (const tasks::TaskMark& answer :
         each.is_homework ? std::span(each.tasks) : std::span<const tasks::TaskMark>()) {
      Json part{{"task", task.lesson->pages[*answer.page].task->id}};
      add_mark(part, answer.mark, answer.place);
      row["tasks"].push_back(std::move(part));
    }
    list.push_back(std::move(row));
  }
  print_json(list);
}

std::string mark_word(const tasks::FileMark& row) {
  return row.is_homework && row.counts() ? points_text(row) : std::string(name_of(row.mark.grade));
}

/// How many columns of a terminal the text takes, up to `most`.
std::size_t columns_of(const std::string& text, std::size_t most) {
  return most - (fmt::formatted_size("{:<{}}", text, most) - text.size());
}

/// A name that is too long for the column has a line to itself, above its mark.
void print_marks_table(const app::ClassResults& results) {
  const std::vector<tasks::FileMark>& marks = results.marks;
  constexpr std::size_t too_long = 41;
  std::size_t width = 0;
  for (const tasks::FileMark& row : marks) {
    const std::size_t columns = columns_of(row.file, too_long);
    if (columns < too_long) width = std::max(width, columns);
  }
  std::size_t mark_width = 6;
  for (const tasks::FileMark& row : marks) mark_width = std::max(mark_width, mark_word(row).size());
  const auto print_line = [&](std::string_view name, std::string_view mark,
                              const std::string& text) {
    fmt::println("{:<{}}  {:<{}}  {}", name, width, mark, mark_width, text);
  };
  for (const tasks::FileMark& row : marks) {
    const tasks::Mark& mark = row.mark;
    std::string name = row.file;
    if (columns_of(name, too_long) == too_long) fmt::println("{}", std::exchange(name, {}));
    print_line(name, mark_word(row), place_prefix(row.place()) + mark.sentence);
    if (!row.is_homework && !mark.passed() && (mark.score() > 0 || !mark.part.slip.empty())) {
      const std::string slip =
          mark.part.slip.empty() ? "" : fault_text(*results.task.lesson, row.tasks.front());
      print_line("", "",
                 in_a_row({fmt::format("Score: {}%.", std::lround(100 * mark.score())), slip}));
    }
    if (!mark.scene || mark.grade == tasks::Grade::OverLimit) continue;
    print_line("", "", "Scene: " + tasks::scene_summary(*mark.scene));
  }
}

void print_code_summary(std::span<const tasks::FileMark> marks, const lesson::Task& task) {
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

void print_summary(const app::ClassResults& results) {
  if (std::ranges::any_of(results.marks, &tasks::FileMark::is_homework) || !results.task.for_code)
    return fmt::println("\n{}", app::summary_sentence(results));
  const lesson::Task task = tasks::task_to_mark(*results.task.for_code);
  print_code_summary(results.marks, task);
  print_other_parts(*results.task.lesson, task);
}

/// Each core takes a part of the class, if that is large enough to pay for its own test scenes.
std::vector<tasks::FileMark> marked(const tasks::ClassTask& task,
                                    std::span<const tasks::HandIn> all) {
  constexpr int least_in_a_part = 8;
  const platform::Threads threads = platform::desktop().jobs->threads();
  const int parts =
      std::max(1, std::min(threads.count, static_cast<int>(all.size()) / least_in_a_part));
  std::vector<std::vector<tasks::FileMark>> marks(parts);
  in_parallel(threads, parts, 0, [&](int part) {
    const auto start = [&](int index) { return all.begin() + std::ssize(all) * index / parts; };
    tasks::ClassMarker marker(task);
    for (const tasks::HandIn& hand_in : std::span(start(part), start(part + 1)))
      marks[part].push_back(marker.marked(hand_in).finish());
  }).finish();
  return {std::from_range, marks | std::views::join};
}

/// Otherwise `--spreadsheet *.py` would write over the first answer.
void check_ending(const std::optional<std::filesystem::path>& path, std::string_view what,
                  std::string_view ending) {
  if (path && lower_case(path->extension().string()) != ending)
    throw Error({path->string()}, fmt::format("end the {}'s name in {}", what, ending));
}

Status status_of(std::span<const tasks::FileMark> marks, const CheckChoices& choices) {
  Status status = Status::Done;
  for (const tasks::FileMark& row : marks) {
    const bool unreadable = row.tasks.empty();
    // The table gives the reason, but a path that was typed wrongly is an error of its own.
    if (unreadable &&
        (choices.json || choices.csv || std::ranges::contains(choices.files, row.file))) {
      fmt::println(stderr, "{}", row.mark.error->what());
    }
    if (!row.mark.passed())
      status = std::max(status, unreadable ? Status::BadInput : Status::CodeFailed);
  }
  return status;
}

Status check_files(const CheckChoices& choices) {
  if (choices.json && choices.csv) throw Error("use --json or --csv, not both");
  check_ending(choices.spreadsheet, "spreadsheet", ".csv");
  check_ending(choices.report, "report", ".html");
  const std::string site = choices.site ? app::site_from(*choices.site) : "";
  const lesson::Course course = course_on_disk();
  const lesson::LessonPointer lesson = course.open(choices.lesson);
  const std::vector<tasks::HandIn> hand_ins = hand_ins_at(course.files(), choices.files);
  app::ClassResults results{tasks::ClassTask::of(course, lesson, choices.task, hand_ins)};
  results.marks = marked(results.task, hand_ins);

  if (choices.spreadsheet)
    platform::files_on_disk()->write(*choices.spreadsheet,
                                     marks_for_spreadsheet(*lesson, results.marks));
  if (choices.report) {
    results.topics = topics_of(results.task, results.marks).finish();
    write_report(platform::desktop(), *choices.report, results, site).finish();
  }
  if (choices.json) {
    print_marks_json(results);
  } else if (choices.csv) {
    fmt::print("{}", marks_csv(results.marks));
  } else {
    print_marks_table(results);
    print_summary(results);
  }
  std::fflush(stdout);
  return status_of(results.marks, choices);
}

}  // namespace

Command check_command() {
  const auto choices = std::make_shared<CheckChoices>();
  return {"check",
          "Mark homework and learners' code",
          {{.names = "LESSON",
            .target = &choices->lesson,
            .help = "A lesson's id or folder",
            .required = true},
           {.names = "PATH",
            .target = &choices->files,
            .help = "Hand-ins, Python files, text files, notebooks, or folders and zips of them",
            .required = true},
           {"--task", &choices->task,
            "Mark plain code on this task, not that of writing the lesson's function", "ID"},
           {"--json", &choices->json, "Print JSON"},
           {"--csv", &choices->csv, "Print CSV, for a script"},
           {"--spreadsheet", &choices->spreadsheet,
            "Also save the marks for Excel or another spreadsheet", "FILE.csv"},
           {"--report", &choices->report,
            "Also save what to teach next, with each student's feedback", "FILE.html"},
           {"--site", &choices->site, "Give the report links to the Hitbox Lab that is hosted here",
            "URL"}},
          [choices] { return check_files(*choices); }};
}

}  // namespace hitbox::cli
