#pragma once

#include <cstdint>
#include <vector>

#include "lesson/arguments.hpp"
#include "lesson/lesson.hpp"
#include "scene/dice.hpp"
#include "scene/scene.hpp"

namespace hitbox::lesson {

/// Makes seeded scenes for a function's parameters, rich in the cases that break collision code:
/// touching, containment, ties, and negative and fractional positions. Every number is a multiple
/// of 1/1024, which binary holds exactly.
class SceneMaker {
 public:
  /// `model` must fit the parameters. New bodies take their names, looks and colours from it, and
  /// some scenes are the model with a body moved. With `some_dead`, groups have dead members.
  SceneMaker(std::vector<Parameter> parameters, scene::Scene model, bool some_dead,
             std::uint64_t seed);

  scene::Scene next();

 private:
  scene::Scene varied_model();
  scene::Scene new_scene();
  scene::Body new_body(std::size_t parameter, int member);
  geometry::Shape new_shape(geometry::ShapeKind kind);
  geometry::Polygon new_polygon();
  geometry::Sprite new_sprite();
  Vec2 new_velocity();
  void place(scene::Body& body, const scene::Body& anchor);
  double shift_along(double low, double size, double anchor_low, double anchor_size);
  /// From `low` to `high` in this scene's scale and grain.
  double number(int low, int high);

  std::vector<Parameter> parameters_;
  scene::Scene model_;
  std::vector<Argument> arguments_;  ///< In the model.
  bool some_dead_;
  scene::Dice dice_;
  int scale_ = 1;
  int parts_ = 1;  ///< Of a unit: 4 in a scene with quarters.
};

/// Whether two bodies just meet along a slanted edge. Correct code that divides or takes a square
/// root may round either way there.
bool hangs_on_rounding(const scene::Scene& scene);

}  // namespace hitbox::lesson
