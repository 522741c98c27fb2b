#pragma once

#include <memory>
#include <optional>

#include "base/plane.hpp"
#include "figure/figure.hpp"

namespace hitbox::gl {

class Canvas;

/// Where a figure goes. Positions are device pixels from the framebuffer's top-left.
struct Placement {
  Vec2 framebuffer_size;
  Vec2 corner;               ///< Of the figure. It is rounded to a whole pixel.
  double scale = 1;          ///< Device pixels to one of the figure's.
  std::optional<Rect> clip;  ///< Besides the figure's own edges, which always clip.
};

/// Draws figures with OpenGL. It needs a `Window` for as long as it lives.
class Renderer {
 public:
  Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  /// Draws at once, over what is there. An opaque background costs next to nothing, even on
  /// software OpenGL, so an empty figure is the way to paint a panel.
  ///
  /// It sets the OpenGL state that it needs and restores none. Inside an `ImDrawList` callback,
  /// follow it with ImGui's callback that resets the render state.
  void draw(const figure::Figure& figure, const Placement& placement);

 private:
  std::unique_ptr<Canvas> canvas_;
};

}  // namespace hitbox::gl
