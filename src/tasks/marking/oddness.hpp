#pragma once

#include <vector>

#include "lesson/lesson.hpp"
#include "scene/scene.hpp"

namespace hitbox::tasks {

/// How unlike a moment of play a scene is. A convincing one has the page's own sizes and speeds, is
/// near the page's own place, has whole numbers and few bodies, and could have come about by a
/// move.
class Oddness {
 public:
  /// `model` is the page's scene.
  Oddness(std::vector<lesson::Parameter> parameters, scene::Scene model);

  /// The scene must fit the parameters. Only its order among others means anything.
  double of(const scene::Scene& scene) const;

  const std::vector<lesson::Parameter>& parameters() const { return parameters_; }
  const scene::Scene& model() const { return model_; }
  /// The model's body that plays the same part, if there is one.
  const scene::Body* like(const scene::Body& body) const;

 private:
  bool was_inside(const scene::Scene& scene) const;

  std::vector<lesson::Parameter> parameters_;
  scene::Scene model_;
  bool model_was_inside_;
};

}  // namespace hitbox::tasks
