#pragma once

#include "ui/panels/context.hpp"

namespace hitbox::ui {

double game_bar_height(const App& app, double width);

/// What happened in this frame, the buttons and the timeline, and how the game is played and shown.
void draw_game_bar(Context& context, Rect area);

/// The same for a small screen, as a panel that scrolls.
void draw_game_tab(Context& context, const Rect& area);
/// A collision to step into or a fault, if there is one, from the top of `area`.
void draw_urgent_news(Context& context, Rect& area);

/// The same room while a collision is stepped through: its sentence, its steps and the ways out.
void draw_inspection_bar(Context& context, Rect area);

}  // namespace hitbox::ui
