#pragma once

#include <cstdint>
#include <vector>

#include "lesson/arguments.hpp"
#include "lesson/lesson.hpp"
#include "scene/dice.hpp"
#include "scene/scene.hpp"
#include "tasks/marking/shape_maker.hpp"

namespace hitbox::tasks {

/// With more bodies than this, a scene is too slow to be used again and again.
constexpr std::size_t most_bodies_but_a_crowd = 200;

/// The scenes of a lesson that fit the parameters, with only the bodies that a function would be
/// given. The first is `own`, which must fit. A body moves only if its like does there, and is dead
/// only with `keys.dead`.
std::vector<scene::Scene> model_scenes(const lesson::Lesson& lesson, const scene::Scene& own,
                                       std::span<const lesson::Parameter> parameters,
                                       const lesson::SceneKeys& keys);

/// Makes seeded scenes for a function's parameters, from the tiny ones in which everything touches
/// and ties, to ones with more bodies, corners and pixels than the lesson's own.
class SceneMaker {
 public:
  /// `models` are from `model_scenes`. It makes few scenes that `keys.convex` and `keys.apart` rule
  /// out, and knows nothing of `keys.where`.
  SceneMaker(std::vector<lesson::Parameter> parameters, std::vector<scene::Scene> models,
             lesson::SceneKeys keys, std::uint64_t seed);

  scene::Scene next();
  /// One that is quick to run: few bodies, of which at most one has many corners or pixels.
  scene::Scene next_lean();
  /// The first model, or with `of_any` any of them, as it might be at another moment of its game.
  scene::Scene next_moment(bool of_any);

 private:
  Grain next_grain();
  scene::Scene varied(scene::Scene scene, ShapeMaker& shapes, bool keeps_speed);
  void vary_velocity(scene::Body& body, ShapeMaker& shapes, bool keeps_speed);
  void thin_out(scene::Scene& scene, Vec2 around);
  scene::Scene new_scene(ShapeMaker& shapes, int most_members);
  void add_body(scene::Scene& scene, std::size_t parameter, ShapeMaker& shapes);
  scene::Body new_body(std::size_t parameter, ShapeMaker& shapes);
  Vec2 meeting_move(const scene::Body& body, const scene::Body& anchor, ShapeMaker& shapes);

  std::vector<lesson::Parameter> parameters_;
  std::vector<scene::Scene> models_;  ///< Crowds are left out.
  /// By parameter: the bodies that the models give it, those of the first model first.
  std::vector<std::vector<scene::Body>> examples_;
  lesson::SceneKeys keys_;
  scene::Dice dice_;
  Grain largest_;  ///< Past all that the models have.
  int most_members_ = 0;
};

}  // namespace hitbox::tasks
