#pragma once

#include "diagram/stage/canvas.hpp"

/// The parts of the stage, from the back to the front. Each has a file of its own.
namespace hitbox::diagram {

/// A line of the key at the foot of the plot: words, after a swatch or an arrow if it has one.
struct KeyEntry {
  std::string text;
  figure::Color color;
  std::optional<figure::CellInk> swatch;
  double arrow_width = 0;
};

// key.cpp
void draw_key(const Canvas& canvas, const std::vector<KeyEntry>& entries);

// map.cpp
void draw_map(const Canvas& canvas, const judge::VerdictMap& map);
/// Faults on a line or at a point often lie under an outline, so these go over the bodies.
void draw_thin_faults(const Canvas& canvas, const judge::VerdictMap& map);
void add_map_key(const Canvas& canvas, const judge::VerdictMap& map, std::vector<KeyEntry>& key);

// banner.cpp
void draw_banner(const Canvas& canvas, const Rect& area);

// rulers.cpp
void draw_grid(const Canvas& canvas);
void draw_rulers(const Canvas& canvas);
void draw_shadows(const Canvas& canvas);

// bodies.cpp
void draw_bodies(const Canvas& canvas);
void label_bodies(const Canvas& canvas);
void draw_centers(const Canvas& canvas);

// contacts.cpp
void draw_shared_regions(const Canvas& canvas);
void draw_pair_verdicts(const Canvas& canvas);
void draw_hits(const Canvas& canvas);

// motion.cpp
void draw_ghosts(const Canvas& canvas);
void draw_grown_target(const Canvas& canvas);
void draw_sides(const Canvas& canvas);
void draw_velocities(const Canvas& canvas, std::vector<KeyEntry>& key);

// spans.cpp
void draw_spans(const Canvas& canvas);

// guides.cpp
void draw_guides(const Canvas& canvas);

// cells.cpp
void draw_erased_cells(const Canvas& canvas);
void draw_cell_indexes(const Canvas& canvas);

// bound.cpp
void draw_bound_overlay(const Canvas& canvas, const lesson::Overlay& overlay);

// cost_plot.cpp
void draw_cost_plot(const Canvas& canvas, const lesson::Overlay& overlay);

// handles.cpp
void draw_handles(const Canvas& canvas);

}  // namespace hitbox::diagram
