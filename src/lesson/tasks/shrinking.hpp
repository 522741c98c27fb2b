#pragma once

#include <span>
#include <vector>

#include "lesson/lesson.hpp"
#include "scene/scene.hpp"

namespace hitbox::lesson {

/// Scenes that are one change away from this one and plainer, the plainest first. Plain means few
/// bodies, and small whole numbers that are not negative. All still fit the parameters.
std::vector<scene::Scene> plainer_scenes(const scene::Scene& scene,
                                         std::span<const Parameter> parameters);

}  // namespace hitbox::lesson
