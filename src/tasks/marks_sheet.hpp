#pragma once

#include <span>
#include <string>

#include "tasks/class_marks.hpp"

namespace hitbox::tasks {

/// A row for each file, in which a spreadsheet takes no cell for a formula: RFC 4180, in UTF-8.
std::string marks_csv(std::span<const FileMark> marks);

/// The same rows as bytes that Excel opens in columns, with accents, in every country. It splits a
/// UTF-8 file at the computer's own list separator, and a first line of `sep=,` makes it ignore the
/// byte-order mark. But it splits UTF-16 with a byte-order mark at tabs. Scores are whole
/// percentages, as the decimal sign differs too, and homework has a column for each task.
std::string marks_for_spreadsheet(const lesson::Lesson& lesson, std::span<const FileMark> marks);

}  // namespace hitbox::tasks
