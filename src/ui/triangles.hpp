#pragma once

#include <map>
#include <span>

#include <imgui.h>

#include "base/plane.hpp"
#include "gl/objects.hpp"

namespace hitbox::ui {

/// Draws ImGui's triangles, and keeps its textures. ImGui's own back end reads OpenGL's state back
/// in each frame, which in a browser waits for all the drawing before it.
class Triangles {
 public:
  Triangles();

  /// Brings our copies of the textures up to date, whatever frames were never drawn.
  void follow_textures(std::span<ImTextureData* const> textures);
  /// Three vertices make a triangle. `clip` is in the bound framebuffer's pixels, and `size` is
  /// that framebuffer's in ImGui's.
  void draw(std::span<const ImDrawVert> vertices, const ImTextureData& texture, const Rect& clip,
            Vec2 size);

 private:
  gl::Program program_{"interface.vert", "interface.frag"};
  gl::Object layout_{glGenVertexArrays, glDeleteVertexArrays};
  gl::Object buffer_{glGenBuffers, glDeleteBuffers};
  std::map<int, gl::Object> textures_;  ///< By their unique ids.
};

}  // namespace hitbox::ui
