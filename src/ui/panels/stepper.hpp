#pragma once

#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// The step's sentence, over the buttons and the slider that move through the run.
void draw_stepper(Context& context, const Rect& area);
double stepper_height();

}  // namespace hitbox::ui
