#pragma once

#include "diagram/stage/canvas.hpp"
#include "lesson/truth.hpp"

/// The parts of the stage, which `draw_stage` puts together.
namespace hitbox::diagram {

/// The canvas, with the overlay that is to be drawn on it.
struct OverlayCanvas : Canvas {
  const lesson::Overlay& overlay;
};

namespace overlays {
#define HITBOX_DECLARE(draw, ...) void draw(const OverlayCanvas& canvas);
HITBOX_OVERLAYS(HITBOX_DECLARE)
}  // namespace overlays

// key.cpp, banner.cpp
void draw_key(const Canvas& canvas);
void draw_banner(const Canvas& canvas, const Rect& area);
/// The width of a banner that holds only the headline.
double headline_width(const Canvas& canvas);

// panel.cpp
/// In ems; 0 if the stage has nothing for a panel.
double panel_height(const reading::Givens& given);
/// Frames the panel, and gives the area of each of its rows.
std::vector<Rect> draw_panel_rows(const Canvas& canvas, std::size_t count);

// spans.cpp
void draw_contest(const Canvas& canvas);

// map.cpp
void draw_map(const Canvas& canvas, const judge::VerdictMap& map);
/// Faults on a line or at a point often lie under an outline, so these go over the bodies.
void draw_thin_faults(const Canvas& canvas, const judge::VerdictMap& map);
void add_map_key(const Canvas& canvas, const judge::VerdictMap& map);

// rulers.cpp
void draw_graph_paper(const Canvas& canvas);
void draw_rulers(const Canvas& canvas);

// bodies.cpp
void draw_bodies(const Canvas& canvas);
void label_bodies(const Canvas& canvas);

// motion.cpp
/// The body of one of `velocity_handles`, at a time of `move_times`.
geometry::Shape shape_in_flight(const judge::Run& run, const Handle& arrow, double time);
void draw_trail(const Canvas& canvas, double time);
void draw_moves(const Canvas& canvas);
void draw_velocities(const Canvas& canvas);

// contacts.cpp, cells.cpp, guides.cpp
void draw_hits(const Canvas& canvas);
void draw_erased_cells(const Canvas& canvas);
void draw_guides(const Canvas& canvas);

// loupe.cpp
void draw_loupe(const Canvas& canvas, std::size_t first, std::size_t second);

// places.cpp
void draw_computed_places(const Canvas& canvas);

// spaces.cpp, collections.cpp: nothing unless the setup has the overlay that draws it.
std::optional<lesson::Viewport> shown_viewport(const reading::Givens& given);
std::optional<geometry::Polygon> shown_difference(const reading::Givens& given);

// variables.cpp
figure::Color variable_color(const Canvas& canvas);
void draw_labelled_dot(const OverlayCanvas& canvas, const std::string& text, Vec2 point);
/// The number that one of the overlay's keys stands for at this step.
std::optional<double> bound_number(const OverlayCanvas& canvas, std::string_view key);
std::optional<Vec2> bound_pair(const OverlayCanvas& canvas, std::string_view x, std::string_view y);

// handles.cpp
void draw_handles(const Canvas& canvas);
/// The handle on each velocity arrow that the stage draws. The arrow runs between the handle's
/// `anchor` and its `position`.
std::vector<Handle> velocity_handles(const reading::Givens& given, const Camera& camera, double em);

}  // namespace hitbox::diagram
