#include "figure/cells.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

#include "figure/outline.hpp"

namespace hitbox::figure {

CellRange cells_in_view(const Cells& cells, const Rect& view) {
  const Vec2 size = cell_size(cells);
  const Rect area = view.moved(-cells.rect.corner());
  const auto within = [](double index, int count) {
    return static_cast<int>(std::clamp(index, 0.0, 1.0 * count));
  };
  return {within(std::floor(area.x / size.x), cells.columns),
          within(std::floor(area.y / size.y), cells.rows),
          within(std::ceil(area.right() / size.x), cells.columns),
          within(std::ceil(area.bottom() / size.y), cells.rows)};
}

double whole_gap(const Cells& cells, double scale) {
  const Vec2 size = cell_size(cells) * scale;
  const double gap = std::max(1.0, std::round(cells.gap * scale));
  return cells.gap > 0 && std::min(size.x, size.y) >= 3 * gap ? gap : 0;
}

std::vector<std::vector<Rect>> ink_areas(const Cells& cells, const Rect& view) {
  std::vector<std::vector<Rect>> areas(cells.palette.size());
  const Rect limit = on_whole_pixels(view);
  const CellRange range = cells_in_view(cells, limit);
  const Vec2 size = cell_size(cells);
  const double gap = whole_gap(cells, 1);
  const auto corner = [&](int column, int row) {
    return cells.rect.corner() + Vec2{column * size.x, row * size.y};
  };
  const auto row_at = [&](int row) {
    return std::span(cells.inks)
        .subspan(static_cast<std::size_t>(row) * cells.columns, cells.columns);
  };
  // Without gaps, equal rows and runs of one ink join up.
  for (int top = range.top, bottom = 0; top < range.bottom; top = bottom) {
    const auto inks = row_at(top);
    bottom = top + 1;
    while (gap == 0 && bottom < range.bottom && std::ranges::equal(inks, row_at(bottom))) ++bottom;
    for (int left = range.left, right = 0; left < range.right; left = right) {
      right = left + 1;
      while (gap == 0 && right < range.right && inks[right] == inks[left]) ++right;
      const Rect run = Rect::between(corner(left, top), corner(right, bottom));
      const Rect area = on_whole_pixels(run.grown(-gap / 2)).clipped(limit);
      if (area.w > 0 && area.h > 0 && inks[left] < areas.size()) areas[inks[left]].push_back(area);
    }
  }
  return areas;
}

Lines hatch_lines(const Cells& cells, Color color, const Rect& view) {
  const double spacing = std::max(cells.hatch_spacing, 1.0);
  const Rect area = view.grown(spacing);
  Lines lines{{}, {color, spacing / 4 / std::numbers::sqrt2}};
  const double first = std::floor((area.x + area.y) / spacing);
  for (int index = 0; index * spacing <= area.w + area.h; ++index) {
    const double sum = (first + index) * spacing;
    const double top = std::floor(area.y);
    const double bottom = std::ceil(area.bottom());
    lines.ends.push_back({{sum - top, top}, {sum - bottom, bottom}});
  }
  return lines;
}

}  // namespace hitbox::figure
