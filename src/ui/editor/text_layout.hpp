#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "views/coloring.hpp"

namespace hitbox::ui {

/// A line of text, or the part of a long one that fits across the editor.
struct TextRow {
  std::size_t begin = 0;
  std::size_t end = 0;  ///< Before any line end.
  int line = 1;
  int margin = 0;  ///< Empty columns before it. Only the later rows of a wrapped line have any.
};

struct TextCell {
  std::size_t row = 0;
  int column = 0;
  friend bool operator==(const TextCell&, const TextCell&) = default;
};

/// Code coloured and wrapped into a grid, one character a cell.
class TextLayout {
 public:
  TextLayout(std::string text, int columns, script::syntax::Language language = {});

  const std::string& text() const { return text_; }
  int columns() const { return columns_; }
  /// Never empty.
  const std::vector<TextRow>& rows() const { return rows_; }
  /// Those that reach into the row.
  std::span<const views::ColoredSpan> spans_in(const TextRow& row) const;

  /// Where a line wraps, the byte belongs to the later row.
  TextCell cell_of(std::size_t byte) const;
  int column_in(const TextRow& row, std::size_t byte) const;
  /// The place for a cursor that is nearest to this cell.
  std::size_t byte_at(TextCell cell) const;
  /// Both count from 1, as in errors.
  std::size_t byte_at_place(int line, int column) const;

 private:
  void wrap_line(std::size_t begin, std::size_t end, int line);
  std::size_t forward(std::size_t byte, int characters, std::size_t limit) const;

  std::string text_;
  int columns_;
  std::vector<TextRow> rows_;
  std::vector<views::ColoredSpan> spans_;
};

}  // namespace hitbox::ui
