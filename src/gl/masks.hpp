#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "figure/figure.hpp"

/// Glyphs and free-form shapes, turned into pixels by FreeType. All lengths are device pixels.
namespace hitbox::gl {

/// How much of each pixel in a block a shape covers, from 0 to 255.
struct Mask {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> coverage;  ///< Row by row.
};

/// A glyph whose origin is at (`shift`, 0).
Mask glyph_mask(const figure::Glyph& glyph, double size, double shift);

Mask fill_mask(std::span<const Vec2> polygon, const Rect& view);
Mask stroke_mask(std::span<const Vec2> chain, bool closed, double width, const Rect& view);

}  // namespace hitbox::gl
