#include "tasks/class_marks.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/items.hpp"
#include "base/say.hpp"
#include "base/words.hpp"
#include "tasks/homework/assignment.hpp"

namespace hitbox::tasks {
namespace {

std::string body_summary(const scene::Body& body) {
  std::string text = body.name + ":";
  const auto* polygon = std::get_if<geometry::Polygon>(&body.shape);
  if (polygon != nullptr) {
    for (const Vec2 at : polygon->points) text += fmt::format(" ({}, {})", at.x, at.y);
  }
  for (const std::string_view field : number_fields(body)) {
    const bool shown = field.starts_with('v') ? body.velocity != Vec2{} : polygon == nullptr;
    if (shown) text += fmt::format(" {}={}", field, *read_number(body, field));
  }
  if (const auto* sprite = std::get_if<geometry::Sprite>(&body.shape)) {
    text += fmt::format(" pixels={}", fmt::join(sprite->pixels.text(), "/"));
  }
  return body.alive ? text : text + " alive=false";
}

lesson::Setup setup_to_mark(const lesson::Course& course, const lesson::LessonPointer& lesson,
                            std::string_view task_id, std::span<const HandIn> hand_ins) {
  lesson::Setup usual =
      lesson::Setup::of_page(course.as_shipped(), lesson, page_to_mark(*lesson, task_id));
  if (!task_id.empty()) return usual;
  std::vector<script::Source> files;
  for (const HandIn& hand_in : hand_ins) {
    const auto* code = std::get_if<CodeText>(&hand_in.content);
    if (code != nullptr) files.push_back({hand_in.file, code->text});
  }
  const lesson::Rule& rule = rule_defined_by(*lesson, usual.rule(), files);
  if (rule.function == usual.rule().function) return usual;
  for (const lesson::TaskKind kind : {lesson::TaskKind::Write, lesson::TaskKind::Repair}) {
    const auto page = std::ranges::find_if(lesson->pages, [&](const lesson::Page& it) {
      return it.task && it.task->kind == kind && it.task->function == rule.function;
    });
    if (page != lesson->pages.end())
      return lesson::Setup::of_page(usual.course, lesson, page - lesson->pages.begin());
  }
  return {.course = usual.course,
          .lesson = lesson,
          .rule_id = rule.id,
          .scene = scene_for(*lesson, rule)};
}

FileMark not_marked(const HandIn& hand_in, Grade grade, const std::string& reason) {
  return {hand_in.file, hand_in.student, {grade, reason, Error({hand_in.file}, reason)}};
}

/// "task 3", or "tasks 3 and 5".
std::string task_numbers(const std::vector<TaskMark>& tasks, const auto& is_meant) {
  std::vector<std::string> numbers;
  for (std::size_t index = 0; index < tasks.size(); ++index) {
    if (is_meant(tasks[index])) numbers.push_back(std::to_string(index + 1));
  }
  if (numbers.empty()) return "";
  return fmt::format("{} {}", numbers.size() == 1 ? "task" : "tasks", listed(numbers));
}

std::string homework_feedback(const lesson::Lesson& lesson, const std::vector<TaskMark>& tasks) {
  std::string text;
  for (int number = 0; const TaskMark& task : tasks) {
    ++number;
    if (task.mark.passed() || task.code.file.empty()) continue;
    text = in_a_row(
        {text, say("Task {n}: {fault}", "n"_a = number, "fault"_a = fault_text(lesson, task))});
  }
  const std::string wrong = task_numbers(tasks, [](const TaskMark& it) {
    return it.code.file.empty() && !it.mark.passed() && it.mark.grade != Grade::Missing;
  });
  const std::string missing =
      task_numbers(tasks, [](const TaskMark& it) { return it.mark.grade == Grade::Missing; });
  const std::string not_right = text.empty() ? say("Not right: {tasks}.", "tasks"_a = wrong)
                                             : say("Also not right: {tasks}.", "tasks"_a = wrong);
  text = in_a_row({text, wrong.empty() ? "" : not_right,
                   missing.empty() ? "" : say("Not begun: {tasks}.", "tasks"_a = missing)});
  return text.empty() ? "All right." : text;
}

std::string homework_note(const HandIn& hand_in, const FileMark& row) {
  const std::string other = task_numbers(row.tasks, std::mem_fn(&TaskMark::has_other_numbers));
  const bool lost_tasks = row.tasks.size() < std::get<Answers>(hand_in.content).tasks.size();
  return in_a_row(
      {hand_in.has_namesake ? "Another student gave the same name." : "",
       lost_tasks ? "It was also set a task that the lesson no longer has." : "",
       other.empty() ? ""
                     : say("The numbers in {tasks} are not this name's: the lesson or the name has "
                           "changed since.",
                           "tasks"_a = other)});
}

Mark whole_mark(const lesson::Lesson& lesson, const FileMark& row) {
  constexpr double thousandths = 1000;
  const bool passed = std::ranges::all_of(row.tasks, &Mark::passed, &TaskMark::mark);
  Mark mark{passed ? Grade::Passed : Grade::Wrong,
            in_a_row({homework_feedback(lesson, row.tasks), row.note})};
  mark.part.score =
      std::round(thousandths * row.points() / static_cast<double>(row.tasks.size())) / thousandths;
  for (const TaskMark& task : row.tasks) {
    if (!task.mark.part.slip.empty()) mark.part.slip = task.mark.part.slip;
  }
  return mark;
}

}  // namespace

double FileMark::points() const {
  double sum = 0;
  for (const TaskMark& task : tasks) sum += task.mark.score();
  return sum;
}

ClassTask ClassTask::of(const lesson::Course& course, const lesson::LessonPointer& lesson,
                        std::string_view task_id, std::span<const HandIn> hand_ins) {
  const bool has_homework = std::ranges::any_of(
      hand_ins, [](const HandIn& it) { return std::holds_alternative<Answers>(it.content); });
  const bool asks_for_code = std::ranges::any_of(
      lesson->pages, [](const lesson::Page& it) { return it.task && !it.task->against.empty(); });
  if (has_homework && !asks_for_code) return {course.as_shipped(), lesson};
  return {course.as_shipped(), lesson, setup_to_mark(course, lesson, task_id, hand_ins)};
}

lesson::Setup ClassTask::setup_of(const TaskMark& answer) const {
  return answer.page ? lesson::Setup::of_page(course, lesson, *answer.page) : *for_code;
}

ClassMarker::ClassMarker(ClassTask task)
    : task_(std::move(task)), answer_marker_(task_.course, task_.lesson) {
  if (task_.for_code) code_marker_.emplace(*task_.for_code);
}

Job<FileMark> ClassMarker::marked(const HandIn& hand_in) {
  if (const auto* unreadable = std::get_if<Unreadable>(&hand_in.content))
    co_return not_marked(hand_in, Grade::Unreadable, unreadable->reason);
  if (std::holds_alternative<Answers>(hand_in.content)) co_return co_await homework_marked(hand_in);
  if (!code_marker_) {
    co_return not_marked(
        hand_in, Grade::Unreadable,
        "this is no hand-in, and the lesson asks for no code; ask for the file that "
        "Hand in saves");
  }
  const TaskMark answer = co_await code_marked(hand_in);
  co_return {hand_in.file, hand_in.student, answer.mark, {answer}};
}

Job<TaskMark> ClassMarker::code_marked(const HandIn& hand_in) {
  const auto* notebook = std::get_if<Notebook>(&hand_in.content);
  const lesson::Setup& setup = *task_.for_code;
  const NotebookAnswer answer =
      notebook != nullptr ? answer_in(*notebook, setup.function(), setup.parameters().size())
                          : NotebookAnswer{std::get<CodeText>(hand_in.content).text};
  code_marker_->start({hand_in.file, answer.code}, Wanted::PartMarks);
  co_await *code_marker_;
  const Mark& mark = code_marker_->mark();
  CellLine place{0, mark.line};
  if (notebook != nullptr) {
    const bool is_known = mark.line > 0 && !answer.lines.empty();
    place = is_known ? answer.lines[std::min<std::size_t>(mark.line, answer.lines.size()) - 1]
                     : CellLine{};
  }
  co_return {setup.page_index, mark, {hand_in.file, answer.code}, place};
}

Job<FileMark> ClassMarker::homework_marked(const HandIn& hand_in) {
  const auto& answers = std::get<Answers>(hand_in.content);
  const lesson::Lesson& lesson = *task_.lesson;
  if (!is_for(answers, lesson)) {
    co_return not_marked(
        hand_in, Grade::OtherLesson,
        fmt::format("this is homework for another lesson, “{}” ({}); mark it with that one",
                    tidy_name(answers.title), tidy_name(answers.lesson)));
  }
  FileMark row{.file = hand_in.file, .student = hand_in.student, .is_homework = true};
  for (std::size_t page = 0; page < lesson.pages.size(); ++page) {
    const std::optional<lesson::Task>& task = lesson.pages[page].task;
    if (!task || !std::ranges::contains(answers.tasks, task->id)) continue;
    if (const Answer* answer = answers.to(task->id)) {
      row.tasks.push_back(co_await answer_marker_.marked(page, answers.student, *answer));
    } else {
      row.tasks.push_back({page, {Grade::Missing, "Not begun."}});
    }
  }
  row.note = homework_note(hand_in, row);
  row.mark = whole_mark(lesson, row);
  if (hand_in.doubled_by.empty()) co_return row;
  const auto shared = std::ranges::mismatch(hand_in.file, hand_in.doubled_by).in1;
  const std::size_t folders = std::string_view(hand_in.file.begin(), shared).rfind('/') + 1;
  row.mark = {Grade::Doubled,
              say("This name was handed in twice, and {file} counts, as it is no older. This one "
                  "would get {points}.",
                  "file"_a = hand_in.doubled_by.substr(folders), "points"_a = points_text(row))};
  co_return row;
}

std::vector<std::size_t> pages_set(std::span<const FileMark> marks) {
  std::set<std::size_t> pages;
  for (const FileMark& row : marks) {
    if (!row.is_homework || !row.counts()) continue;
    for (const TaskMark& task : row.tasks) pages.insert(*task.page);
  }
  return {pages.begin(), pages.end()};
}

std::string points_text(const FileMark& row) {
  return say("{points} of {most}", "points"_a = number_text(row.points()),
             "most"_a = row.tasks.size());
}

std::pair<std::string, std::string> slip_sentences(const lesson::Rule& rule) {
  if (rule.slip.empty())
    return {say("Behaves like the rule “{title}”.", "title"_a = rule.title), ""};
  std::string text(trimmed(rule.slip, " \n"));
  std::ranges::replace(text, '\n', ' ');
  const std::size_t end = text.find(". ");
  if (end == std::string::npos) return {text, ""};
  return {text.substr(0, end + 1), text.substr(end + 2)};
}

std::string fault_text(const lesson::Lesson& lesson, const TaskMark& answer) {
  const lesson::Rule* slip = lesson.find_rule(answer.mark.part.slip);
  if (slip != nullptr) return slip_sentences(*slip).first;
  return place_prefix(answer.place) + answer.mark.sentence;
}

std::string row_sentence(const FileMark& row) {
  std::string text = row.mark.sentence;
  if (!row.tasks.empty()) return place_prefix(row.place()) + text;
  if ('a' <= text[0] && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text + ".";
}

std::string place_prefix(CellLine place) {
  if (place.cell > 0) return fmt::format("Cell {}, line {}: ", place.cell, place.line);
  return place.line > 0 ? fmt::format("Line {}: ", place.line) : "";
}

std::string scene_summary(const scene::Scene& scene) {
  return fmt::format("{}", fmt::join(transformed(scene.bodies, body_summary), "; "));
}

}  // namespace hitbox::tasks
