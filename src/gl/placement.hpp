#pragma once

#include <optional>

#include "figure/outline.hpp"

namespace hitbox::gl {

/// Where a figure goes. Positions are device pixels from the framebuffer's top-left.
struct Placement {
  Vec2 corner;               ///< Of the figure. It must be on a whole pixel.
  double scale = 1;          ///< Device pixels to one of the figure's.
  std::optional<Rect> clip;  ///< Besides the figure's own edges, which always clip.

  Vec2 to_device(Vec2 point) const { return corner + point * scale; }
  Rect to_device(const Rect& rect) const {
    return Rect::between(to_device(rect.corner()), to_device(rect.far_corner()));
  }
  /// The whole device pixels that show a part of the figure.
  Rect pixels_of(const Rect& part) const {
    return figure::on_whole_pixels(clip ? to_device(part).clipped(*clip) : to_device(part));
  }
};

}  // namespace hitbox::gl
