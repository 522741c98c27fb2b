#pragma once

#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// The frames that are kept, with a mark at each collision or finding. Dragging it rewinds.
void draw_timeline(Context& context, const Rect& area);

/// What its marks mean, at the right of `row`, if there is room.
void draw_timeline_key(Rect row);

}  // namespace hitbox::ui
