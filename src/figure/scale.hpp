#pragma once

#include "figure/slide.hpp"

namespace hitbox::figure {

/// The same picture with every length multiplied by `factor`.
Figure scaled(Figure figure, double factor);
Slide scaled(Slide slide, double factor);

}  // namespace hitbox::figure
