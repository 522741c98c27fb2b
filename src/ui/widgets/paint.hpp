#pragma once

#include <optional>
#include <string_view>

#include "ui/widgets/surface.hpp"

/// Draws in the current ImGui window, in window coordinates, without taking part in its layout.
namespace hitbox::ui {

struct TextStyle {
  figure::Face face = figure::Face::Medium;
  double size = 15;                    ///< The em, before the zoom.
  std::optional<figure::Color> color;  ///< The theme's ink, if none.
};

inline TextStyle quiet_text(double size = 15) { return {.size = size, .color = theme().quiet}; }
inline TextStyle bold_text(double size = 15, std::optional<figure::Color> color = {}) {
  return {figure::Face::Bold, size, color};
}

/// Makes a style's font and colour current for ImGui's own widgets.
class TextScope {
 public:
  explicit TextScope(const TextStyle& style);
  TextScope(const TextScope&) = delete;
  TextScope& operator=(const TextScope&) = delete;
  ~TextScope();
};

enum class Icon {
  First,
  Back,
  Play,
  Pause,
  Forward,
  Last,
  Up,
  Down,
  Plus,
  Minus,
  Cross,
  Tick,
  Fit,
  Reset,
  Copy,
  Folder,
  File,
  Tiles,
  Menu,
  Left,
  Right,
  Upward,
  Downward,
};

Vec2 text_size(std::string_view text, const TextStyle& style = {});

/// One line, centred vertically and cut short with an ellipsis if it is wider than `area`.
/// `align` is 0 for the left, 0.5 for the middle and 1 for the right.
void paint_text(const Rect& area, std::string_view text, const TextStyle& style, double align = 0);

/// A rectangle with a border inside its edge. `radius` and `thickness` are before the zoom.
void paint_box(const Rect& area, figure::Color fill, figure::Color border = {}, double radius = 6,
               double thickness = 1);

/// An icon that is `size` pixels across.
void paint_icon(Icon icon, Vec2 center, double size, figure::Color color);

}  // namespace hitbox::ui
