#include "tasks/marks_sheet.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/items.hpp"
#include "base/utf8.hpp"

namespace hitbox::tasks {
namespace {

using Cells = std::vector<std::string>;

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

std::string sheet_line(const Cells& cells, std::string_view separator) {
  return with_valid_bytes(fmt::format("{}\r\n", fmt::join(cells, separator)));
}

Cells usual_heading(std::string score) {
  return {"file", "mark", "line", "message", "scene", "student", std::move(score), "slip"};
}

Cells usual_cells(const FileMark& row, std::string score) {
  const CellLine place = row.place();
  return {csv_cell(row.file),
          std::string(name_of(row.mark.grade)),
          place.line > 0 ? std::to_string(place.line) : "",
          csv_cell((place.cell > 0 ? place_prefix(place) : "") + row.mark.sentence),
          csv_cell(row.mark.scene ? scene_summary(*row.mark.scene) : ""),
          csv_cell(row.student),
          std::move(score),
          csv_cell(row.mark.part.slip)};
}

std::string percent(const Mark& mark) { return fmt::to_string(std::lround(100 * mark.score())); }

}  // namespace

std::string marks_csv(std::span<const FileMark> marks) {
  std::string text = sheet_line(usual_heading("score"), ",");
  for (const FileMark& row : marks)
    text += sheet_line(usual_cells(row, fmt::to_string(row.mark.score())), ",");
  // Without a byte-order mark, Excel garbles accented names.
  const auto is_plain = [](unsigned char letter) { return letter < 0x80; };
  return std::ranges::all_of(text, is_plain) ? text : "\xEF\xBB\xBF" + text;
}

std::string marks_for_spreadsheet(const lesson::Lesson& lesson, std::span<const FileMark> marks) {
  const std::vector<std::size_t> pages = pages_set(marks);
  Cells heading = usual_heading("percent");
  for (const std::size_t page : pages) heading.push_back(csv_cell(lesson.pages[page].task->id));
  std::string text = "\uFEFF" + sheet_line(heading, "\t");
  for (const FileMark& row : marks) {
    Cells cells = usual_cells(row, row.counts() ? percent(row.mark) : "");
    for (const std::size_t page : pages) {
      const TaskMark* task = row.counts() ? find_item(row.tasks, page, &TaskMark::page) : nullptr;
      cells.push_back(task != nullptr ? percent(task->mark) : "");
    }
    text += sheet_line(cells, "\t");
  }
  std::string bytes;
  // A path is the standard library's one way from UTF-8 to UTF-16.
  for (const char16_t unit :
       std::filesystem::path(std::u8string(text.begin(), text.end())).u16string()) {
    bytes += {static_cast<char>(unit), static_cast<char>(unit >> 8U)};
  }
  return bytes;
}

}  // namespace hitbox::tasks
