#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace hitbox::lesson {

enum class OverlayKind {
  // These read the scene, the result and the origins of the run's numbers.
  Shadows,
  Shared,
  Spans,
  Side,
  Velocity,
  CameFrom,
  Heading,
  Grown,
  Centers,
  Cells,
  Count,
  Plot,
  Pairs,
  // These are bound to the rule's variables, and hide while those are missing.
  Point,
  Line,
  Distance,
  Circle,
  Box,
  Polygons,
  Ray,
  Marks,
  Axis,
  Time,
  Grid,
};

/// Something that a lesson asks the stage to draw over its bodies.
struct Overlay {
  using Bindings = std::map<std::string, std::string, std::less<>>;

  OverlayKind kind = OverlayKind::Shared;
  Bindings bindings;  ///< Each value is a variable, a `body.field` or a number.
  std::string label;

  friend bool operator==(const Overlay&, const Overlay&) = default;
};

/// The overlay that a lesson file describes at `place`; `keys` are all its keys but `kind`.
/// Throws `Error` for an unknown kind, or a missing or unknown key.
Overlay make_overlay(std::string_view kind, Overlay::Bindings keys, const Place& place);

bool has_overlay(std::span<const Overlay> overlays, OverlayKind kind);

}  // namespace hitbox::lesson
