#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "base/job.hpp"
#include "judge/comparison.hpp"
#include "judge/oracle.hpp"
#include "judge/standard.hpp"

namespace hitbox::judge {

/// What the judge makes of one run.
enum class Ruling {
  Right,
  Tie,       ///< It chose another side than the standard did, and the two are equally right.
  TooClose,  ///< Only rounding separates it from what was expected.
  WrongResult,
  WrongEffect,
  Error,
  OverLimit,
};

constexpr bool is_fault(Ruling ruling) { return ruling >= Ruling::WrongResult; }

/// Runs code on a scene, and decides whether it did right. This is the one place where that is
/// decided: for the stage, the map, games and marks. It can be started again and again.
class Judge {
 public:
  Judge(Routine code, Standard standard, scene::CallOptions options = {});
  Judge(Judge&&) = delete;
  ~Judge();

  const Standard& standard() const { return standard_; }

  // What is given as known saves working it out, and must last until the next start.

  /// Throws `Error` if the scene does not fit the code.
  void start(const scene::Scene& scene, const lesson::Truth* known = nullptr);
  void start(const scene::Scene& scene, const Expected& known);
  /// Far quicker, for the same scene with one body's `geometry::position` set.
  void start_with(std::size_t body, Vec2 position, const lesson::Truth* known = nullptr);
  bool advance(Work& budget);

  /// Whether the code has run, and was found to differ.
  bool is_on_appeal() const { return appeal_.has_value(); }

  // Once it has ended.

  Ruling ruling() const { return ruling_; }
  const scene::Call& call() const;
  /// Only a new start may follow.
  scene::Call take_call();
  /// Nothing is expected of code that failed.
  const Expected& expected() const;
  /// How the bodies end otherwise than they should, if the ruling is a fault and they do.
  std::optional<EffectDifference> wrong_effect() const;
  /// If not, and geometry's answer is the same, all would go just so with the body higher or lower.
  bool may_depend_on_y(std::size_t body) const;

 private:
  class Trial;

  Job<Ruling> appeal();
  Job<bool> is_tie();
  Job<bool> is_too_close();
  Job<bool> hangs_on_rounding_in(const Routine& routine, const scene::Scene& scene,
                                 std::optional<scene::Call>& traced) const;

  Routine code_;
  Standard standard_;
  std::unique_ptr<Trial> trial_;
  /// For scenes a hair away from the first trial's.
  std::unique_ptr<Trial> retrial_;
  scene::Scene nearby_;
  std::optional<scene::Call> traced_code_;
  std::optional<scene::Call> traced_model_;
  std::optional<Job<Ruling>> appeal_;
  Ruling ruling_ = Ruling::Right;
};

}  // namespace hitbox::judge
