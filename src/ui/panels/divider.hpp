#pragma once

#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// A grip on the stage's edge that sizes the panel beside it: the code at its right, or else the
/// lesson at its left. Dragging it far enough folds the panel away, and so does a double click. A
/// click brings it back.
void draw_divider(Context& context, const Rect& stage, bool is_code, const Rect& window);

}  // namespace hitbox::ui
