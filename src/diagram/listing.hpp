#pragma once

#include <optional>
#include <vector>

#include "diagram/focus.hpp"
#include "diagram/listing/rows.hpp"
#include "diagram/theme.hpp"

namespace hitbox::diagram {

// The measures of code, in ems.
constexpr double code_pitch = 1.42;  ///< From line to line, where there is room.
constexpr double code_column = 0.6;
constexpr double code_gutter = 2.1;

struct ListingOptions {
  Rect area;  ///< In the figure. It fits a rule unwrapped when it is 30 ems wide.
  Style style;
  views::Language language = views::Language::Pseudocode;
  Focus focus;
  /// How far the listing is scrolled, in pixels. Without it, it scrolls to the current function.
  std::optional<double> scroll;
  /// Where there is none, an arrow shows that the code goes on.
  bool has_scroll_bar = false;
  /// Off for paper, where nothing can be stepped into.
  bool folds = true;
  /// Lines lie a whole number of these apart. PowerPoint rounds their spacing to whole points.
  double pitch_step = 1;
  /// For one who draws the same code again and again.
  CodeMemo* memo = nullptr;
};

/// Where a line of code was drawn.
struct ListingRow {
  Rect area;
  /// What a click on it runs to, as a `Moment::step`: its next step, or else its first.
  std::optional<std::size_t> step;
};

struct Listing {
  figure::Figure figure;  ///< With no background, and as large as `area`'s far corner.
  std::vector<ListingRow> rows;
  std::vector<Target> targets;
  double height = 0;  ///< Of all the lines, for a scroll bar.
  double scroll = 0;  ///< As drawn.
};

/// The rule's code with the current line marked and each line's latest values beside it. Where the
/// language cannot show this code, the figure says why.
Listing draw_listing(const reading::Moment& moment, const ListingOptions& options);

/// The width and the height, in ems, that show all of the code with no line wrapped.
Vec2 listing_size(const reading::Givens& given, views::Language language);

/// The colour and the face of a kind of token.
figure::Color token_color(views::TokenKind kind, const Theme& colors);
figure::Face token_face(views::TokenKind kind);

}  // namespace hitbox::diagram
