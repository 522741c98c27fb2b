#include "diagram/focus.hpp"

#include <ranges>

namespace hitbox::diagram {

Focus focus_at(std::span<const Target> targets, Vec2 pointer) {
  for (const Target& target : targets | std::views::reverse) {
    if (target.area.contains(pointer)) return target.focus;
  }
  return {};
}

}  // namespace hitbox::diagram
