#pragma once

#include <cstddef>
#include <vector>

#include "figure/figure.hpp"

namespace hitbox::figure {

struct Image {
  int width = 0;
  int height = 0;
  std::vector<Color> pixels;  ///< Row by row, from the top.

  Color at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
  friend bool operator==(const Image&, const Image&) = default;
};

}  // namespace hitbox::figure
