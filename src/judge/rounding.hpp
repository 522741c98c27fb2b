#pragma once

#include "scene/scene.hpp"
#include "script/trace.hpp"

namespace hitbox::judge {

/// Whether the run took a decision that exact arithmetic might have taken the other way. A number
/// such as 3.14159 in the code is taken to be right only to within `tolerance` of its size.
bool hangs_on_rounding(const script::Trace& trace, double tolerance);

/// Whether a body has a number, such as 0.1, that binary cannot hold.
bool has_rounded_numbers(const scene::Scene& scene);

}  // namespace hitbox::judge
