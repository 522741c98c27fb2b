#pragma once

#include <string_view>

#include "figure/figure.hpp"
#include "geometry/pixels.hpp"

namespace hitbox::diagram {

/// The picture in assets/sprites that a body's `look` names. Null if there is none.
const geometry::Pixels* look_named(std::string_view look);

/// The lit pixels in one colour, stretched over `area`.
figure::Cells sprite_cells(const geometry::Pixels& pixels, const Rect& area, figure::Color color);

}  // namespace hitbox::diagram
