#pragma once

#include <cstddef>
#include <vector>

#include "lesson/comparison.hpp"
#include "scene/scene.hpp"
#include "script/datum.hpp"

namespace hitbox::lesson {

/// What an exact rule does to the bodies for each of geometry's answers. Many, such as a bounce, do
/// the same wherever the answer is the same, and then a map need not run them at every position.
/// It is misled only by an exact rule that itself does something else for the same answer, in a
/// region too small to hold any position that it was run at.
class EffectMemo {
 public:
  /// `mover` is the body whose position varies.
  explicit EffectMemo(std::size_t mover) : mover_(mover) {}

  /// Takes note of a run of the exact rule. One that contradicts another ends all vouching.
  void learn(const script::Datum& answer, Vec2 position, const Effects& effects);
  /// Whether these effects are what the exact rule has had for this answer, in many runs and in
  /// all.
  bool vouches_for(const script::Datum& answer, Vec2 position, const Effects& effects);

 private:
  struct Case {
    script::Datum answer;
    Vec2 position;
    scene::Scene scene;
    std::vector<std::size_t> removed;
    int runs = 1;
  };

  Case* case_for(const script::Datum& answer);
  bool matches(Case& known, Vec2 position, const Effects& effects) const;

  std::size_t mover_;
  std::vector<Case> cases_;
  bool is_contradicted_ = false;
};

}  // namespace hitbox::lesson
