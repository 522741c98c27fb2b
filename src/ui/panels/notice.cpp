#include "ui/panels/notice.hpp"

#include <algorithm>
#include <cmath>

#include <imgui_internal.h>

#include "ui/panels/stepper.hpp"

namespace hitbox::ui {

void draw_notice(Context& context, const Rect& screen, bool over_dialog) {
  const std::optional<app::Notice>& notice = context.app().notice;
  if (!notice || context.app().screen == app::Screen::Blank) return;
  const TextScope scope({.color = theme().paper});
  const auto room = static_cast<float>(std::min<double>(px(620), screen.w - px(72)));
  const Vec2 size = from_imgui(ImGui::CalcTextSize(notice->text.c_str(), nullptr, false, room)) +
                    Vec2{px(over_dialog ? 28 : 56), px(20)};
  const double top =
      over_dialog ? px(4) : screen.bottom() - stepper_height(screen.w) - px(12) - size.y;
  const Rect area{std::round(screen.center().x - size.x / 2), top, size.x, size.y};

  begin_bare_window("Notice", area,
                    ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoNav |
                        (over_dialog ? ImGuiWindowFlags_NoInputs : 0));
  if (!any_popup_open() || over_dialog) {
    ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
  }
  paint_box(area, notice->fault ? theme().bad : theme().ink, {}, 8);
  ImGui::GetWindowDrawList()->AddText(nullptr, 0, to_imgui(area.corner() + Vec2{px(14), px(10)}),
                                      to_imgui(theme().paper), notice->text.c_str(), nullptr, room);
  if (!over_dialog) {
    paint_icon(Icon::Cross, {area.right() - px(20), area.y + px(19)}, px(12), theme().paper);
  }
  if (pressable({"notice", notice->text}, size).pressed) context.issue(app::dismiss_notice);
  outline().last().hint = "Press to dismiss this.";
  ImGui::End();
}

}  // namespace hitbox::ui
