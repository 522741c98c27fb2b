#pragma once

#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// The step's sentence, over the buttons and the slider that move through the run.
void draw_stepper(Context& context, const Rect& area);
double stepper_height();

/// One large line if that is enough, and else two smaller ones.
void draw_sentence(const std::string& text, figure::Color color, const Rect& area);

}  // namespace hitbox::ui
