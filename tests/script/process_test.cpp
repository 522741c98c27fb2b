#include "script/process.hpp"

#include <memory>

#include <catch2/catch_test_macros.hpp>

#include "base/job.hpp"
#include "random_programs.hpp"
#include "running.hpp"

namespace hitbox::test {
namespace {

/// For a script that calls no host.
class NoHost final : public script::Host {
 public:
  std::string name(int) const override { return "host"; }
  int field_id(int, std::string_view) override { return steady_fields; }
  std::optional<int> field_of_getter(int, std::string_view) const override { return {}; }
  double number(int, int) const override { return 0; }
  script::Datum get(int, int) const override { return {}; }
  Written set(int, int, const script::Datum&) override { return {}; }
  script::Datum call(int, std::string_view, const script::Data&) override { return {}; }
  Work work_of_call() const override { return 0; }
  int grid_field() const override { return -1; }
  GridSize grid_size(int) const override { return {}; }
  bool pixel(int, int, int) const override { return false; }
  void set_pixel(int, int, int, bool) override {}
};

/// Runs it in short turns, each in a fresh copy of the last, and gives what it printed.
std::string run_through_copies(const std::string& code, int& copies) {
  NoHost host;
  auto process = std::make_unique<script::Process>(script::Program({"code.py", code}), host);
  std::string output;
  for (Work budget = 0; !process->advance(budget = 150); ++copies) {
    output += process->take_output();
    process = std::make_unique<script::Process>(*process, host);
  }
  CHECK(!process->error());
  return output + process->take_output();
}

}  // namespace

TEST_CASE("a random program prints the same through copies of its process") {
  for (unsigned seed = 0; seed < 30; ++seed) {
    const Ran whole = run_script(random_program(seed));
    int copies = 0;
    CAPTURE(seed);
    if (!whole.outcome.error)
      CHECK(run_through_copies(random_program(seed), copies) == whole.outcome.output);
  }
}

TEST_CASE("a copy of a process goes on just as the original would") {
  const std::string code = R"(
import random
class Ball:
    def __init__(self, n):
        self.n = n
    def __repr__(self):
        return "Ball" + str(sum(i for i in range(self.n)))
def counter():
    seen = []
    def count():
        seen.append(2 ** (70 + len(seen)))
        return seen[-1]
    return count
balls = [Ball(n) for n in range(20)]
hits = {(ball, 1): 0 for ball in balls}
count = counter()
odd = (ball for ball in balls if ball.n % 2)
for turn, ball in enumerate(odd):
    del hits[(balls[turn * 2], 1)]
    hits[(ball, 1)] += random.randint(1, 9)
    print(count(), sorted(balls, key=lambda b: -b.n)[:3], list(hits.values()))
)";
  int copies = 0;
  CHECK(run_through_copies(code, copies) == run_script(code).transcript());
  CHECK(copies > 50);
}

}  // namespace hitbox::test
