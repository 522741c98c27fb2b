#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "base/plane.hpp"
#include "script/trace.hpp"

namespace hitbox::judge {

/// A convex region of one body's positions, all over which a run is proved to take the same path,
/// give the same result and write the same values.
class Plateau {
 public:
  enum class Refusal {
    OnAnEdge,   ///< The run was close to going another way. One nearby may well have a plateau.
    NotLinear,  ///< It used the position in a way that is not followed.
  };

  /// `position` is the body's in the runs that will be added. The plateau keeps `margin` from its
  /// true edges.
  Plateau(std::size_t body, Vec2 position, double margin)
      : body_(body), position_(position), margin_(margin) {}

  /// Whether all that the program can do with a number shows in its trace.
  static bool can_follow(const script::Program& program);

  /// Narrows it to where this run, of such a program, would go just so; or tells why it cannot.
  std::optional<Refusal> add(const script::Trace& trace);

  bool holds(Vec2 position) const {
    const Vec2 moved = position - position_;
    for (const Wall& wall : walls_) {
      if (!(wall.room + dot(wall.slope, moved) > 0)) return false;
    }
    return true;
  }

 private:
  class Reader;

  /// A comparison keeps its outcome while `room + slope * (the move)` stays above 0.
  struct Wall {
    double room = 0;
    Vec2 slope;
  };

  std::size_t body_;
  Vec2 position_;
  double margin_;
  std::vector<Wall> walls_;
};

}  // namespace hitbox::judge
