#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fmt/format.h>

#include "running.hpp"

namespace hitbox::test {
namespace {

void check_limit(const Ran& under, const Ran& over, const std::string& named) {
  CHECK(under.error().empty());
  CHECK(over.outcome.hit_limit);
  CHECK_THAT(over.error(), Catch::Matchers::ContainsSubstring(named));
}

}  // namespace

TEST_CASE("work is limited to the unit") {
  const std::string code = "n = 0\nwhile n < 500:\n n += 1";
  const Work needed = run_script(code).work;
  check_limit(run_script(code, {.limits = {.work = needed}}),
              run_script(code, {.limits = {.work = needed - 1}}),
              "code.py:2:1: This code has reached the limit on work");
}

TEST_CASE("calls nest 1,000 deep") {
  const std::string code = "def f(n): return n == 1 or f(n - 1)";
  check_limit(run_function(code, {{std::int64_t{1000}}}),
              run_function(code, {{std::int64_t{1001}}}), "limit of 1000");
  check_limit(run_script(code + "\nf(1000)"), run_script(code + "\nf(1001)"), "limit of 1000");
}

TEST_CASE("data nests 100 deep") {
  const std::string use = GENERATE("print(a)", "a == b", "a < b", "{a}", "return a");
  const std::string code =
      "def f(n):\n a, b = (), ()\n for _ in range(n - 1): a, b = (a,), (b,)\n " + use;
  CAPTURE(use);
  check_limit(run_function(code, {{std::int64_t{100}}}), run_function(code, {{std::int64_t{101}}}),
              "limit of 100");
}

TEST_CASE("a run has 256 MB, in which garbage does not count") {
  check_limit(run_script("xs = [0] * 16_700_000"), run_script("xs = [0] * 16_800_000"),
              "limit of 256 MB");
  const script::MachineOptions small{.limits = {.memory = megabyte}};
  check_limit(run_script("for n in range(200):\n xs = [n] * 9000\n xs.append(xs)", small),
              run_script("all = []\nfor n in range(200): all.append([n] * 9000)", small),
              "limit of 1 MB");
}

TEST_CASE("a code file may be 1 MB") {
  const std::string code = "print(1)\n#" + std::string(megabyte - 10, '.');
  CHECK(run_script(code).transcript() == "1\n");
  CHECK_THAT(run_script(code + ".").error(), Catch::Matchers::ContainsSubstring("1 MB"));
}

TEST_CASE("nothing escapes the limits") {
  const std::string code = GENERATE(
      "while True: pass", "for _ in range(10**18): pass", "[0] * 10**9", "[0] * 2**62",
      "'x' * 10**12", "list(range(10**12))", "sum(range(10**15))", "max(range(10**15))",
      "'a' in zip(range(10**15))", "any(False for _ in range(10**15))",
      "g = (0 for _ in range(10**15))\nany(g)", "s = 'x'\nwhile True: s += s",
      "xs = [1]\nfor x in xs: xs.append(x)", "while True: print('again')", "'x'.center(10**12)",
      "a = [0]\nfor _ in range(60): a = [a, a]\nprint(a)",
      "a = b = (0,)\nb = (0,)\nfor _ in range(60): a, b = (a, a), (b, b)\na == b",
      "a = (0,)\nfor _ in range(60): a = (a, a)\n{a}",
      "a, b = [], []\na.append(a)\nb.append(b)\na == b", "z = 'a'\nwhile True: z = zip(z)",
      "g = 'a'\nfor _ in range(2000): g = (x for x in g)\nlist(g)",
      "def f(x): return sorted([x], key=f)\nf(1)",
      "class A:\n def __repr__(self): return repr(self)\nprint(A())",
      "class A:\n def __init__(self): A()\nA()", "s = 'a' * 10**5\n(s[:50000] + 'b') in s",
      "s = 'a' * 10**4\ns.replace('', s)", "xs = [0] * 10**5\nwhile True: xs.insert(0, xs.pop(0))",
      "xs = list(range(10**4))\nwhile True: xs.sort()", "print(*range(10**7))");
  CAPTURE(code);
  const Ran ran = run_script(code, {.limits = {.work = 2'000'000, .memory = 8 * megabyte}});
  CAPTURE(ran.error());
  CHECK(ran.outcome.hit_limit);
  CHECK(ran.outcome.error.value().place().line > 0);
}

TEST_CASE("a remainder of floats counts for the time that it takes") {
  CHECK(run_script("1e300 % 0.3").work > run_script("1.0 % 0.3").work + 1'000);
}

TEST_CASE("a run pauses within about its budget") {
  const Ran ran = run_script(
      "def g(n): return -n\nxs = sorted(range(3000), key=g)\nwhile xs: xs.pop()", {}, 1'000);
  CHECK(ran.slices > 100);
}

TEST_CASE("the limit on work allows all pairs of 2,000 balls, even in both orders") {
  const auto work_for = [](int balls) {
    return run_script(fmt::format(R"(
class Ball:
    def __init__(self, n): self.x, self.y, self.r = n * 9, n, 2
def overlap(a, b):
    dx = a.x - b.x
    dy = a.y - b.y
    reach = a.r + b.r
    return dx * dx + dy * dy < reach * reach
balls = [Ball(n) for n in range({})]
pairs = []
for i in range(len(balls)):
    for j in range(len(balls)):
        if i < j and overlap(balls[i], balls[j]):
            pairs.append((balls[i], balls[j]))
)",
                                  balls))
        .work;
  };
  CHECK(work_for(100) * 20 * 20 < script::Limits{}.work);
}

}  // namespace hitbox::test
