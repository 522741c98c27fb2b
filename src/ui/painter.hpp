#pragma once

#include <vector>

#include "gl/damage.hpp"
#include "gl/framebuffer.hpp"
#include "gl/renderer.hpp"
#include "ui/triangles.hpp"
#include "ui/widgets/surface.hpp"

namespace hitbox::ui {

/// Draws ImGui's frames and the figures in them with OpenGL, but only where they differ from the
/// frame before. It needs an OpenGL context and a `Surface` for as long as it lives.
class Painter {
 public:
  /// Draws the frame that has just ended. `size` is in device pixels, and must not be empty.
  void paint(Vec2 size);
  /// Has the next frame drawn whole.
  void forget() { damage_.forget(); }

  /// Where the last frame differed from the one before.
  const std::vector<Rect>& changed() const { return changed_; }
  const gl::Framebuffer& framebuffer() const { return framebuffer_; }

 private:
  void note(const ImDrawList& list);
  void prepare(const ImDrawList& list);
  void draw(const ImDrawList& list);
  void draw_triangles(const ImDrawList& list, const ImDrawCmd& command);
  gl::Placement placement_of(const PlacedFigure& placed, const ImDrawCmd& command) const;
  Rect clip_of(const ImDrawCmd& command) const;
  Rect triangle_area(const ImDrawList& list, const ImDrawCmd& command, unsigned first) const;

  gl::Framebuffer framebuffer_;
  gl::Renderer renderer_{framebuffer_};
  Triangles triangles_;
  gl::Damage damage_;
  double density_ = 1;  ///< Device pixels to one of ImGui's.
  std::vector<Rect> changed_;
};

}  // namespace hitbox::ui
