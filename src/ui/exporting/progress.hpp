#pragma once

#include "app/exporting/exporter.hpp"

namespace hitbox::ui {

/// In the window's corner, with a button to cancel.
void draw_export_progress(app::Exporter& exporter);

}  // namespace hitbox::ui
