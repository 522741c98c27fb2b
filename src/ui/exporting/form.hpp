#pragma once

#include "app/exporting/export_plan.hpp"

namespace hitbox::ui {

/// The options of an export, as controls that change `plan`.
void draw_export_form(app::ExportPlan& plan);

}  // namespace hitbox::ui
