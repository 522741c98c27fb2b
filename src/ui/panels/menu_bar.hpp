#pragma once

#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// The id of the menu or submenu that begins with this command.
inline std::string menu_id(Do first) { return "menu-" + control_id(first); }

double menu_bar_height();
void draw_menu_bar(Context& context, const Rect& area);
/// All the menus behind one button. Each opens as a drawer over the last, so none needs more room.
void draw_menu_button(Context& context);
/// The way back from the list of lessons.
void draw_carry_on(Context& context);

/// The commands that build a scene, at the pointer, once `Request::BodyMenu` has asked for them.
void draw_body_menu(Context& context);

}  // namespace hitbox::ui
