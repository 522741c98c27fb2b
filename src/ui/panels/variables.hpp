#pragma once

#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// The calls under way at the step on show, the innermost first, each with its variables.
void draw_variables(Context& context, const Rect& area);

}  // namespace hitbox::ui
