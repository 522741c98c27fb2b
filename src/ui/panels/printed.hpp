#pragma once

#include <string_view>

#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// What code has printed, in all of `area`. One that `grows` keeps its end in sight.
void draw_printed_panel(std::string_view output, const Rect& area, bool grows);
/// Takes room for that from the bottom of `area`, if anything was printed.
void draw_printed(std::string_view output, Rect& area, bool grows = false);

}  // namespace hitbox::ui
