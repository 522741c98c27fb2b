#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "base/job.hpp"

namespace hitbox::platform {

/// Letting go of it waits for the thread's end.
using Thread = std::shared_ptr<void>;

/// By default there are none, as in a browser.
struct Threads {
  int count = 0;  ///< How many are worth running at once.
  std::function<Thread(std::function<void()>)> start;
};

/// Calls `work` for each number below `count`: on all cores at once, or with no threads, pausing
/// between the calls.
Job<Done> in_parallel(Threads threads, int count, Work cost_of_each, std::function<void(int)> work);

/// Where long work goes on while the window draws: each job on a thread of its own or, where there
/// are none, in slices between frames. Only the window's thread may use it.
class Jobs {
 public:
  explicit Jobs(Threads threads = {}) : threads_(std::move(threads)) {}

  const Threads& threads() const { return threads_; }
  /// Gives the budget to the next of the jobs that have no thread. Tells whether none is left.
  bool advance(Work& budget);
  bool has_work() const { return !waiting_.empty(); }

 private:
  template <typename>
  friend class Background;

  /// Does one slice of a job, and tells whether it has ended.
  using Slice = std::function<bool(Work&)>;
  /// Goes on with it until it ends or, if it has no thread, until nobody else holds it.
  Thread start(const std::shared_ptr<Slice>& slice);

  Threads threads_;
  std::vector<std::weak_ptr<Slice>> waiting_;
};

/// A job that `Jobs` is getting on with. Destroying this cancels it, and waits for the slice that
/// is under way.
template <typename Result>
class Background {
 public:
  Background(Jobs& jobs, Job<Result> job) : job_(std::move(job)), thread_(jobs.start(slice_)) {}
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;
  ~Background() { cancel(); }

  /// It ends after this slice, which may yet finish it.
  void cancel() { is_cancelled_ = true; }
  bool has_ended() const { return has_ended_; }
  /// Waits for its end. Gives nothing if it was cancelled first, and throws what the job threw.
  std::optional<Result> take() {
    thread_.reset();
    finish(*this);
    return job_ ? std::optional(job_->take()) : std::nullopt;
  }

  /// Only for whoever is running it.
  bool advance(Work& budget) {
    if (has_ended_) return true;
    if (is_cancelled_) job_.reset();
    return has_ended_ = !job_ || job_->advance(budget);
  }

 private:
  std::optional<Job<Result>> job_;
  std::atomic<bool> is_cancelled_ = false;
  std::atomic<bool> has_ended_ = false;
  std::shared_ptr<Jobs::Slice> slice_ =
      std::make_shared<Jobs::Slice>(std::bind_front(&Background::advance, this));
  Thread thread_;  ///< Last, so that it ends before the rest goes.
};

template <typename Result>
std::unique_ptr<Background<Result>> in_background(Jobs& jobs, Job<Result> job) {
  return std::make_unique<Background<Result>>(jobs, std::move(job));
}

}  // namespace hitbox::platform
