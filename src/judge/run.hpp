#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "base/error.hpp"
#include "judge/judge.hpp"
#include "lesson/arguments.hpp"
#include "lesson/setup.hpp"
#include "lesson/truth.hpp"
#include "scene/code/call.hpp"
#include "script/outcome.hpp"
#include "script/program.hpp"
#include "script/trace.hpp"

namespace hitbox::judge {

enum class Tracing { Off, On };

/// A run that was made elsewhere, and has been judged there: a frame of a learner's own game.
struct Recorded {
  enum class Tone { Pending, Miss, Hit, Wrong };

  script::Trace trace;
  script::Outcome outcome;
  /// By how many steps are done. It owns what it reads.
  std::function<scene::Scene(std::size_t)> scene_at;
  std::vector<std::size_t> key_steps;  ///< If empty, they are found as for any run.
  // The verdict, which is the same at every step.
  Tone tone = Tone::Pending;
  std::string headline;
  std::string remark;
};

/// One run of a setup's code on its scene, judged by geometry. Nothing here throws: code that does
/// not compile, or a scene that does not fit it, makes a run that is finished with an error. Once
/// finished it never changes, and threads may share it.
class Run {
 public:
  explicit Run(lesson::Setup setup, Tracing tracing = Tracing::On);
  /// It is finished at once.
  Run(lesson::Setup setup, Recorded recorded);
  Run(Run&&) = delete;

  bool advance(Work& budget);
  bool finished() const { return finished_; }

  // These are known from the start.

  const lesson::Setup& setup() const { return setup_; }
  const scene::Scene& before() const { return setup_.scene; }
  /// Null if the code does not compile.
  const script::Program* program() const { return program_ ? &*program_ : nullptr; }
  /// One for each of the setup's parameters; none if the scene does not fit them.
  const std::vector<lesson::Argument>& arguments() const { return arguments_; }
  const lesson::Truth& truth() const { return truth_; }
  /// Null unless it was made from one. Then it has no `call`.
  const Recorded* recorded() const { return recorded_ ? &*recorded_ : nullptr; }

  // Until it is finished, these are as if it had done nothing.

  const script::Outcome& outcome() const;
  const script::Datum& result() const { return outcome().result; }
  const std::optional<Error>& error() const { return outcome().error; }
  /// Null if it was not traced or never began.
  const script::Trace* trace() const;
  std::size_t step_count() const;
  /// Null if it never began.
  const scene::Call* call() const { return finished_ && call_ ? &*call_ : nullptr; }

  const scene::Scene& after() const;
  /// 0 gives `before`; `step_count` or more gives `after`.
  scene::Scene scene_at(std::size_t steps_done) const;
  /// The bodies that the code took out of their lists. They are still in `after`.
  const std::vector<std::size_t>& removed() const { return removed_; }

  /// What the result should be: geometry's answer, or with no truth query the exact rule's, if
  /// that had to be run.
  const std::optional<script::Datum>& expected() const { return expected_; }
  Ruling ruling() const { return ruling_; }
  bool result_differs() const { return ruling_ == Ruling::WrongResult; }
  /// How the bodies end otherwise than under the exact rule, if they do.
  const std::optional<EffectDifference>& effect_difference() const { return effect_difference_; }
  /// Whether it finished, and the judge found no fault.
  bool agrees() const { return !is_fault(ruling_); }

 private:
  void start(Tracing tracing);

  lesson::Setup setup_;
  std::optional<script::Program> program_;
  std::vector<lesson::Argument> arguments_;
  lesson::Truth truth_;
  std::unique_ptr<Judge> judge_;  ///< Until it is finished.
  std::optional<scene::Call> call_;
  std::optional<Recorded> recorded_;
  scene::Scene recorded_end_;
  bool finished_ = false;
  script::Outcome unstarted_;
  std::vector<std::size_t> removed_;
  std::optional<script::Datum> expected_;
  Ruling ruling_ = Ruling::Error;
  std::optional<EffectDifference> effect_difference_;
};

/// Makes a traced run, and finishes it.
Job<std::shared_ptr<const Run>> run_to_end(lesson::Setup setup);
/// A run that has been finished, ready for a `Moment`.
std::shared_ptr<const Run> finished_run(lesson::Setup setup, Tracing tracing = Tracing::On);

}  // namespace hitbox::judge
