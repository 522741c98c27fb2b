#pragma once

#include "ui/files/chooser.hpp"
#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// The export plan's options beside a live preview, and where to save.
void draw_export_dialog(Context& context, FileChooser& chooser);

}  // namespace hitbox::ui
