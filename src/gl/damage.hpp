#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "base/plane.hpp"

namespace hitbox::gl {

/// A hash of everything that decides how something looks.
class Look {
 public:
  Look with(std::uint64_t bits) const {
    std::uint64_t mixed = (hash_ ^ bits) * 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93;
    Look next;
    next.hash_ = mixed ^ mixed >> 32;
    return next;
  }
  Look with(double number) const { return with(std::bit_cast<std::uint64_t>(number)); }
  Look with(Vec2 point) const { return with(point.x).with(point.y); }
  Look with(const Rect& rect) const { return with(rect.corner()).with(rect.size()); }
  Look with(Look other) const { return with(other.hash_); }
  Look with(std::span<const std::byte> bytes) const;

  friend bool operator==(Look, Look) = default;

 private:
  std::uint64_t hash_ = 1;
};

/// Finds the parts of a frame that differ from the frame before, so that only those are drawn. The
/// frame is cut into tiles, and each tile hashes, in order, all that is drawn on it. rxi describes
/// the method in "Cached Software Rendering".
class Damage {
 public:
  /// Starts a frame of this many device pixels. At a new size, all of it has changed.
  void begin(Vec2 size);
  /// Records the next thing drawn. None of its ink may lie outside `area`.
  void note(const Rect& area, Look look);
  /// Rectangles on whole pixels that do not overlap, and together hold every change.
  std::vector<Rect> changed() const;

  /// Makes all of the next frame count as changed.
  void forget() { tiles_.clear(); }

 private:
  bool has_changed(int column, int row) const;

  Vec2 size_;
  int columns_ = 0;
  int rows_ = 0;
  std::vector<Look> tiles_;
  std::vector<Look> tiles_before_;
};

}  // namespace hitbox::gl
