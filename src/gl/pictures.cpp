#include "gl/pictures.hpp"

#include "base/error.hpp"
#include "figure/image.hpp"

namespace hitbox::gl {
namespace {

figure::Image premultiplied_pixels(const std::string& png) try {
  figure::Image image = figure::decode_png(png, figure::longest_picture_side);
  for (figure::Color& color : image.pixels)
    color = figure::mixed({0, 0, 0, 0}, {color.r, color.g, color.b, 255}, color.a / 255.0);
  return image;
} catch (const Error&) {
  return {1, 1, {figure::Color{}}};
}

}  // namespace

void PictureTextures::bind(const std::shared_ptr<const std::string>& png) {
  std::erase_if(textures_, [](const auto& each) { return each.first.expired(); });
  const auto [texture, is_new] = textures_.try_emplace(png, glGenTextures, glDeleteTextures);
  glBindTexture(GL_TEXTURE_2D, texture->second.name());
  if (!is_new) return;
  const figure::Image image = premultiplied_pixels(*png);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
               image.pixels.data());
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

}  // namespace hitbox::gl
