#include "ui/widgets/cards.hpp"

#include <algorithm>
#include <cmath>

#include "figure/text.hpp"

namespace hitbox::ui {
namespace {

double card_line_height(const TextStyle& style) { return px(style.size * 4 / 3); }

std::vector<std::string> card_lines(std::string_view text, const TextStyle& style, double width) {
  // The margin allows for ImGui's text being a little wider than a figure's.
  return figure::wrap_text(text, {style.face, px(style.size)}, width * 0.94);
}

}  // namespace

CardGrid::CardGrid(double least_width) {
  const double gap = px(layout().is_narrow() ? 10 : 14);
  const double room = width_or_rest(0) + gap;
  columns_ = std::max(1, static_cast<int>(room / (px(least_width) + gap)));
  card_width_ = std::floor(room / columns_ - gap);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, to_imgui(Vec2{gap, gap}));
}

CardGrid::~CardGrid() { ImGui::PopStyleVar(); }

void CardGrid::next() {
  if (placed_++ % columns_ != 0) ImGui::SameLine();
}

Pressable card(const Name& name, Vec2 size, bool is_current) {
  const Pressable press = pressable(name, size);
  if (ImGui::IsItemVisible()) {
    paint_box(press.area, mixed(theme().paper, theme().accent, press.hovered ? 0.06 : 0),
              is_current || press.hovered ? theme().accent : theme().border, 10,
              is_current ? 2 : 1);
  }
  return press;
}

TextStyle card_text() { return {figure::Face::Regular, 13.5, theme().quiet}; }

void paint_wrapped(Rect area, std::string_view text, const TextStyle& style) {
  const double height = card_line_height(style);
  const std::vector<std::string> lines = card_lines(text, style, area.w);
  const auto room = static_cast<std::size_t>(std::max(0.0, area.h + 0.5) / height);
  for (std::size_t line = 0; line < std::min(room, lines.size()); ++line) {
    const bool is_cut = line + 1 == room && room < lines.size();
    paint_text({area.x, area.y, area.w, height}, is_cut ? lines[line] + "…" : lines[line], style);
    area.y += height;
  }
}

double wrapped_height(std::string_view text, const TextStyle& style, double width) {
  return static_cast<double>(card_lines(text, style, width).size()) * card_line_height(style);
}

}  // namespace hitbox::ui
