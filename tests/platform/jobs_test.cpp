#include "platform/jobs.hpp"

#include <algorithm>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "base/error.hpp"
#include "platform/desktop/desktop.hpp"

namespace hitbox::platform {
namespace {

Job<int> count_to(int end, std::atomic<int>& count) {
  for (; count != end; ++count) co_await Spend{10};
  co_return count.load();
}

TEST_CASE("with no threads, jobs take turns, and do only as much as they are given") {
  Jobs jobs;
  std::atomic<int> first = 0;
  std::atomic<int> second = 0;
  Background endless(jobs, count_to(-1, first));
  Background brief(jobs, count_to(15, second));
  CHECK(first == 0);
  for (int turn = 0; turn < 4; ++turn) {
    Work budget = 100;
    CHECK_FALSE(jobs.advance(budget));
  }
  CHECK(first == 20);
  CHECK(brief.has_ended());
  CHECK(brief.take() == 15);
  endless.cancel();
  finish(jobs);
  CHECK(first == 20);
  CHECK_FALSE(endless.take());
}

TEST_CASE("a job can be waited for, and an endless one given up, with threads or without") {
  const Platform platform = GENERATE(false, true) ? desktop() : Platform();
  std::atomic<int> count = 0;
  CHECK(Background(*platform.jobs, count_to(1000, count)).take() == 1000);
  in_background(*platform.jobs, count_to(-1, count)).reset();
  const int reached = count;
  finish(*platform.jobs);
  CHECK(count == reached);
}

TEST_CASE("work in parallel does each part once, and passes on a failure") {
  const Threads threads{GENERATE(0, 4), desktop().jobs->threads().start};
  std::vector<int> calls(100);
  in_parallel(threads, 100, 1, [&](int index) { ++calls[index]; }).finish();
  CHECK(std::ranges::count(calls, 1) == 100);
  const auto failing = [](int index) {
    if (index == 50) throw Error("broken");
  };
  CHECK_THROWS_WITH(in_parallel(threads, 100, 1, failing).finish(), "broken");
}

}  // namespace
}  // namespace hitbox::platform
