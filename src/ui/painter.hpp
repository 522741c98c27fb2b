#pragma once

#include <deque>
#include <vector>

#include "gl/damage.hpp"
#include "gl/framebuffer.hpp"
#include "gl/renderer.hpp"
#include "ui/widgets/surface.hpp"

namespace hitbox::ui {

/// Draws ImGui's frames and the figures in them with OpenGL, but only where they differ from the
/// frame before. It needs a `gl::Window` and a `Surface` for as long as it lives.
class Painter {
 public:
  Painter();
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;
  ~Painter();

  /// Draws the frame that has just ended, and uses up ImGui's draw data. `size` is in device
  /// pixels, and must not be empty.
  void paint(Vec2 size);
  /// Has the next frame drawn whole.
  void forget() { damage_.forget(); }

  const gl::Framebuffer& framebuffer() const { return framebuffer_; }

 private:
  struct FigureCall {
    Painter* painter;
    const figure::Figure* figure;
    gl::Placement placement;
  };

  void note(const ImDrawList& list);
  /// Replaces the list's commands by ones that draw only what has changed.
  void confine(ImDrawList& list);
  gl::Placement placement_of(const PlacedFigure& placed, const ImDrawCmd& command) const;
  Rect clip_of(const ImDrawCmd& command) const;
  Rect triangle_area(const ImDrawList& list, const ImDrawCmd& command, unsigned first) const;
  void add_triangles(const ImDrawList& list, const ImDrawCmd& command,
                     ImVector<ImDrawCmd>& commands) const;

  gl::Framebuffer framebuffer_;
  gl::Renderer renderer_{framebuffer_};
  gl::Damage damage_;
  double density_ = 1;  ///< Device pixels to one of ImGui's.
  std::vector<Rect> changed_;
  std::deque<FigureCall> figure_calls_;
};

}  // namespace hitbox::ui
