#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "ui/widgets/controls.hpp"

namespace hitbox::ui {
namespace {

std::string list_id(std::string_view name) { return std::string(name) + " choices"; }

TextStyle note_style(const Choice& choice) {
  return {.size = 13, .color = choice.note_color.value_or(theme().quiet)};
}

double choice_width(const Choice& choice) {
  const double note = choice.note.empty() ? 0 : text_size(choice.note, note_style(choice)).x;
  return text_size(choice.title).x + note + (note > 0 ? px(24) : 0);
}

void paint_choice(Rect area, const Choice& choice) {
  // Where there is little room, the title has the better claim.
  if (!choice.note.empty() && (area.w > px(200) || choice_width(choice) - px(16) <= area.w)) {
    paint_text(area, choice.note, note_style(choice), 1);
    area.w -= text_size(choice.note, note_style(choice)).x + px(8);
  }
  paint_text(area, choice.title, {});
}

/// One of tabs or segments.
Pressable radio(std::string_view group, std::size_t index, const std::string& title, bool chosen,
                Vec2 size) {
  const Pressable press = pressable({choice_id(group, index), title}, size, Role::Radio);
  outline().last().value = group;
  outline().last().checked = chosen;
  return press;
}

bool choice_list(std::string_view name, std::span<const Choice> choices, std::size_t& chosen) {
  bool changed = false;
  for (std::size_t index = 0; index < choices.size(); ++index) {
    if (!choices[index].heading.empty()) {
      ImGui::SetCursorPosX(ImGui::GetCursorPosX() + px(10));
      caption(choices[index].heading, bold_text(13, theme().accent));
    }
    Choice row = choices[index];
    row.id = choice_id(name, index);
    if (list_row(row, index == chosen)) {
      changed = index != chosen;
      chosen = index;
      ImGui::CloseCurrentPopup();
    }
    if (index == chosen && ImGui::IsWindowAppearing()) ImGui::SetScrollHereY();
  }
  return changed;
}

constexpr double tab_gap = 9;

double tab_width(const std::string& title) {
  return std::max(text_size(title, bold_text(14.5)).x, 1.0 * px(24));
}

}  // namespace

std::string choice_id(std::string_view name, std::size_t index) {
  return fmt::format("{}/{}", name, index);
}

double tabs_width(std::span<const std::string> titles) {
  double width = -px(tab_gap);
  for (const std::string& title : titles) width += tab_width(title) + px(tab_gap);
  return width;
}

bool tabs(std::string_view name, std::span<const std::string> titles, std::size_t& chosen) {
  const std::size_t before = chosen;
  ImGui::BeginGroup();
  for (std::size_t index = 0; index < titles.size(); ++index) {
    if (index > 0) ImGui::SameLine(0, px(tab_gap));
    const double width = tab_width(titles[index]);
    const Pressable press =
        radio(name, index, titles[index], index == before, {width, control_height()});
    if (press.pressed) chosen = index;
    const TextStyle resting = press.hovered ? TextStyle{.size = 14.5} : quiet_text(14.5);
    paint_text(press.area, titles[index],
               index == before ? bold_text(14.5, theme().accent) : resting, 0.5);
    if (index == before) {
      paint_box({press.area.x, press.area.bottom() - px(2), width, px(2)}, theme().accent, {}, 0);
    }
  }
  ImGui::EndGroup();
  return chosen != before;
}

bool segments(std::string_view name, std::span<const std::string> titles, std::size_t& chosen,
              double width) {
  const Vec2 corner = from_imgui(ImGui::GetCursorScreenPos());
  const Rect whole{corner.x, corner.y, width_or_rest(width), control_height()};
  paint_box(whole, theme().paper, theme().border);
  double spare = whole.w;
  for (const std::string& title : titles) spare -= text_size(title).x;
  const std::size_t before = chosen;
  ImGui::BeginGroup();
  for (std::size_t index = 0; index < titles.size(); ++index) {
    if (index > 0) ImGui::SameLine(0, 0);
    const double share = text_size(titles[index]).x + spare / static_cast<double>(titles.size());
    const Pressable press =
        radio(name, index, titles[index], index == before, {std::floor(share), whole.h});
    if (press.pressed) chosen = index;
    if (index == before || press.hovered) {
      paint_box(press.area.grown(-px(2)),
                mixed(theme().paper, theme().accent, index == before ? 1 : 0.1), {}, 4);
    }
    paint_text(press.area, titles[index],
               {.color = index == before ? theme().on_color : theme().ink}, 0.5);
  }
  ImGui::EndGroup();
  return chosen != before;
}

bool chips(std::string_view name, std::span<const std::string> titles, std::size_t& chosen) {
  const std::size_t before = chosen;
  for (std::size_t index = 0; index < titles.size(); ++index) {
    const Vec2 size{button_width(titles[index]) + px(8), control_height()};
    if (index > 0) flow(size.x);
    const bool is_on = index == before;
    const Pressable press = radio(name, index, titles[index], is_on, size);
    if (press.pressed) chosen = index;
    const double stress = press.hovered ? 0.1 : 0;
    paint_box(press.area, mixed(theme().paper, theme().accent, is_on ? 1 : stress),
              is_on || press.hovered ? theme().accent : theme().border,
              size.y / 2 / surface().scale());
    paint_text(press.area, titles[index], bold_text(15, is_on ? theme().on_color : theme().ink),
               0.5);
  }
  return chosen != before;
}

bool list_row(const Choice& choice, bool chosen, std::optional<Icon> icon) {
  const Pressable press = pressable({choice.id.empty() ? choice.title : choice.id, choice.title},
                                    {width_or_rest(0), control_height()}, Role::Option);
  outline().last().checked = chosen;
  if (chosen || press.hovered) {
    paint_box(press.area, mixed(theme().paper, theme().accent, chosen ? 0.18 : 0.1));
  }
  const double indent = px(icon ? 34 : 10);
  if (icon) {
    paint_icon(*icon, {press.area.x + px(17), press.area.center().y}, px(14), theme().accent);
  }
  paint_choice({press.area.x + indent, press.area.y, press.area.w - indent - px(10), press.area.h},
               choice);
  return press.pressed;
}

bool is_dropped_down(std::string_view name) { return ImGui::IsPopupOpen(list_id(name).c_str()); }

bool dropdown(std::string_view name, std::span<const Choice> choices, std::size_t& chosen,
              double width) {
  const Pressable press =
      pressable(name, {width_or_rest(width), control_height() + px(2)}, Role::Menu);
  outline().last().expanded = is_dropped_down(name);
  if (chosen < choices.size()) outline().last().value = choices[chosen].title;
  const Rect area = press.area;
  paint_box(area, theme().paper, press.hovered ? theme().accent : theme().border);
  paint_icon(Icon::Down, {area.right() - px(16), area.center().y}, px(13), theme().quiet);
  if (chosen < choices.size()) {
    paint_choice({area.x + px(10), area.y, area.w - px(40), area.h}, choices[chosen]);
  }
  const std::string popup = list_id(name);
  if (press.pressed) ImGui::OpenPopup(popup.c_str());
  if (!ImGui::IsPopupOpen(popup.c_str())) return false;

  const Vec2 screen = from_imgui(ImGui::GetIO().DisplaySize);
  double list_width = area.w;
  for (const Choice& choice : choices) {
    list_width = std::min(screen.x - px(8), std::max(list_width, choice_width(choice) + px(44)));
  }
  const bool upward = area.center().y > screen.y * 0.6;
  const double room = (upward ? area.y : screen.y - area.bottom()) - px(12);
  ImGui::SetNextWindowPos(to_imgui(Vec2{std::min(area.x, screen.x - list_width - px(4)),
                                        upward ? area.y - px(4) : area.bottom() + px(4)}),
                          ImGuiCond_Always, {0, upward ? 1.0F : 0.0F});
  ImGui::SetNextWindowSizeConstraints(to_imgui(Vec2{list_width, 0}),
                                      to_imgui(Vec2{list_width, room}));
  if (!begin_list(popup.c_str())) return false;
  const bool changed = choice_list(name, choices, chosen);
  end_list();
  return changed;
}

bool begin_list(const char* id) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(5), px(5)});
  const bool open = ImGui::BeginPopup(id, ImGuiWindowFlags_NoMove);
  ImGui::PopStyleVar();
  if (open) ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  return open;
}

void end_list() {
  ImGui::PopStyleVar();
  ImGui::EndPopup();
}

}  // namespace hitbox::ui
