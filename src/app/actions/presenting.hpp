#pragma once

#include "app/app.hpp"

/// The board: slides that can be dragged and drawn on, from a lesson or from the deck.
namespace hitbox::app {

void set_presenting(App& app, bool presenting);
/// Tells whether the screen was blank.
bool unblank(App& app);
/// A clicker's buttons: they reveal, take key steps and turn the page.
void click_forward(App& app);
void click_back(App& app);

/// Presents the deck from this slide on. It leaves the user's own work on those pages as it was.
void present_deck(App& app, std::size_t slide);

/// Takes it up, or puts it away if it is in hand.
void toggle_pen(App& app, Pen pen);
void add_stroke(App& app, const scene::PenStroke& stroke);
void wipe_strokes(App& app);

}  // namespace hitbox::app
