#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

#include "device/screen.hpp"

namespace hitbox::replay {

/// A thing that a game draws, from frame to frame. Each has a name that no other has.
using ShapeId = std::uint32_t;
constexpr ShapeId no_shape = 0;
using Pair = std::array<ShapeId, 2>;

struct Frame {
  std::size_t number = 0;  ///< From 1. Frame 0 is before the game starts, and has no marks.
  /// Each mark's `drawer` is its `ShapeId`. Fills, texts and what earlier frames drew have none.
  device::Screen screen;
  std::size_t printed = 0;  ///< How many bytes the game had printed by its end.

  /// Null if it does not draw that shape.
  const device::Mark* find(ShapeId shape) const;
};
using FramePointer = std::shared_ptr<const Frame>;

bool is_backdrop(const device::Mark& mark, Vec2 screen);

/// Something that two shapes did, which the code compares, and which a sound game would not do.
struct Finding {
  enum class Kind : std::uint8_t { PassedThrough, Stuck, HitboxDiffers };

  Kind kind{};
  std::size_t frame = 0;
  Pair shapes{};  ///< The one that moves more is first.
  int line = 0;
  std::string sentence;
  /// The frame whose test shows it: its own, or the next if the game draws before it tests.
  std::size_t tested_in = 0;
};

/// "passed-through"
std::string_view name_of(Finding::Kind kind);
/// "Passed through"
std::string_view title_of(Finding::Kind kind);

}  // namespace hitbox::replay
