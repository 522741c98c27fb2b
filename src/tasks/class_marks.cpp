#include "tasks/class_marks.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/items.hpp"
#include "base/utf8.hpp"

namespace hitbox::tasks {
namespace {

std::string csv_cell(std::string_view text) {
  std::string cell = "\"";
  // An apostrophe in front tells a spreadsheet that what follows is text.
  const std::size_t first = text.find_first_not_of(' ');
  if (first != std::string_view::npos && std::string_view("=+-@\t\r\n").contains(text[first])) {
    cell += '\'';
  }
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

std::string marks_table(std::span<const FileMark> marks, std::string_view separator) {
  std::string text;
  const auto add_row = [&](std::initializer_list<std::string_view> cells) {
    text += fmt::format("{}\r\n", fmt::join(std::span(cells), separator));
  };
  add_row({"file", "mark", "line", "message", "scene", "student"});
  for (const FileMark& row : marks) {
    const auto [cell, line] = row.place;
    add_row({csv_cell(row.file), name_of(row.mark.grade), line > 0 ? std::to_string(line) : "",
             csv_cell((cell > 0 ? place_prefix(row) : "") + row.mark.sentence),
             csv_cell(row.mark.scene ? scene_summary(*row.mark.scene) : ""),
             csv_cell(row.student)});
  }
  return with_valid_bytes(std::move(text));
}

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

}  // namespace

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

ClassMarker::ClassMarker(const lesson::Setup& setup, std::vector<HandIn> hand_ins)
    : marker_(setup), task_(task_to_mark(setup)), hand_ins_(std::move(hand_ins)) {}

bool ClassMarker::advance(Work budget) {
  if (marks_.size() == hand_ins_.size()) return true;
  const HandIn& hand_in = hand_ins_[marks_.size()];
  if (const auto* unreadable = std::get_if<Unreadable>(&hand_in.content)) {
    finish(hand_in, {.grade = Grade::Unreadable,
                     .sentence = unreadable->reason,
                     .error = Error({hand_in.file}, unreadable->reason)});
  } else {
    if (!answer_) start(hand_in);
    if (marker_.advance(budget)) finish(hand_in, marker_.mark());
  }
  return marks_.size() == hand_ins_.size();
}

void ClassMarker::start(const HandIn& hand_in) {
  const auto* notebook = std::get_if<Notebook>(&hand_in.content);
  answer_ = notebook != nullptr ? answer_in(*notebook, task_.function, task_.parameters.size())
                                : NotebookAnswer{std::get<CodeText>(hand_in.content).text};
  marker_.start({hand_in.file, answer_->code});
}

void ClassMarker::finish(const HandIn& hand_in, Mark mark) {
  NotebookAnswer answer = std::exchange(answer_, {}).value_or(NotebookAnswer{});
  CellLine place{0, mark.line};
  if (std::holds_alternative<Notebook>(hand_in.content)) {
    const bool is_known = mark.line > 0 && !answer.lines.empty();
    place = is_known ? answer.lines[std::min<std::size_t>(mark.line, answer.lines.size()) - 1]
                     : CellLine{};
  }
  marks_.push_back({hand_in.file,
                    hand_in.student,
                    {hand_in.file, std::move(answer.code)},
                    std::move(mark),
                    place});
}

std::string place_prefix(const FileMark& row) {
  const auto [cell, line] = row.place;
  if (cell > 0) return fmt::format("Cell {}, line {}: ", cell, line);
  return line > 0 ? fmt::format("Line {}: ", line) : "";
}

std::string scene_summary(const scene::Scene& scene) {
  return fmt::format("{}", fmt::join(transformed(scene.bodies, body_summary), "; "));
}

std::string marks_csv(std::span<const FileMark> marks) {
  const std::string text = marks_table(marks, ",");
  // Without a byte-order mark, Excel garbles accented names.
  const auto is_plain = [](unsigned char letter) { return letter < 0x80; };
  return std::ranges::all_of(text, is_plain) ? text : "\xEF\xBB\xBF" + text;
}

std::string marks_for_spreadsheet(std::span<const FileMark> marks) {
  const std::string text = "\uFEFF" + marks_table(marks, "\t");
  std::string bytes;
  // A path is the standard library's one way from UTF-8 to UTF-16.
  for (const char16_t unit :
       std::filesystem::path(std::u8string(text.begin(), text.end())).u16string()) {
    bytes += {static_cast<char>(unit), static_cast<char>(unit >> 8U)};
  }
  return bytes;
}

}  // namespace hitbox::tasks
