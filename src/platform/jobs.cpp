#include "platform/jobs.hpp"

#include <algorithm>

namespace hitbox::platform {

Job<Done> in_parallel(Threads threads, int count, Work cost_of_each,
                      std::function<void(int)> work) {
  std::atomic<int> next = 0;
  const auto work_through = [&]() -> Job<Done> {
    for (int index = next++; index < count; index = next++) {
      co_await Spend{cost_of_each};
      work(index);
    }
    co_return {};
  };
  if (threads.count <= 1) co_return co_await work_through();

  co_await Spend{count * cost_of_each};
  std::vector<Job<Done>> shares;
  while (std::ssize(shares) < std::min(count, threads.count) - 1) shares.push_back(work_through());
  {
    std::vector<Thread> helpers;
    helpers.reserve(shares.size());
    for (Job<Done>& share : shares) helpers.push_back(threads.start([&share] { finish(share); }));
    work_through().finish();
  }
  for (Job<Done>& share : shares) share.take();
  co_return {};
}

bool Jobs::advance(Work& budget) {
  if (waiting_.empty()) return true;
  const std::shared_ptr<Slice> slice = waiting_.front().lock();
  waiting_.erase(waiting_.begin());
  if (slice && !(*slice)(budget)) waiting_.push_back(slice);
  return waiting_.empty();
}

Thread Jobs::start(const std::shared_ptr<Slice>& slice) {
  if (threads_.count == 0) {
    waiting_.push_back(slice);
    return nullptr;
  }
  return threads_.start([slice] {
    constexpr Work between_looks_at_cancelling = 1'000'000;
    for (Work budget = 0; !(*slice)(budget = between_looks_at_cancelling);) {
    }
  });
}

}  // namespace hitbox::platform
