#pragma once

#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// In the window's corner, with a button to cancel.
void draw_export_progress(Context& context);

}  // namespace hitbox::ui
