#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string_view>

#include "app/app.hpp"

/// Choosing, moving and building bodies. What the scene or the rule could not take throws `Error`,
/// and changes nothing.
namespace hitbox::app {

using BodyChange = std::function<void(scene::Body&)>;

/// Null if none is selected.
const scene::Body* selected_body(const App& app);
/// Selects the next body, or with -1 the one before.
void select_next(App& app, int direction);

void nudge(App& app, Vec2 by);
/// Turns the selected polygon about its middle.
void turn_polygon(App& app, double degrees);
/// Changes a body at a stroke, as typing in its fields does.
void set_body(App& app, std::size_t index, const BodyChange& change, std::string_view gesture);

// What these do is work that the user is asked to save.

void rebuild_body(App& app, std::size_t index, const BodyChange& change, std::string_view gesture);
void add_body(App& app, geometry::ShapeKind kind);
void duplicate_body(App& app);
void delete_body(App& app);
bool can_reorder_body(const App& app, int direction);
/// Swaps the selected body with the next of its group, or with -1 the one before.
void reorder_body(App& app, int direction);
/// Gives the selected sprite, or else a new one, the pixels that are opaque in a PNG file.
void import_sprite(App& app, const std::filesystem::path& path);
/// Sets the selected sprite's pixels on the line between two points of the scene.
void paint_pixels(App& app, Vec2 from, Vec2 to, bool lit);

}  // namespace hitbox::app
