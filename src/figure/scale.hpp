#pragma once

#include "figure/slide.hpp"

namespace hitbox::figure {

/// The same picture with every length multiplied by `factor`.
Figure scaled(Figure figure, double factor);
Slide scaled(Slide slide, double factor);
/// With its items moved, and the same size.
Figure moved(Figure figure, Vec2 shift);

}  // namespace hitbox::figure
