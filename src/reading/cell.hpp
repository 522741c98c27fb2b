#pragma once

#include <optional>

#include "scene/scene.hpp"
#include "script/trace.hpp"

namespace hitbox::reading {

/// A cell of a sprite that the code has worked out, or a whole row or column while it has only one
/// index. The indexes may be outside the sprite.
struct CellCursor {
  std::size_t body = 0;
  std::optional<int> row;
  std::optional<int> column;
};

/// The cell that the current call is at, at this step.
std::optional<CellCursor> read_cell(const script::Trace& trace, const scene::Scene& scene,
                                    std::size_t step);

/// The changes that have been made when this step is done, and those that it made itself.
std::span<const script::Change> changes_up_to(const script::Trace& trace, std::size_t step);
std::span<const script::Change> changes_at(const script::Trace& trace, std::size_t step);

}  // namespace hitbox::reading
