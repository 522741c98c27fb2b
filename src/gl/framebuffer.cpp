#include "gl/framebuffer.hpp"

#include <array>
#include <cstddef>
#include <utility>

namespace hitbox::gl {

void Framebuffer::bind(Vec2 size) {
  const int width = static_cast<int>(size.x);
  const int height = static_cast<int>(size.y);
  glBindFramebuffer(GL_FRAMEBUFFER, target_.name());
  glViewport(0, 0, width, height);
  if (std::exchange(size_, size) == size) return;
  glBindTexture(GL_TEXTURE_2D, texture_.name());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, frame_format, GL_UNSIGNED_BYTE,
               nullptr);
  glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.name(), 0);
}

void Framebuffer::copy_to_window(std::optional<Rect> part) const {
  const Rect area = part.value_or(Rect::between({}, size_));
  const auto [left, top, right, bottom, height] =
      std::array{static_cast<int>(area.x), static_cast<int>(area.y), static_cast<int>(area.right()),
                 static_cast<int>(area.bottom()), static_cast<int>(size_.y)};
  glDisable(GL_SCISSOR_TEST);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, target_.name());
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
  glBlitFramebuffer(left, bottom, right, top, left, height - bottom, right, height - top,
                    GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

figure::Image Framebuffer::read_pixels() const {
  figure::Image image{static_cast<int>(size_.x), static_cast<int>(size_.y)};
  image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, target_.name());
  glReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
  for (figure::Color& pixel : image.pixels) pixel.a = 255;
  return image;
}

}  // namespace hitbox::gl
