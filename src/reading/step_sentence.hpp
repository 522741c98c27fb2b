#pragma once

#include <cstddef>
#include <string>

#include "scene/scene.hpp"
#include "script/trace.hpp"

namespace hitbox::reading {

/// The rule's own `#:` sentence for a step, or else one made from its origins. `scene` is as it is
/// when that step is done.
std::string step_sentence(const script::Trace& trace, const scene::Scene& scene, std::size_t step);

}  // namespace hitbox::reading
