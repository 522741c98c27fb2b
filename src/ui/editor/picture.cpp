#include "ui/editor/picture.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/words.hpp"
#include "diagram/listing.hpp"
#include "diagram/marks.hpp"
#include "diagram/prose.hpp"
#include "figure/text.hpp"

namespace hitbox::ui {
namespace {

/// Only its backticks are markup: the rest of a message may quote any code.
std::string error_as_markdown(std::string_view message) {
  const bool paired = std::ranges::count(message, '`') % 2 == 0;
  std::string markdown;
  bool in_code = false;
  for (const char byte : message) {
    if (paired && byte == '`') {
      in_code = !in_code;
    } else if (!in_code && std::string_view("\\`*_[]<>&#+-.!~").contains(byte)) {
      markdown += '\\';
    }
    markdown += byte;
  }
  return markdown;
}

class EditorPainter {
 public:
  EditorPainter(const TextLayout& layout, const EditorMarks& marks, const EditorGrid& grid,
                const diagram::Style& style, Vec2 size)
      : layout_(layout), marks_(marks), grid_(grid), style_(style), figure_{size} {}

  figure::Figure paint(const Selection& selection, bool focused) && {
    const auto first = static_cast<std::size_t>(grid_.scroll / grid_.pitch());
    const auto count = static_cast<std::size_t>(figure_.size.y / grid_.pitch()) + 2;
    const TextCell cursor = layout_.cell_of(selection.cursor);
    for (std::size_t row = first; row < std::min(first + count, layout_.rows().size()); ++row) {
      paint_ground(row, focused && selection.empty() && row == cursor.row);
      paint_selection(row, selection, focused);
      paint_code(row);
    }
    paint_values(first, first + count);
    if (error_line() > 0) underline_error(marks_.error->place());
    if (focused) {
      const Vec2 corner = grid_.corner_of(cursor);
      const double width = std::max(2.0, std::round(0.1 * grid_.em));
      figure_.add(
          figure::Box{{std::round(corner.x - width / 2), corner.y + 1, width, grid_.pitch() - 2},
                      style_.colors().accent});
    }
    return std::move(figure_);
  }

 private:
  int error_line() const { return marks_.error ? marks_.error->place().line : 0; }

  Rect area_of(std::size_t row, int from_column, int to_column) const {
    return Rect::between(grid_.corner_of({row, from_column}),
                         grid_.corner_of({row + 1, to_column}));
  }

  void paint_ground(std::size_t index, bool has_cursor) {
    const diagram::Theme& colors = style_.colors();
    const TextRow& row = layout_.rows()[index];
    const Rect area{0, grid_.corner_of({index, 0}).y, figure_.size.x, grid_.pitch()};
    const bool faulty = row.line == error_line();
    if (faulty || row.line == marks_.current_line) {
      figure_.add(figure::Box{
          area, faulty ? figure::mixed(colors.paper, colors.bad, 0.1) : colors.highlight});
      figure_.add(figure::Box{{0, area.y, std::round(0.24 * grid_.em), area.h},
                              faulty ? colors.bad : colors.marker});
    } else if (has_cursor) {
      figure_.add(figure::Box{area, colors.panel});
    }
    if (row.margin > 0) return;
    const figure::Font font = style_.font(figure::Face::Code, 0.78);
    const std::string number = std::to_string(row.line);
    diagram::add_text(
        figure_, number, font, faulty ? colors.bad : colors.quiet,
        {grid_.gutter - 0.55 * grid_.em - figure::text_width(number, font), area.center().y});
  }

  void paint_selection(std::size_t index, const Selection& selection, bool focused) {
    const TextRow& row = layout_.rows()[index];
    if (selection.empty() || selection.high() <= row.begin || selection.low() > row.end) return;
    const bool takes_line_end = selection.high() > row.end && layout_.text()[row.end] == '\n';
    const diagram::Theme& colors = style_.colors();
    figure_.add(
        figure::Box{area_of(index, layout_.column_in(row, selection.low()),
                            layout_.column_in(row, selection.high()) + (takes_line_end ? 1 : 0)),
                    figure::mixed(colors.paper, focused ? colors.accent : colors.quiet, 0.22)});
  }

  void paint_code(std::size_t index) {
    const TextRow& row = layout_.rows()[index];
    for (const views::ColoredSpan& span : layout_.spans_in(row)) {
      if (span.kind == views::TokenKind::Space) continue;
      const std::size_t begin = std::max(span.begin, row.begin);
      const std::string_view text =
          std::string_view(layout_.text()).substr(begin, std::min(span.end, row.end) - begin);
      const auto named = marks_.name_colors.find(text);
      const bool has_color =
          span.kind == views::TokenKind::Name && named != marks_.name_colors.end();
      const Rect cell =
          area_of(index, layout_.column_in(row, begin), layout_.column_in(row, begin) + 1);
      const figure::Font font = style_.font(diagram::token_face(span.kind));
      figure::Text run = figure::set_text(
          text, font, has_color ? named->second : diagram::token_color(span.kind, style_.colors()),
          {cell.x, figure::centered_baseline(cell.center().y, font)});
      // Glyphs from the fallback font have widths of their own, and must keep to the grid.
      for (std::size_t i = 0; i < run.glyphs.size(); ++i) {
        run.glyphs[i].x = static_cast<float>(cell.w * static_cast<double>(i));
      }
      figure_.add(std::move(run));
    }
  }

  /// Each goes beside its line's last row, if that is among these.
  void paint_values(std::size_t first_row, std::size_t end_row) {
    std::map<std::string_view, int> seen;
    const std::vector<TextRow>& rows = layout_.rows();
    std::size_t begin = 0;
    for (std::size_t index = 0; index < std::min(end_row, rows.size()); ++index) {
      const TextRow& row = rows[index];
      if (index == 0 || rows[index - 1].line != row.line) begin = row.begin;
      if (index + 1 < rows.size() && rows[index + 1].line == row.line) continue;
      const std::string_view text =
          trimmed(std::string_view(layout_.text()).substr(begin, row.end - begin));
      const auto [alike, end] = marks_.values.equal_range(text);
      const auto value = std::ranges::next(alike, seen[text]++, end);
      if (value == end || index < first_row) continue;
      const Vec2 corner = grid_.corner_of({index, layout_.column_in(row, row.end) + 1});
      add_line_value(
          figure_, value->second,
          {corner.x, corner.y, figure_.size.x - 0.8 * grid_.em - corner.x, grid_.pitch()}, style_);
    }
  }

  void underline_error(const Place& place) {
    const std::size_t byte = layout_.byte_at_place(place.line, place.column);
    const TextCell cell = layout_.cell_of(byte);
    const TextRow& row = layout_.rows()[cell.row];
    int end_column = cell.column + 1;
    for (const views::ColoredSpan& span : layout_.spans_in(row)) {
      if (span.begin <= byte && span.kind != views::TokenKind::Space) {
        end_column = std::max(end_column, layout_.column_in(row, span.end));
      }
    }
    const Rect area = area_of(cell.row, cell.column, end_column);
    figure::Path wave{.stroke = {style_.colors().bad, std::max(1.4, 0.09 * grid_.em)}};
    const int bends = 3 * (end_column - cell.column);
    for (int bend = 0; bend <= bends; ++bend) {
      wave.points.push_back({area.x + area.w * bend / bends,
                             area.bottom() - (bend % 2 == 0 ? 0.08 : 0.24) * grid_.em});
    }
    figure_.add(std::move(wave));
  }

  const TextLayout& layout_;
  const EditorMarks& marks_;
  const EditorGrid& grid_;
  const diagram::Style& style_;
  figure::Figure figure_;
};

}  // namespace

double EditorGrid::pitch() const { return std::round(diagram::code_pitch * em); }

Vec2 EditorGrid::corner_of(TextCell cell) const {
  return {gutter + cell.column * diagram::code_column * em,
          std::round(static_cast<double>(cell.row) * pitch() - scroll)};
}

TextCell EditorGrid::cell_near(Vec2 point) const {
  return {
      static_cast<std::size_t>(std::max(0.0, (point.y + scroll) / pitch())),
      static_cast<int>(std::lround(std::max(0.0, point.x - gutter) / (diagram::code_column * em)))};
}

int EditorGrid::columns_across(double width) const {
  return static_cast<int>((width - gutter - 0.7 * em) / (diagram::code_column * em));
}

EditorGrid editor_grid(double em, std::size_t lines, double scroll) {
  const auto digits = static_cast<double>(std::to_string(lines).size());
  return {em, (diagram::code_gutter + 0.47 * std::max(0.0, digits - 2)) * em, scroll};
}

figure::Figure draw_editor_text(const TextLayout& layout, const Selection& selection, bool focused,
                                const EditorMarks& marks, const EditorGrid& grid,
                                const diagram::Style& style, Vec2 size) {
  return EditorPainter(layout, marks, grid, style, size).paint(selection, focused);
}

figure::Figure draw_editor_error(const Error& error, const diagram::Style& style, double width) {
  const int line = error.place().line;
  const std::string message = error_as_markdown(error.message());
  return diagram::draw_prose(line > 0 ? fmt::format("**Line {}:** {}", line, message) : message,
                             width, style);
}

}  // namespace hitbox::ui
