#pragma once

#include <array>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <imgui.h>

#include "base/plane.hpp"
#include "diagram/theme.hpp"
#include "figure/figure.hpp"
#include "ui/widgets/layout.hpp"
#include "ui/widgets/outline.hpp"
#include "ui/widgets/touch.hpp"

namespace hitbox::ui {

/// A figure, and where this frame shows it.
struct PlacedFigure {
  figure::Figure figure;
  Vec2 corner;
  double magnification = 1;
};

/// What widgets draw on: the ImGui context with our fonts, colours and scale. It needs no window
/// and no OpenGL. Only one exists at a time, and `surface()` finds it.
class Surface {
 public:
  Surface();
  Surface(const Surface&) = delete;
  Surface& operator=(const Surface&) = delete;
  ~Surface();

  void begin_frame(diagram::ThemeName theme_name, const Layout& layout);
  void end_frame();

  diagram::ThemeName theme_name() const { return theme_name_; }
  const Layout& layout() const { return layout_; }
  double scale() const { return layout_.scale; }
  Touch& touch() { return touch_; }
  /// Makes `font` current until `ImGui::PopFont`.
  void push_font(figure::Font font) const;

  /// Draws a figure in the current ImGui window, over what it holds so far and within its clip.
  void show(PlacedFigure placed);
  const std::deque<PlacedFigure>& figures() const { return figures_; }

  Landmark& mark(Name name, const Rect& area, Role role = Role::Decoration) {
    return outline_.add(std::move(name), area, role);
  }
  Landmark& mark_text(std::string_view text, const Rect& area, Role role = Role::Text) {
    return mark({"", text}, area, role);
  }
  /// Marks ImGui's last item.
  Landmark& mark_item(Name name, Role role);
  /// The controls and the text that the last frame showed.
  const std::vector<Landmark>& landmarks() const { return outline_.showing(); }
  Outline& outline() { return outline_; }

  /// Asks for another frame within this time, even with no input. The loop sleeps otherwise.
  void wake_in(double seconds);
  std::optional<double> next_wake() const { return wake_; }

 private:
  ImGuiContext* context_;
  std::array<ImFont*, 4> fonts_{};
  diagram::ThemeName theme_name_ = diagram::ThemeName::Light;
  Layout layout_{.scale = 0};
  Touch touch_;

  std::deque<PlacedFigure> figures_;
  Outline outline_;
  std::optional<double> wake_;
};

/// The figure that a command of ImGui's draw data stands for, or null if it draws triangles.
const PlacedFigure* figure_shown_by(const ImDrawCmd& command);

Surface& surface();
inline const Layout& layout() { return surface().layout(); }
inline Touch& touch() { return surface().touch(); }
inline Outline& outline() { return surface().outline(); }
inline const diagram::Theme& theme() { return diagram::theme(surface().theme_name()); }
/// The style for a figure whose text is `em` high before the zoom.
diagram::Style figure_style(double em = 15);

/// Names a part of the window, such as a panel, for as long as it lives. A screen reader can jump
/// to it, and reads what it holds from the top left.
class Region {
 public:
  /// With `news`, text that appears in it is read out.
  explicit Region(std::string_view name, bool news = false) {
    outline().begin_region(name).news = news;
  }
  Region(const Region&) = delete;
  Region& operator=(const Region&) = delete;
  ~Region() { outline().end_region(); }
};

/// A length of the design, where body text is 15 high, in whole pixels at the present zoom.
float px(double length);

inline ImVec2 to_imgui(Vec2 point) {
  return {static_cast<float>(point.x), static_cast<float>(point.y)};
}
inline ImU32 to_imgui(figure::Color color) { return IM_COL32(color.r, color.g, color.b, color.a); }
inline Vec2 from_imgui(ImVec2 point) { return {point.x, point.y}; }

}  // namespace hitbox::ui
