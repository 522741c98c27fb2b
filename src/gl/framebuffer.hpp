#pragma once

#include <optional>

#include "base/plane.hpp"
#include "figure/image.hpp"
#include "gl/objects.hpp"

namespace hitbox::gl {

/// The picture that frames are drawn on. Unlike the window's own buffers it keeps its pixels from
/// one frame to the next. Its first row is the top one, so in OpenGL's terms it is upside down: in
/// that form software OpenGL copies it to the screen seven times as fast.
class Framebuffer {
 public:
  /// Makes it the target of drawing. At a new size its pixels are lost.
  void bind(Vec2 size);
  Vec2 size() const { return size_; }

  /// Into the window's back buffer: all of it, or a part if that buffer keeps the rest.
  void copy_to_window(std::optional<Rect> part = {}) const;
  /// Opaque.
  figure::Image read_pixels() const;

 private:
  Object target_{glGenFramebuffers, glDeleteFramebuffers};
  Object texture_{glGenTextures, glDeleteTextures};
  Vec2 size_;
};

}  // namespace hitbox::gl
