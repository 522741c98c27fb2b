#pragma once

#include <cstdint>
#include <optional>

#include "base/plane.hpp"
#include "gl/objects.hpp"

namespace hitbox::gl {

/// A block of bytes inside a larger picture.
struct ByteBlock {
  const std::uint8_t* first = nullptr;
  int width = 0;
  int height = 0;
  int stride = 0;  ///< From one row to the next.
};

/// One texture of bytes, in two halves: one for glyphs, which last, and one for the masks and cells
/// of the figure being drawn.
class Atlas {
 public:
  /// The longest side of a block that is sure to fit in an empty half.
  static constexpr int longest_side = 1024;

  /// Fills up row by row, like shelves.
  class Half {
   public:
    explicit Half(int top) : top_(top) {}

    /// Copies the block in and gives its corner, or nothing if there is no room. The atlas must be
    /// bound.
    std::optional<Vec2> store(const ByteBlock& block);
    void clear() { *this = Half(top_); }

   private:
    int top_;
    int x_ = 0;
    int shelf_top_ = 0;
    int shelf_height_ = 0;
  };

  Atlas();

  void bind() const;
  Half& lasting() { return lasting_; }
  Half& passing() { return passing_; }

 private:
  static constexpr int side = 2 * longest_side;

  Object texture_{glGenTextures, glDeleteTextures};
  Half lasting_{0};
  Half passing_{longest_side};
};

}  // namespace hitbox::gl
