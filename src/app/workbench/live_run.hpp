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
constexpr script::Work work_between_looks_at_clock = 30'000;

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
  bool busy() const { return pending_ != nullptr; }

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
  struct Leg {
    std::size_t body;
    DragPath path;
  };

  void start(judge::Tracing tracing = judge::Tracing::On);
  void start_after_move();
  void accept();
  void take_stride();

  Draft draft_;
  RunPointer shown_;
  RunPointer latest_;
  std::shared_ptr<judge::Run> pending_;
  Clock::time_point started_;
  std::deque<Leg> legs_;
  bool on_the_way_ = false;  ///< The pending run is of a stride that will not be shown.
  bool outdated_ = false;    ///< The draft has moved on from the pending run.
  bool typed_ = false;
  bool has_long_trace_ = false;
  bool hurried_ = false;      ///< The pending run is untraced, to keep up with a drag.
  bool catching_up_ = false;  ///< The pending run only adds a trace to the one on show.
};

}  // namespace hitbox::app
