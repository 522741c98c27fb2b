#include "ui/widgets/dialog.hpp"

#include <algorithm>
#include <string>

#include <imgui_internal.h>

namespace hitbox::ui {

Dialog::Dialog(std::string_view title, Vec2 size) {
  const std::string id(title);
  // Asked before `Begin`, because a field or list that Esc closes in this frame keeps the key.
  const bool busy = ImGui::IsAnyItemActive();
  if (!ImGui::IsPopupOpen(id.c_str())) ImGui::OpenPopup(id.c_str());
  const Vec2 screen = from_imgui(ImGui::GetIO().DisplaySize);
  const Vec2 limit{std::max(1.0, screen.x - px(24)), std::max(1.0, screen.y - px(24))};
  const Vec2 wanted{std::min<double>(px(size.x), limit.x), std::min<double>(px(size.y), limit.y)};
  ImGui::SetNextWindowPos(to_imgui(screen / 2), ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSizeConstraints(to_imgui(wanted),
                                      to_imgui(Vec2{wanted.x, size.y > 0 ? wanted.y : limit.y}));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(20), px(16)});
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
    return std::max<double>(button_width(name.text), px(76));
  };
  double width = -px(8);
  for (const Name& name : names) width += width_of(name) + px(8);
  ImGui::Spacing();
  ImGui::Dummy({0, 0});
  align_right(width);
  std::optional<std::size_t> pressed;
  std::size_t index = 0;
  for (const Name& name : names) {
    const bool main = index + 1 == names.size();
    if (index > 0) ImGui::SameLine();
    if (button(name, {main, main_enabled || !main, {}, {width_of(name), 0}})) pressed = index;
    ++index;
  }
  return pressed;
}

double dialog_buttons_height() { return control_height() + 2 * px(8); }

void close_abandoned_dialogs() {
  const ImVector<ImGuiPopupData>& open = ImGui::GetCurrentContext()->OpenPopupStack;
  for (int level = 0; level < open.Size; ++level) {
    if (open[level].Window != nullptr && !open[level].Window->Active) {
      return ImGui::ClosePopupToLevel(level, true);
    }
  }
}

}  // namespace hitbox::ui
