#include "gl/atlas.hpp"

#include <algorithm>
#include <utility>

namespace hitbox::gl {

Atlas::Atlas() {
  bind();
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, side, side, 0, GL_RED, GL_UNSIGNED_BYTE, nullptr);
}

void Atlas::bind() const {
  glActiveTexture(GL_TEXTURE0);
  glBindTexture(GL_TEXTURE_2D, texture_.name());
  glBindSampler(0, 0);
}

std::optional<Vec2> Atlas::Half::store(const ByteBlock& block) {
  if (x_ + block.width > side) {
    shelf_top_ += std::exchange(shelf_height_, 0);
    x_ = 0;
  }
  if (block.width > side || shelf_top_ + block.height > longest_side) return std::nullopt;
  const int x = std::exchange(x_, x_ + block.width);
  const int y = top_ + shelf_top_;
  shelf_height_ = std::max(shelf_height_, block.height);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, block.stride);
  glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, block.width, block.height, GL_RED, GL_UNSIGNED_BYTE,
                  block.first);
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
  return Vec2{1.0 * x, 1.0 * y};
}

}  // namespace hitbox::gl
