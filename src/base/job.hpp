#pragma once

#include <coroutine>
#include <exception>
#include <functional>
#include <optional>
#include <utility>

#include "base/work.hpp"

namespace hitbox {

/// Long work that is done in slices. `advance` takes what it does from the budget, and tells
/// whether it has ended; until then it is called again with a fresh one.
template <typename T>
concept Resumable = requires(T& work, Work& budget) {
  { work.advance(budget) } -> std::same_as<bool>;
};

/// Does all that is left, in one go.
void finish(Resumable auto& work) {
  for (Work budget = 0; !work.advance(budget = Work{1} << 40);) {
  }
}

/// Long work written as straight-line code: a coroutine that can `co_await` anything `Resumable`,
/// other jobs included, and pauses there when its budget has run out. Destroying it cancels it.
/// It does nothing until it is first advanced, so what it refers to must outlive it.
template <typename Result>
class [[nodiscard]] Job {
 public:
  class Promise;
  using promise_type = Promise;

  Job(Job&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  Job& operator=(Job&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Job() {
    if (handle_) handle_.destroy();
  }

  bool advance(Work& budget) {
    if (handle_.done()) return true;
    Promise& promise = handle_.promise();
    try {
      if (promise.awaited_ && !promise.awaited_(budget)) return false;
    } catch (...) {
      promise.failure_ = std::current_exception();
    }
    promise.awaited_ = nullptr;
    promise.budget_ = &budget;
    handle_.resume();
    return handle_.done();
  }

  bool has_ended() const { return handle_.done(); }

  /// Once it has ended. Throws what the job threw.
  Result take() {
    if (handle_.promise().failure_) std::rethrow_exception(handle_.promise().failure_);
    return *std::move(handle_.promise().result_);
  }

  /// All that is left, in one go.
  Result finish() {
    hitbox::finish(*this);
    return take();
  }

 private:
  explicit Job(std::coroutine_handle<Promise> handle) : handle_(handle) {}

  std::coroutine_handle<Promise> handle_;
};

template <typename Result>
class Job<Result>::Promise {
 public:
  Job get_return_object() { return Job(std::coroutine_handle<Promise>::from_promise(*this)); }
  std::suspend_always initial_suspend() noexcept { return {}; }
  std::suspend_always final_suspend() noexcept { return {}; }
  void return_value(Result result) { result_.emplace(std::move(result)); }
  void unhandled_exception() { failure_ = std::current_exception(); }

  /// `co_await work` gives `work.take()`, if there is such a thing.
  template <Resumable Awaited>
  auto await_transform(Awaited&& work) {
    return Awaiter<std::remove_reference_t<Awaited>>{*this, work};
  }

 private:
  friend class Job;

  template <typename Awaited>
  struct Awaiter {
    Promise& promise;
    Awaited& work;

    bool await_ready() { return *promise.budget_ > 0 && work.advance(*promise.budget_); }
    void await_suspend(std::coroutine_handle<> /*own*/) {
      promise.awaited_ = [this](Work& budget) { return work.advance(budget); };
    }
    auto await_resume() {
      if (promise.failure_) std::rethrow_exception(std::exchange(promise.failure_, {}));
      if constexpr (requires { work.take(); }) return work.take();
    }
  };

  Work* budget_ = nullptr;  ///< That of the slice under way.
  std::function<bool(Work&)> awaited_;
  std::optional<Result> result_;
  std::exception_ptr failure_;
};

/// The result of a job that has none.
struct Done {};

/// For a job to await, on account of work that it does itself.
struct Spend {
  Work work = 0;

  bool advance(Work& budget) const {
    budget -= work;
    return true;
  }
};

}  // namespace hitbox
