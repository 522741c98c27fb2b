#pragma once

#include <optional>

#include "geometry/shape.hpp"

// What something meets first as it goes along a straight line.

namespace hitbox::geometry {

/// The fraction of `move`, below 1, that the circle makes before it shares area with the box.
/// Whether it does is exact for the path to the double `center + move`; the time is rounded.
std::optional<double> first_contact(const Circle& circle, Vec2 move, const Box& box);

struct FirstCell {
  /// The first lit pixel that the ray goes into, by its top-left corner.
  std::optional<Vec2> corner;
  /// The ray meets a lit pixel no later than that, but only at its edge.
  bool grazes = false;
};

FirstCell first_cell(const Segment& ray, const Sprite& sprite);

}  // namespace hitbox::geometry
