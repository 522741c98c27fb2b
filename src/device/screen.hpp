#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/plane.hpp"
#include "figure/figure.hpp"

namespace hitbox::device {

/// What the player holds during one frame.
struct Input {
  std::vector<std::string> keys;  ///< Sorted, and named as by `pygame.key.name`: "left", "a".
  Vec2 mouse;                     ///< In the screen's pixels.
  std::uint8_t buttons = 0;       ///< 1 for the left, 2 for the middle and 4 for the right.

  friend bool operator==(const Input&, const Input&) = default;
};

/// One thing that was drawn. It is small, since a timeline keeps millions.
struct Mark {
  enum class Kind : std::uint8_t { Fill, Box, Ellipse, Circle, Line, Polygon, Picture, Text };

  /// Its bounds on the screen; a picture's include its clear margin.
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;
  figure::Color color;
  std::uint32_t detail = 0;     ///< All else about it, as an index into the `Gallery`.
  std::uint32_t drawer = 0;     ///< What `Device::Listener::drawer` gave.
  std::uint32_t call : 24 = 0;  ///< How many calls of the device came before its own, in its frame.
  Kind kind : 8 = Kind::Fill;

  Rect bounds() const { return {x, y, w, h}; }
};

/// What is on show when a frame ends.
struct Screen {
  Vec2 size;
  std::vector<Mark> marks;  ///< Back to front.
  /// How many of the marks were drawn in earlier frames, and have not been wiped.
  std::uint32_t older = 0;
  double frames_per_second = 60;  ///< As the game has asked.
};

}  // namespace hitbox::device
