#pragma once

#include <cstddef>
#include <string_view>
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

/// The pixels of a PNG file of any depth and colour type. Throws `Error` if it cannot be read or
/// has a side longer than `side_limit`.
Image decode_png(std::string_view bytes, int side_limit);
/// A PNG file that is quick to make rather than small.
std::string encode_png(const Image& image);

/// The longest side of a `Picture`.
constexpr int longest_picture_side = 4096;
/// A PNG file's size, from its first bytes alone. It throws likewise.
Vec2 picture_size(std::string_view png);

}  // namespace hitbox::figure
