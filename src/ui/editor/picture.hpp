#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "base/error.hpp"
#include "diagram/listing/values.hpp"
#include "diagram/theme.hpp"
#include "ui/editor/text_layout.hpp"
#include "ui/editor/text_model.hpp"

namespace hitbox::ui {

/// What the editor shows besides its text.
struct EditorMarks {
  /// Shown under the text, and in it too if its line is not 0.
  std::optional<Error> error;
  int current_line = 0;  ///< That of the step on show, or 0.
  diagram::ValuesByText values;
  std::map<std::string, figure::Color, std::less<>> name_colors;  ///< Such as those of bodies.
  script::syntax::Language language{};
};

/// Where the cells of the text fall, in pixels from the editor's top-left corner.
struct EditorGrid {
  double em = 0;
  double gutter = 0;
  double scroll = 0;

  double pitch() const;
  Vec2 corner_of(TextCell cell) const;
  /// The row under the point, and the nearest gap between its characters.
  TextCell cell_near(Vec2 point) const;
  int columns_across(double width) const;
};

/// With a gutter wide enough for this many lines.
EditorGrid editor_grid(double em, std::size_t lines, double scroll);

/// The rows that lie within `size`. The cursor shows only when the editor has the keys.
figure::Figure draw_editor_text(const TextLayout& layout, const Selection& selection, bool focused,
                                const EditorMarks& marks, const EditorGrid& grid,
                                const diagram::Style& style, Vec2 size);

/// The error in words. The figure has no background, and is as high as it needs.
figure::Figure draw_editor_error(const Error& error, const diagram::Style& style, double width);

}  // namespace hitbox::ui
