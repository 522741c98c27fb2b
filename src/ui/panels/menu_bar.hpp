#pragma once

#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// The id of the menu or submenu that begins with this command.
inline std::string menu_id(Do first) { return "menu-" + control_id(first); }

void draw_menu_bar(Context& context, const Rect& area);

/// The commands that build a scene, at the pointer, once `Request::BodyMenu` has asked for them.
void draw_body_menu(Context& context);

}  // namespace hitbox::ui
