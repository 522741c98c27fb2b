#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "lesson/map/effect_memo.hpp"
#include "lesson/map/verdict_map.hpp"
#include "lesson/reference_call.hpp"
#include "lesson/run.hpp"

namespace hitbox::lesson {

/// Judges a setup's code as a `Run` does, again and again, with one body in different places.
class PositionJudge {
 public:
  /// Throws `Error` if the code does not compile or the scene does not fit it.
  PositionJudge(const Setup& setup, std::optional<std::size_t> body);

  std::size_t body() const { return body_; }

  /// `position` is for `geometry::position`. It is quickest to go down columns: most code that
  /// finds
  /// a gap across never looks at y, and then one run serves for all that is far from other bodies.
  void start(Vec2 position);
  /// Takes the work that it does from `budget`, and gives nothing if that runs out first. Throws
  /// `Error` if the code reaches a limit.
  std::optional<MapCell> advance(script::Work& budget);
  /// From now on, the exact rule is run only where what `teacher` has learnt of it leaves a doubt.
  void rely_on(const PositionJudge& teacher);

 private:
  PositionJudge(const Setup& setup, std::optional<std::size_t> body,
                const script::Program& program);

  bool is_near() const { return truth_ == &near_truth_; }
  bool needs_reference();
  bool differs_from_reference();

  TruthQuery query_;
  std::vector<Argument> arguments_;
  script::Data given_;
  std::size_t body_;
  scene::Call call_;
  std::optional<ReferenceCall> reference_;
  EffectMemo memo_;
  script::Work truth_work_;

  /// With the body's position outside this, it cannot meet another, so geometry has one answer.
  Rect near_;
  std::optional<Truth> far_truth_;
  Truth near_truth_;

  Vec2 position_;
  std::optional<MapCell> far_cell_of_column_;
  const Truth* truth_ = nullptr;
  bool relies_on_memo_ = false;
  bool awaits_reference_ = false;
};

}  // namespace hitbox::lesson
