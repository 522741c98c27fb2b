#pragma once

#include <vector>

#include "lesson/tasks/oddness.hpp"
#include "scene/scene.hpp"

namespace hitbox::lesson {

/// Scenes that are one change away from this one and less odd, the least odd first. A failure is
/// shrunk by taking the first of them that still fails, again and again, as in QuickCheck.
std::vector<scene::Scene> plainer_scenes(const scene::Scene& scene, const Oddness& oddness);

}  // namespace hitbox::lesson
