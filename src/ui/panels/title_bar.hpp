#pragma once

#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// A small screen's one bar: the menu, the lesson's title, and Back and Next while the lesson's own
/// are out of sight.
void draw_title_bar(Context& context, const Rect& area);

/// The bar over a bare stage: the title, and the ways on and out.
void draw_bare_title_bar(Context& context, const Rect& area);
/// The page's task, if it has one, from the top of `area`.
void draw_question(Context& context, Rect& area);

}  // namespace hitbox::ui
