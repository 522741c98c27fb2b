#pragma once

#include "figure/figure.hpp"
#include "gl/damage.hpp"
#include "gl/placement.hpp"

namespace hitbox::gl {

/// Notes all that `Renderer::draw` would draw. A disc, a line or a row of cells is noted by itself,
/// so that moving one ball among thousands changes few tiles.
void note_figure(Damage& damage, const figure::Figure& figure, const Placement& placement);

}  // namespace hitbox::gl
