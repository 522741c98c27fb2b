#include "ui/widgets/paint.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include <imgui_internal.h>

namespace hitbox::ui {
namespace {

/// The colour as ImGui would draw it here: faded inside `BeginDisabled`.
ImU32 styled(figure::Color color) { return ImGui::GetColorU32(to_imgui(color)); }

/// Draws in a square from -1 to 1. Filled shapes go clockwise, as ImGui's antialiasing needs.
struct IconPen {
  Vec2 center;
  double radius;
  ImU32 color;

  void trace(std::initializer_list<Vec2> points) const {
    for (const Vec2 point : points) {
      ImGui::GetWindowDrawList()->PathLineTo(to_imgui(center + point * radius));
    }
  }
  void fill(std::initializer_list<Vec2> points) const {
    trace(points);
    ImGui::GetWindowDrawList()->PathFillConvex(color);
  }
  void stroke(std::initializer_list<Vec2> points, ImDrawFlags flags = 0) const {
    trace(points);
    ImGui::GetWindowDrawList()->PathStroke(color, flags, static_cast<float>(radius * 0.27));
  }
  void bar(double left, double right) const {
    fill({{left, -0.85}, {right, -0.85}, {right, 0.85}, {left, 0.85}});
  }
  void arrow(Vec2 way) const {
    const Vec2 across{way.y * 0.65, way.x * 0.65};
    stroke({way * -0.85, way * 0.75});
    stroke({way * 0.1 + across, way * 0.75, way * 0.1 - across});
  }
  void arrowhead(double base, double tip) const {
    const double turn = tip > base ? 0.85 : -0.85;
    fill({{base, -turn}, {tip, 0}, {base, turn}});
  }
};

void draw_icon(const IconPen& pen, Icon icon) {
  switch (icon) {
    case Icon::First: pen.arrowhead(0, -1.25); return pen.arrowhead(1.15, -0.1);
    case Icon::Last: pen.arrowhead(0, 1.25); return pen.arrowhead(-1.15, 0.1);
    case Icon::Back: pen.bar(-0.9, -0.6); return pen.arrowhead(0.85, -0.5);
    case Icon::Forward: pen.bar(0.6, 0.9); return pen.arrowhead(-0.85, 0.5);
    case Icon::Play: return pen.arrowhead(-0.55, 0.85);
    case Icon::Pause: pen.bar(-0.7, -0.2); return pen.bar(0.2, 0.7);
    case Icon::Up: return pen.fill({{-0.8, 0.55}, {0, -0.55}, {0.8, 0.55}});
    case Icon::Down: return pen.fill({{0.8, -0.55}, {0, 0.55}, {-0.8, -0.55}});
    case Icon::Plus: pen.stroke({{0, -0.85}, {0, 0.85}}); [[fallthrough]];
    case Icon::Minus: return pen.stroke({{-0.85, 0}, {0.85, 0}});
    case Icon::Cross:
      pen.stroke({{-0.7, -0.7}, {0.7, 0.7}});
      return pen.stroke({{0.7, -0.7}, {-0.7, 0.7}});
    case Icon::Tick: return pen.stroke({{-0.85, 0.05}, {-0.3, 0.6}, {0.85, -0.65}});
    case Icon::Fit:
      for (const Vec2 to : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
        pen.stroke({{to.x * 0.3, to.y * 0.85}, to * 0.85, {to.x * 0.85, to.y * 0.3}});
      }
      return;
    case Icon::Reset:
      ImGui::GetWindowDrawList()->PathArcTo(to_imgui(pen.center),
                                            static_cast<float>(pen.radius * 0.8), -2.4F, 2.7F);
      pen.stroke({});
      return pen.fill({{-1, -1.05}, {-0.1, -0.15}, {-1, -0.15}});
    case Icon::Copy:
      pen.stroke({{-0.3, -0.4}, {0.85, -0.4}, {0.85, 0.95}, {-0.3, 0.95}}, ImDrawFlags_Closed);
      return pen.stroke({{-0.85, 0.45}, {-0.85, -0.95}, {0.35, -0.95}});
    case Icon::Folder:
      return pen.stroke({{-1, -0.75}, {-0.3, -0.75}, {0, -0.4}, {1, -0.4}, {1, 0.75}, {-1, 0.75}},
                        ImDrawFlags_Closed);
    case Icon::File:
      return pen.stroke({{-0.7, -0.95}, {0.2, -0.95}, {0.7, -0.45}, {0.7, 0.95}, {-0.7, 0.95}},
                        ImDrawFlags_Closed);
    case Icon::Menu:
      for (const double y : {-0.65, 0.0, 0.65}) pen.stroke({{-0.9, y}, {0.9, y}});
      return;
    case Icon::Left: return pen.arrow({-1, 0});
    case Icon::Right: return pen.arrow({1, 0});
    case Icon::Upward: return pen.arrow({0, -1});
    case Icon::Downward: return pen.arrow({0, 1});
    case Icon::Tiles:
      for (const Vec2 at : {Vec2{-1, -1}, Vec2{0.15, -1}, Vec2{-1, 0.15}, Vec2{0.15, 0.15}}) {
        pen.fill({at, at + Vec2{0.85, 0}, at + Vec2{0.85, 0.85}, at + Vec2{0, 0.85}});
      }
      return;
  }
}

}  // namespace

TextScope::TextScope(const TextStyle& style) {
  surface().push_font({style.face, px(style.size)});
  ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(style.color.value_or(theme().ink)));
}

TextScope::~TextScope() {
  ImGui::PopStyleColor();
  ImGui::PopFont();
}

Vec2 text_size(std::string_view text, const TextStyle& style) {
  const TextScope scope(style);
  if (text.empty()) return {0, ImGui::GetFontSize()};
  return from_imgui(ImGui::CalcTextSize(text.data(), text.data() + text.size()));
}

void paint_text(const Rect& area, std::string_view text, const TextStyle& style, double align) {
  outline().add_painted(text, area);
  if (text.empty()) return;
  const Vec2 size = text_size(text, style);
  const TextScope scope(style);
  const Vec2 corner{std::round(area.x + std::max(0.0, area.w - size.x) * align),
                    std::round(area.center().y - size.y / 2 - size.y / 30)};
  const ImVec2 limit = to_imgui(Vec2{area.right() + 1, corner.y + size.y * 1.2});
  ImGui::RenderTextEllipsis(ImGui::GetWindowDrawList(), to_imgui(corner), limit, limit.x,
                            text.data(), text.data() + text.size(), nullptr);
}

void paint_box(const Rect& area, figure::Color fill, figure::Color border, double radius,
               double thickness) {
  ImDrawList* list = ImGui::GetWindowDrawList();
  list->AddRectFilled(to_imgui(area.corner()), to_imgui(area.far_corner()), styled(fill),
                      px(radius));
  const float width = std::max(1.0F, px(thickness));
  const Rect outline = area.grown(-(width - 1) / 2);
  list->AddRect(to_imgui(outline.corner()), to_imgui(outline.far_corner()), styled(border),
                px(radius), ImDrawFlags_None, width);
}

void paint_icon(Icon icon, Vec2 center, double size, figure::Color color) {
  draw_icon({center, size / 2, styled(color)}, icon);
}

}  // namespace hitbox::ui
