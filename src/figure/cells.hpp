#pragma once

#include <vector>

#include "figure/figure.hpp"

/// How `Cells` are laid out, for every back end. A pixel takes the ink of the cell under its
/// centre, so cells are sharp and their gaps even.
namespace hitbox::figure {

/// A block of cells, from its first column and row up to, not including, its last.
struct CellRange {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
};

inline Vec2 cell_size(const Cells& cells) {
  return {cells.rect.w / cells.columns, cells.rect.h / cells.rows};
}

CellRange cells_in_view(const Cells& cells, const Rect& view);

/// The gap in whole device pixels, at `scale` of them to one of the figure's. It is 0 where cells
/// are too small to spare one.
double whole_gap(const Cells& cells, double scale);

/// For each ink of the palette, rectangles on whole pixels that cover its cells inside `view`.
std::vector<std::vector<Rect>> ink_areas(const Cells& cells, const Rect& view);

/// The stripes of the hatch that cross `view`, as lines. The middle of a stripe is where x + y is
/// a multiple of the spacing.
Lines hatch_lines(const Cells& cells, Color color, const Rect& view);

}  // namespace hitbox::figure
