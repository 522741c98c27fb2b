#pragma once

#include <optional>
#include <ranges>
#include <span>
#include <string>

#include "base/plane.hpp"

namespace hitbox::diagram {

/// What the pointer is over, in terms that the stage and the listing share, so that each can light
/// what is hovered in the other.
struct Focus {
  std::optional<std::size_t> body;  ///< Its index in the scene.
  std::string name;                 ///< A field of that body, or else a variable; may be empty.

  friend bool operator==(const Focus&, const Focus&) = default;
};

struct Target {
  Rect area;
  Focus focus;
};

/// The focus of the last target under `pointer`, or an empty one.
inline Focus focus_at(std::span<const Target> targets, Vec2 pointer) {
  for (const Target& target : targets | std::views::reverse) {
    if (target.area.contains(pointer)) return target.focus;
  }
  return {};
}

}  // namespace hitbox::diagram
