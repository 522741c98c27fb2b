#include "ui/editor/text_layout.hpp"

#include <algorithm>
#include <utility>

#include "base/utf8.hpp"
#include "diagram/listing/rows.hpp"

namespace hitbox::ui {

TextLayout::TextLayout(std::string text, int columns, script::syntax::Language language)
    : text_(std::move(text)),
      columns_(std::max(columns, 8)),
      spans_(views::color_code(text_, language)) {
  int line = 0;
  for (std::size_t begin = 0; begin <= text_.size(); begin = rows_.back().end + 1) {
    wrap_line(begin, std::min(text_.find('\n', begin), text_.size()), ++line);
  }
}

void TextLayout::wrap_line(std::size_t begin, std::size_t end, int line) {
  const std::string_view text = std::string_view(text_).substr(0, end);
  const std::size_t code = std::min(text.find_first_not_of(' ', begin), end);
  // A comment hangs under its first word, and code clear of the block that may follow.
  const int further =
      text.substr(code).starts_with('#') || text.substr(code).starts_with("//") ? 3 : 8;
  const int hang = std::min(static_cast<int>(code - begin) + further, columns_ / 2);
  std::vector<std::size_t> starts{begin};
  std::vector<diagram::CodePiece> characters;
  for (std::size_t at = begin; at < end; at = starts.emplace_back(forward(at, 1, end)))
    characters.push_back({.breaks = at > code && text[at - 1] == ' '});
  for (const diagram::CodeRow& row : diagram::wrap_pieces(characters, 0, hang, columns_))
    rows_.push_back({starts[row.begin], starts[row.end], line, row.column});
}

std::size_t TextLayout::forward(std::size_t byte, int characters, std::size_t limit) const {
  const std::string_view rest = std::string_view(text_).substr(byte, limit - byte);
  return byte + first_characters(rest, std::max(characters, 0)).size();
}

std::span<const views::ColoredSpan> TextLayout::spans_in(const TextRow& row) const {
  const auto first = std::ranges::upper_bound(spans_, row.begin, {}, &views::ColoredSpan::end);
  return {first,
          std::ranges::lower_bound(first, spans_.end(), row.end, {}, &views::ColoredSpan::begin)};
}

int TextLayout::column_in(const TextRow& row, std::size_t byte) const {
  const std::size_t size = std::clamp(byte, row.begin, row.end) - row.begin;
  return row.margin + diagram::columns_of(std::string_view(text_).substr(row.begin, size));
}

TextCell TextLayout::cell_of(std::size_t byte) const {
  const auto row = std::ranges::upper_bound(rows_, byte, {}, &TextRow::begin) - 1;
  return {static_cast<std::size_t>(row - rows_.begin()), column_in(*row, byte)};
}

std::size_t TextLayout::byte_at(TextCell cell) const {
  if (cell.row >= rows_.size()) return text_.size();
  const TextRow& row = rows_[cell.row];
  const bool wraps = cell.row + 1 < rows_.size() && rows_[cell.row + 1].line == row.line;
  const int last_column = column_in(row, row.end) - (wraps ? 1 : 0);
  return forward(row.begin, std::min(cell.column, last_column) - row.margin, row.end);
}

std::size_t TextLayout::byte_at_place(int line, int column) const {
  const auto rows = std::ranges::equal_range(rows_, line, {}, &TextRow::line);
  return rows.empty() ? text_.size() : forward(rows.front().begin, column - 1, rows.back().end);
}

}  // namespace hitbox::ui
