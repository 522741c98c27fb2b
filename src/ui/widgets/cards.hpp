#pragma once

#include <string_view>

#include "ui/widgets/controls.hpp"

/// Large buttons that hold pictures and several lines, laid out in rows.
namespace hitbox::ui {

/// Shares the line among as many cards as fit, for as long as it lives.
class CardGrid {
 public:
  /// `least_width` is before the zoom.
  explicit CardGrid(double least_width);
  CardGrid(const CardGrid&) = delete;
  CardGrid& operator=(const CardGrid&) = delete;
  ~CardGrid();

  double card_width() const { return card_width_; }
  /// Call it before each card.
  void next();
  void begin_row() { placed_ = 0; }

 private:
  int columns_ = 1;
  int placed_ = 0;
  double card_width_ = 0;
};

/// An empty card, for its caller to paint on.
Pressable card(const Name& name, Vec2 size, bool is_current = false);
TextStyle card_text();

/// As many lines as fit. The last ends in an ellipsis if there were more.
void paint_wrapped(Rect area, std::string_view text, const TextStyle& style);
double wrapped_height(std::string_view text, const TextStyle& style, double width);

}  // namespace hitbox::ui
