#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace hitbox::lesson {

/// From the back of the stage to the front. `Contacts`, `Measures` and `Variables` are left out
/// while a prediction is asked for.
enum class OverlayLayer { Ground, Ghosts, Contacts, Measures, Variables, Pointers, Panels };

/// An entry of the table below.
struct OverlayForm {
  std::string name;
  OverlayLayer layer{};
  std::vector<std::string> keys;
  std::vector<std::string> optional_keys;

  // What it asks of the rest of the stage. Lengths are shares of the size of the scene.
  double margin = 0.14;        ///< All round the bodies.
  double room_below = 0;       ///< More than that.
  bool arrow = false;          ///< The first body has an arrow for its velocity.
  bool all_arrows = false;     ///< So has every other that is given singly.
  bool looks_back = false;     ///< Bodies need room one move ago, and the arrow comes from there.
  bool looks_ahead = false;    ///< Bodies need room one move on, and the arrow goes there.
  bool lines_rulers = false;   ///< Bodies and the key keep off the plot's top and left edges.
  bool numbers_cells = false;  ///< Names keep off sprites' edges, and erased pixels are counted.
  bool measures = false;       ///< Differences that compete have bars under the plot.
  bool shrinks_mover = false;  ///< The first body is drawn as its centre.
  bool has_dial = false;       ///< It has something that the user can slide or turn.
  bool shows_screen = false;   ///< The screen that a camera fills needs room.
  bool shows_difference = false;  ///< So do the origin and the difference of two polygons.
  int panel_rows = 0;             ///< Of a panel under the plot.
  bool judges_pairs = false;  ///< Each body has its own colour, and the code's hits are not marked.
};

/// Every overlay, in the order of drawing: its function in diagram/stage, its name, its layer and
/// any more of `OverlayForm`. It is a macro so that `diagram` can read the functions from the same
/// lines as `lesson` reads the rest.
#define HITBOX_OVERLAYS(ENTRY)                                                                     \
  ENTRY(draw_shadows, "shadows", Ground, .lines_rulers = true)                                     \
  ENTRY(draw_grown, "grown", Ground, .shrinks_mover = true)                                        \
  ENTRY(draw_axes, "axes", Ground, .optional_keys = {"x", "y"}, .margin = 0.22)                    \
  ENTRY(draw_screen, "screen", Ground, .shows_screen = true)                                       \
  ENTRY(draw_difference, "difference", Ground, .shows_difference = true)                           \
  ENTRY(draw_came_from, "came-from", Ghosts, .arrow = true, .looks_back = true)                    \
  ENTRY(draw_heading, "heading", Ghosts, .arrow = true, .looks_ahead = true)                       \
  ENTRY(draw_shared, "shared", Contacts)                                                           \
  ENTRY(draw_pairs, "pairs", Contacts, .judges_pairs = true)                                       \
  ENTRY(draw_side, "side", Measures, .arrow = true)                                                \
  ENTRY(draw_spans, "spans", Measures, .margin = 0.16, .room_below = 0.1, .measures = true)        \
  ENTRY(draw_count, "count", Measures, .optional_keys = {"calls"})                                 \
  ENTRY(draw_point, "point", Variables, .keys = {"x", "y"})                                        \
  ENTRY(draw_line, "line", Variables, .keys = {"x", "y", "x2", "y2"})                              \
  ENTRY(draw_distance, "distance", Variables, .keys = {"x", "y", "x2", "y2"})                      \
  ENTRY(draw_angle, "angle", Variables, .keys = {"x", "y", "x2", "y2"},                            \
        .optional_keys = {"x3", "y3"})                                                             \
  ENTRY(draw_circle, "circle", Variables, .keys = {"x", "y", "r"})                                 \
  ENTRY(draw_box, "box", Variables, .keys = {"left", "top", "right", "bottom"})                    \
  ENTRY(draw_boxes, "boxes", Variables, .keys = {"calls", "left", "top"},                          \
        .optional_keys = {"right", "bottom"})                                                      \
  ENTRY(draw_circles, "circles", Variables, .keys = {"calls", "x", "y", "r"})                      \
  ENTRY(draw_points, "points", Variables, .keys = {"of"})                                          \
  ENTRY(draw_normal, "normal", Variables, .keys = {"x", "y", "nx", "ny"})                          \
  ENTRY(draw_turned_back, "turned-back", Variables, .keys = {"x", "y"})                            \
  ENTRY(draw_polygons, "polygons", Variables, .keys = {"of"})                                      \
  ENTRY(draw_ray, "ray", Variables, .keys = {"x", "y"})                                            \
  ENTRY(draw_marks, "marks", Variables, .keys = {"x", "y"})                                        \
  ENTRY(draw_axis, "axis", Variables, .keys = {"x", "y", "a_min", "a_max", "b_min", "b_max"},      \
        .optional_keys = {"px", "py"}, .margin = 0.3, .has_dial = true)                            \
  ENTRY(draw_time, "time", Variables, .keys = {"t"})                                               \
  ENTRY(draw_grid, "grid", Ghosts, .keys = {"size"},                                               \
        .optional_keys = {"column", "row", "expected"})                                            \
  ENTRY(draw_velocity, "velocity", Pointers, .arrow = true)                                        \
  ENTRY(draw_all_velocities, "velocities", Pointers, .margin = 0.2, .arrow = true,                 \
        .all_arrows = true)                                                                        \
  ENTRY(draw_centers, "centers", Pointers)                                                         \
  ENTRY(draw_cells, "cells", Pointers, .numbers_cells = true)                                      \
  ENTRY(draw_times, "times", Panels, .keys = {"x_in", "x_out", "y_in", "y_out"}, .has_dial = true, \
        .panel_rows = 3)                                                                           \
  ENTRY(draw_plot, "plot", Panels, .optional_keys = {"calls", "beside"}, .room_below = 0.55)

std::span<const OverlayForm> overlay_forms();

/// Something that a lesson asks the stage to draw over its bodies.
struct Overlay {
  using Bindings = std::map<std::string, std::string, std::less<>>;

  const OverlayForm* form = nullptr;  ///< One of `overlay_forms`.
  Bindings bindings;                  ///< Each value is a variable, a `body.field` or a number.
  std::string label;

  friend bool operator==(const Overlay&, const Overlay&) = default;
};

/// The names in a binding, which may be several with commas between them.
std::vector<std::string> names_in(std::string_view binding);

/// The overlay that a lesson file describes at `place`; `keys` are all its keys but `kind`.
/// Throws `Error` for an unknown kind, or a missing or unknown key.
Overlay make_overlay(std::string_view kind, Overlay::Bindings keys, const Place& place);

}  // namespace hitbox::lesson
