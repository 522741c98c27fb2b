#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/utf8.hpp"
#include "reading/snapshot.hpp"
#include "views/listing.hpp"

namespace hitbox::diagram {

/// A line of the rule's code, or of code that it imports.
struct CodeLine {
  script::ModuleId module = script::main_module;
  views::Line line;
  int number = 0;            ///< 0 for a heading between files.
  bool goes_on = false;      ///< Whether the next line carries on its statement.
  bool in_question = false;  ///< Whether it is in a helper that only answers yes or no.
  int values = 0;            ///< How many it may have beside it: two for `a, b = pair`.
  bool is_library = false;

  script::Site function() const { return {module, line.function}; }
};

struct CodeText {
  std::vector<CodeLine> lines;
  std::vector<CodeLine> library;  ///< Shown only while they run, under the line that called them.
  std::string refusal;
  std::vector<std::string> notes;
};

/// The run's code in one language, followed by that of the lessons that it imports.
CodeText code_text(const reading::Givens& given, views::Language language);

/// The code's lines, with those of any library function that is running at the moment.
std::vector<CodeLine> lines_with_library(const CodeText& code, const reading::Snapshot& now);

/// Remembers the last `code_text`, which stays the same through a drag and from step to step.
class CodeMemo {
 public:
  /// It lasts until the next call. The run's code must have compiled.
  const CodeText& text_of(const reading::Givens& given, views::Language language);

 private:
  // Holding these keeps their addresses from being used again.
  std::optional<script::Program> program_;
  lesson::LessonPointer lesson_;
  const std::vector<lesson::Parameter>* parameters_ = nullptr;  ///< A rule's or a task's.
  views::Language language_{};
  CodeText text_;
};

/// The part of a line that fits across a listing or the editor.
struct CodeRow {
  std::size_t line = 0;
  std::size_t begin = 0;  ///< Its pieces.
  std::size_t end = 0;
  int column = 0;  ///< Where they start.
  int end_column = 0;
};

/// What is never split between rows: a token of a listing, or a character in the editor.
struct CodePiece {
  int columns = 1;
  bool breaks = false;  ///< Whether a row may well end before it.
  bool blank = false;   ///< Whether it is left out at the start of a later row.
};

/// One or more rows: the first from the column `indent`, and the others from `hang`.
std::vector<CodeRow> wrap_pieces(std::span<const CodePiece> pieces, int indent, int hang,
                                 int columns);

/// Breaks lines at their spaces, so that none is longer than `columns`, if its tokens allow.
/// Each value that may stand beside one keeps `value_columns` of that free.
std::vector<CodeRow> wrap_code(const std::vector<CodeLine>& lines, int columns, int value_columns);

/// How many columns the text takes.
inline int columns_of(std::string_view text) { return static_cast<int>(character_count(text)); }

}  // namespace hitbox::diagram
