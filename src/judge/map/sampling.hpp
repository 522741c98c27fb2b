#pragma once

#include <cstddef>
#include <vector>

#include "base/plane.hpp"
#include "scene/scene.hpp"

namespace hitbox::judge {

/// Where a map's cells lie, and the one position in each at which it is judged.
struct Sampling {
  Rect area;
  std::vector<double> xs;  ///< The body's `geometry::position`, by column.
  std::vector<double> ys;
  Vec2 to_center;  ///< From its position to the centre of its bounds, which lies in the cell.

  Vec2 center_at(std::size_t column, std::size_t row) const {
    return Vec2{xs[column], ys[row]} + to_center;
  }
};

/// A fault that lies on a line or at a point is where numbers are equal, and the middle of a cell
/// is hardly ever there. So each cell takes the position in it at which the body lines up with
/// another, or else its roundest one. Where cells are no wider than 1, that tries every whole
/// number. A sprite's cells lie on whole pixels.
Sampling sample(const scene::Scene& scene, std::size_t body, const Rect& area, int columns,
                int rows);

}  // namespace hitbox::judge
