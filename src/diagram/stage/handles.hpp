#pragma once

#include <optional>

#include "diagram/stage.hpp"

namespace hitbox::diagram {

/// The handle on a body's velocity arrow, if the stage draws one for it. The arrow runs between
/// the handle's `anchor` and its `position`.
std::optional<Handle> velocity_handle(const judge::Run& run, std::size_t body, const Camera& camera,
                                      double em);

}  // namespace hitbox::diagram
