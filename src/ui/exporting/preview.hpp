#pragma once

#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// Shows the recipe's slide with this index, or its last, as an item of this size.
void draw_slide_preview(Context& context, const app::Recipe& recipe, std::size_t index, Vec2 size);

}  // namespace hitbox::ui
