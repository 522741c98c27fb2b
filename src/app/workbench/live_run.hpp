#pragma once

#include <chrono>
#include <cstddef>
#include <deque>
#include <memory>
#include <optional>

#include "app/workbench/reshape.hpp"
#include "judge/run.hpp"

namespace hitbox::app {

using Clock = std::chrono::steady_clock;
using RunPointer = std::shared_ptr<const judge::Run>;

/// How long one job may hold up a frame.
constexpr std::chrono::milliseconds slice_of_frame{7};
constexpr Work work_between_looks_at_clock = 30'000;

/// Calls `advance(budget)` until it says that it has finished, which this then tells, or until the
/// time is up.
bool work_for_a_slice(const auto& advance, Clock::duration time = slice_of_frame) {
  const auto until = Clock::now() + time;
  while (!advance(work_between_looks_at_clock)) {
    if (Clock::now() >= until) return false;
  }
  return true;
}

/// What the user has set up for one rule.
struct Draft {
  lesson::Setup setup;
  /// Where drags keep their effects: the scene before the last run that changed something.
  std::optional<scene::Scene> replay;
};

/// Keeps a run of a draft up to date as the draft changes. The running is done in slices, by
/// `work`, and there is a run to show all the while.
class LiveRun {
 public:
  explicit LiveRun(Draft draft);

  const Draft& draft() const { return draft_; }
  const RunPointer& shown() const { return shown_; }
  /// Why the draft's code failed when it last ran. `shown` may be of earlier code.
  const std::optional<Error>& error() const { return latest_->error(); }
  bool busy() const { return pending_.has_value(); }

  void replace(Draft draft);
  /// Like `replace`, but the picture stays as it is if the new code fails.
  void retype(std::optional<lesson::Source> code);
  /// Shows the run that `retype` held back, if any.
  void catch_up();
  /// Takes a body to a new place. Where drags keep their effects, the rule runs at every unit on
  /// the way.
  void move(std::size_t index, const scene::Body& body);

  void work();

 private:
  /// Why a run was started, which decides what happens when it ends.
  enum class Purpose {
    Plain,    ///< It is shown.
    Typed,    ///< It is shown, unless it fails and there is a picture to keep.
    Hurried,  ///< Untraced, to keep up with a drag. It is shown, and `Tracing` follows.
    Tracing,  ///< It only adds a trace to the run on show, once the hand has rested.
    Stride,   ///< Untraced, on the way along a leg. Only its effects count.
  };
  struct Pending {
    std::shared_ptr<judge::Run> run;
    Purpose purpose;
    Clock::time_point started;
  };
  struct Leg {
    std::size_t body;
    DragPath path;
  };

  bool is_pending(Purpose purpose) const { return pending_ && pending_->purpose == purpose; }
  void start(Purpose purpose);
  void start_after_move();
  void accept();
  void take_stride();

  Draft draft_;
  RunPointer shown_;
  RunPointer latest_;  ///< The last to end, or to be shown before it had.
  std::optional<Pending> pending_;
  std::deque<Leg> legs_;
  std::size_t last_trace_length_ = 0;
};

}  // namespace hitbox::app
