#pragma once

#include "ui/panels/context.hpp"

namespace hitbox::ui {

void draw_menu_bar(Context& context, const Rect& area);

}  // namespace hitbox::ui
