#pragma once

#include "ui/panels/context.hpp"

namespace hitbox::ui {

void draw_keys_dialog(Context& context);
void draw_about_dialog(Context& context);

}  // namespace hitbox::ui
