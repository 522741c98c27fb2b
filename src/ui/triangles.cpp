#include "ui/triangles.hpp"

#include <cstddef>

namespace hitbox::ui {
namespace {

void copy_texture(ImTextureData& texture) {
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, texture.Width, texture.Height, 0, GL_RGBA,
               GL_UNSIGNED_BYTE, texture.GetPixels());
}

void copy_changed_rows(ImTextureData& texture) {
  const ImTextureRect& changed = texture.UpdateRect;
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, changed.y, texture.Width, changed.h, GL_RGBA,
                  GL_UNSIGNED_BYTE, texture.GetPixelsAt(0, changed.y));
}

}  // namespace

Triangles::Triangles() {
  ImGui::GetIO().BackendFlags |=
      ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
  static_assert(offsetof(ImDrawVert, uv) == offsetof(ImDrawVert, pos) + sizeof(ImVec2));
  gl::describe_attribute(0, GL_FLOAT, sizeof(ImDrawVert), offsetof(ImDrawVert, pos));
  gl::describe_attribute(1, GL_UNSIGNED_BYTE, sizeof(ImDrawVert), offsetof(ImDrawVert, col));
}

void Triangles::follow_textures(std::span<ImTextureData* const> textures) {
  for (ImTextureData* texture : textures) {
    if (texture->Status == ImTextureStatus_WantDestroy ||
        texture->Status == ImTextureStatus_Destroyed) {
      if (texture->UnusedFrames == 0) continue;
      textures_.erase(texture->UniqueID);
      texture->SetTexID(ImTextureID_Invalid);
      texture->SetStatus(ImTextureStatus_Destroyed);
      continue;
    }
    const auto [ours, is_new] =
        textures_.try_emplace(texture->UniqueID, glGenTextures, glDeleteTextures);
    if (!is_new && texture->Status == ImTextureStatus_OK) continue;
    glBindTexture(GL_TEXTURE_2D, ours->second.name());
    is_new ? copy_texture(*texture) : copy_changed_rows(*texture);
    texture->SetTexID(ours->second.name());
    texture->SetStatus(ImTextureStatus_OK);
  }
}

void Triangles::draw(std::span<const ImDrawVert> vertices, const ImTextureData& texture,
                     const Rect& clip, Vec2 size) {
  program_.use();
  glUniform2f(program_.uniform("scale"), static_cast<float>(2 / size.x),
              static_cast<float>(2 / size.y));
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glEnable(GL_SCISSOR_TEST);
  glScissor(static_cast<int>(clip.x), static_cast<int>(clip.y), static_cast<int>(clip.w),
            static_cast<int>(clip.h));
  glBindTexture(GL_TEXTURE_2D, textures_.at(texture.UniqueID).name());
  glBindVertexArray(layout_.name());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.name());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size_bytes()), vertices.data(),
               GL_STREAM_DRAW);
  glDrawArrays(GL_TRIANGLES, 0, static_cast<int>(vertices.size()));
}

}  // namespace hitbox::ui
