#include "ui/panels/divider.hpp"

namespace hitbox::ui {

void draw_divider(Context& context, const Rect& stage, bool is_code, const Rect& window) {
  const app::Settings& settings = context.app().settings;
  const bool is_open = is_code ? settings.show_code : settings.show_text;
  const double width = px(7);
  move_cursor({is_code ? stage.right() - width : stage.x, stage.y});
  // The View menu folds both panels for those who cannot drag.
  const Pressable grip =
      pressable(is_code ? "Code divider" : "Lesson divider", {width, stage.h}, Role::Decoration);
  if (grip.hovered || grip.held) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (!grip.held)
    tooltip(is_open ? "Drag to resize. Double-click to fold it away."
                    : (is_code ? "Show the code (K)" : "Show the lesson (L)"));
  paint_box(Rect::around(grip.area.center(), {px(4), px(is_open ? 34 : 70)}),
            grip.hovered || grip.held || !is_open ? theme().accent : theme().border, {}, 2);

  const bool is_dragged = ImGui::GetIO().MouseDragMaxDistanceSqr[0] > px(3) * px(3);
  std::optional<double> share = is_code ? settings.code_share : settings.text_share;
  if (grip.held && is_dragged) {
    share = (is_code ? window.right() - pointer().x : pointer().x - window.x) / window.w;
    if (*share < app::panel_shares.front()) share.reset();
    if (pointer_moved()) context.issue(app::size_panel, is_code, share);
  } else if (grip.pressed && !is_dragged &&
             (!is_open || ImGui::GetIO().MouseClickedLastCount[0] == 2)) {
    context.issue(app::size_panel, is_code, is_open ? std::nullopt : share);
  }
}

}  // namespace hitbox::ui
