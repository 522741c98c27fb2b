#pragma once

#include <cstddef>
#include <filesystem>
#include <string>

#include "app/app.hpp"

/// Choosing, moving and building bodies. What the scene or the rule could not take throws `Error`,
/// and changes nothing.
namespace hitbox::app {

/// Null if none is selected.
const scene::Body* selected_body(const App& app);
/// Selects the next body, or with -1 the one before.
void select_next(App& app, int direction);

/// One move of a drag on the stage, which is the kind that the first page teaches.
void drag_body(App& app, std::size_t index, const scene::Body& body);
void nudge(App& app, Vec2 by);
/// Turns the selected polygon about its middle.
void turn_polygon(App& app, double degrees);
/// Changes one of a body's numbers at a stroke. Typing in one field is one undo.
void type_number(App& app, std::size_t index, const std::string& field, double value);

// What these do is work that the user is asked to save.

/// Puts this in the place of the selected body, and closes its dialog.
void replace_body(App& app, const scene::Body& body);
void add_body(App& app, geometry::ShapeKind kind);
void duplicate_body(App& app);
void delete_body(App& app);
bool can_reorder_body(const App& app, int direction);
/// Swaps the selected body with the next of its group, or with -1 the one before.
void reorder_body(App& app, int direction);
/// Gives the selected sprite, or else a new one, the pixels that are opaque in a PNG file.
void import_sprite(App& app, const std::filesystem::path& path);
/// Sets the canvas's pixels on the line between two points of the scene.
void paint_pixels(App& app, Vec2 from, Vec2 to, bool lit);

}  // namespace hitbox::app
