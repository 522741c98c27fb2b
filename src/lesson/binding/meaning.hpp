#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "geometry/shape.hpp"

namespace hitbox::lesson {

using WordSet = std::set<std::string, std::less<>>;

/// What part of a body a name in a learner's code stands for, going by the name alone.
struct Meaning {
  enum class Kind : std::uint8_t {
    Unknown,
    Place,  ///< A coordinate, or with both anchors a pair of them.
    Velocity,
    Width,
    Height,
    Radius,
    Diameter,
    Size,
    Whole,  ///< The body's box or its picture.
    Mask,
    Points,
    Alive,
    Reach,   ///< How near two bodies must come.
    Margin,  ///< An allowance, which may as well be nothing.
  };
  /// Where on the body, along one axis. `Own` is its own `x`, and `End` is a segment's `x2`.
  enum class Anchor : std::uint8_t { None, Own, Low, Middle, High, End };

  Kind kind = Kind::Unknown;
  Anchor across = Anchor::None;
  Anchor down = Anchor::None;
  bool is_halved = false;
  bool is_squared = false;
  std::vector<std::string> owner;  ///< The rest of its words: "enemy" and "2" in `enemy2_x`.

  bool is_pair() const { return across != Anchor::None && down != Anchor::None; }
  bool is_size() const { return Kind::Width <= kind && kind <= Kind::Size; }
};

/// In lower case: `playerX2` gives "player", "x" and "2".
std::vector<std::string> words_of_name(std::string_view name);

/// `others` are the file's names in lower case. They tell `enemyy`, which has an `enemyx` beside
/// it, from `enemy`.
Meaning meaning_of(std::string_view name, const WordSet& others);

/// Whether people use this word for a body of this shape, as they do "button" for a box.
bool suggests_shape(std::string_view word, geometry::ShapeKind shape);
/// Whether a function of this name is likely to be a test for a collision.
bool suggests_collision(std::string_view name);

bool is_rect_method(std::string_view name);
bool is_vector_method(std::string_view name);

}  // namespace hitbox::lesson
