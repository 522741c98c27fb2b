#pragma once

#include "ui/panels/context.hpp"

namespace hitbox::ui {

void draw_menu_bar(Context& context, const Rect& area);

/// The commands that build a scene, at the pointer, once `Request::BodyMenu` has asked for them.
void draw_body_menu(Context& context);

}  // namespace hitbox::ui
