#include <string>

#include "ui/widgets/controls.hpp"

namespace hitbox::ui {
namespace {

/// ImGui hides a label from "##" on, so each "#" is followed by a space of no width.
std::string as_label(std::string_view text) {
  std::string shown;
  for (const char letter : text) {
    shown += letter;
    if (letter == '#') shown += "\u200B";
  }
  return shown;
}

}  // namespace

bool begin_menu(const Name& name, bool enabled) {
  const std::string text = as_label(name.text);
  // It is marked first, since an open menu is another window.
  Landmark& marked = surface().mark(name, {}, Role::Menu);
  const Rect clip = Rect::between(from_imgui(ImGui::GetWindowDrawList()->GetClipRectMin()),
                                  from_imgui(ImGui::GetWindowDrawList()->GetClipRectMax()));
  marked.enabled = enabled;
  if (outline().take(Request::Kind::Press)) ImGui::OpenPopup(text.c_str());
  marked.expanded = ImGui::BeginMenu(text.c_str(), enabled);
  marked.area = item_area();
  marked.visible = marked.area.clipped(clip);
  return *marked.expanded;
}

bool menu_item(const Name& name, const MenuItemStyle& style) {
  const bool clicked = ImGui::MenuItem(as_label(name.text).c_str(), style.key.c_str(),
                                       style.checked.value_or(false), style.enabled);
  Landmark& marked = surface().mark(name, item_area(), Role::MenuItem);
  marked.enabled = style.enabled;
  marked.checked = style.checked;
  marked.hint = style.key;
  if (!outline().take(Request::Kind::Press)) return clicked;
  ImGui::CloseCurrentPopup();
  return true;
}

}  // namespace hitbox::ui
