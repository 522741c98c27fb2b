#pragma once

#include <vector>

#include "scene/scene.hpp"
#include "tasks/marking/oddness.hpp"

namespace hitbox::tasks {

/// Scenes that are one change away from this one and less odd, the least odd first. A failure is
/// shrunk by taking the first of them that still fails, again and again, as in QuickCheck.
std::vector<scene::Scene> plainer_scenes(const scene::Scene& scene, const Oddness& oddness);

}  // namespace hitbox::tasks
