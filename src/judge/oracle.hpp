#pragma once

#include <optional>
#include <vector>

#include "base/job.hpp"
#include "judge/comparison.hpp"
#include "judge/standard.hpp"
#include "lesson/truth.hpp"

namespace hitbox::judge {

/// Works out what should happen in a scene, by a standard: it asks geometry, and runs the model.
class Oracle {
 public:
  /// `parameters` are those of the code that is being judged. The standard must outlive it.
  Oracle(const Standard& standard, std::vector<lesson::Parameter> parameters);

  /// `known` is geometry's answer, if that is known already. Throws `Error` if the scene does not
  /// fit the parameters.
  void start(const scene::Scene& scene, const lesson::Truth* known = nullptr);
  /// Far quicker, for a scene that differs from the last only in this body's position.
  void start_with(const scene::Scene& scene, std::size_t body,
                  const lesson::Truth* known = nullptr);
  bool advance(Work& budget);

  /// Known from the start.
  const lesson::Truth& truth() const { return *truth_; }

  // Once it has ended.

  /// It refers to the oracle, and holds until the next start.
  const Expected& expected() const { return expected_; }
  /// Null if the model did not have to run.
  const scene::Call* model_call() const { return runs_model_ ? &*model_ : nullptr; }
  /// Whether the model failed, or contradicted geometry, or has only one of several right answers.
  bool doubts_model() const { return doubts_model_; }
  /// Whether what is expected is not geometry's answer, as when the model is only approximate.
  bool is_disputed() const;

 private:
  void ask_geometry(const scene::Scene& scene, const lesson::Truth* known);
  bool needs_model() const;

  const Standard& standard_;
  std::vector<lesson::Parameter> parameters_;
  std::vector<lesson::Argument> arguments_;
  lesson::Truth asked_;
  const lesson::Truth* truth_ = &asked_;
  Work truth_work_ = 0;
  Work owed_ = 0;  ///< For geometry, which does not count its own work.

  std::optional<scene::Call> model_;
  script::Data model_given_;
  bool model_fits_ = false;
  bool runs_model_ = false;
  bool doubts_model_ = false;
  std::vector<std::size_t> removed_;
  Expected expected_;
};

}  // namespace hitbox::judge
