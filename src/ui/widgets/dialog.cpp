#include "ui/widgets/dialog.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <imgui_internal.h>

namespace hitbox::ui {

Dialog::Dialog(std::string_view title, Vec2 size) {
  const std::string id(title);
  // Asked before `Begin`, because a field or list that Esc closes in this frame keeps the key.
  const bool busy = ImGui::IsAnyItemActive();
  if (!ImGui::IsPopupOpen(id.c_str())) ImGui::OpenPopup(id.c_str());
  const Vec2 screen = from_imgui(ImGui::GetIO().DisplaySize);
  const double margin = px(layout().has_tabs() ? 8 : 24);
  const Vec2 limit{std::max(1.0, screen.x - margin), std::max(1.0, screen.y - margin)};
  // Its panes go one under the other, and need all the height that there is.
  if (layout().is_narrow() && size.y > 0) size.y *= 1.5;
  const Vec2 wanted{std::min<double>(px(size.x), limit.x), std::min<double>(px(size.y), limit.y)};
  ImGui::SetNextWindowPos(to_imgui(screen / 2), ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSizeConstraints(to_imgui(wanted),
                                      to_imgui(Vec2{wanted.x, size.y > 0 ? wanted.y : limit.y}));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding,
                      layout().has_tabs() ? ImVec2{px(12), px(10)} : ImVec2{px(20), px(16)});
  visible_ = ImGui::BeginPopupModal(
      id.c_str(), nullptr,
      ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
  ImGui::PopStyleVar();
  if (!visible_) return;
  if (ImGui::IsWindowAppearing()) surface().wake_in(0);  // Its first frame only finds its size.

  ImGuiContext& context = *ImGui::GetCurrentContext();
  context.DimBgRatio = 1;  // No fade, which would need frames that an idle loop does not draw.
  const bool on_top = context.OpenPopupStack.Size == context.BeginPopupStack.Size;
  caption(title, bold_text(20), width_or_rest(0) - control_height() - px(8));
  align_right(control_height());
  dismissed_ = icon_button(Icon::Cross, {"dismiss", "Close (Esc)"}) ||
               (on_top && !busy && !ImGui::IsWindowAppearing() &&
                ImGui::IsKeyPressed(ImGuiKey_Escape, false));
  ImGui::Spacing();
}

Dialog::~Dialog() {
  if (visible_) ImGui::EndPopup();
}

std::optional<std::size_t> dialog_buttons(std::initializer_list<Name> names, bool main_enabled) {
  const auto width_of = [](const Name& name) {
    return std::max<double>(button_width(name.text), px(layout().is_narrow() ? 60 : 76));
  };
  // Lines fill from the last button, so that the main one has its neighbours beside it.
  std::vector<double> line_widths(names.size());
  double width = -px(8);
  for (std::size_t index = names.size(); index-- > 0;) {
    const double more = width_of(names.begin()[index]) + px(8);
    if (width + more > width_or_rest(0) && width > 0)
      line_widths[index + 1] = std::exchange(width, -px(8));
    width += more;
  }
  line_widths.front() = width;
  ImGui::Spacing();
  std::optional<std::size_t> pressed;
  std::size_t index = 0;
  for (const Name& name : names) {
    const bool main = index + 1 == names.size();
    if (line_widths[index] > 0) {
      ImGui::SetCursorPosX(
          ImGui::GetCursorPosX() +
          static_cast<float>(std::max(0.0, width_or_rest(0) - line_widths[index])));
    } else {
      ImGui::SameLine();
    }
    if (button(name, {main, main_enabled || !main, {}, {width_of(name), 0}})) pressed = index;
    ++index;
  }
  return pressed;
}

double dialog_buttons_height() { return control_height() + 2 * px(8); }

Vec2 dialog_room(double below) {
  return {width_or_rest(0), std::max<double>(ImGui::GetContentRegionAvail().y - below, px(260))};
}

Panes::Panes(Vec2 room, double first_width, double first_height, double second_height) {
  if (layout().is_narrow()) {
    first = {room.x, px(first_height)};
    second = {room.x, px(second_height)};
  } else {
    first = {first_width, room.y};
    second = {std::max(room.x - first_width - px(16), 1.0), room.y};
  }
}

void Panes::go_to_second() {
  if (!layout().is_narrow()) ImGui::SameLine(0, px(16));
}

void close_abandoned_dialogs() {
  const ImVector<ImGuiPopupData>& open = ImGui::GetCurrentContext()->OpenPopupStack;
  for (int level = 0; level < open.Size; ++level) {
    if (open[level].Window != nullptr && !open[level].Window->Active) {
      return ImGui::ClosePopupToLevel(level, true);
    }
  }
}

}  // namespace hitbox::ui
