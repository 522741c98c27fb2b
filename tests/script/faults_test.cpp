#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "running.hpp"

namespace hitbox::test {
namespace {

using Catch::Matchers::ContainsSubstring;

std::optional<script::Source> small_modules(const std::string& name) {
  if (name == "boxes")
    return script::Source{"boxes.py", "K = 2\ndef twice(n): return K * n\ndef bad(): return 1 / 0"};
  if (name == "ping") return script::Source{"ping.py", "import pong"};
  if (name == "pong") return script::Source{"pong.py", "\nimport ping"};
  if (name == "answer") throw Error("That is the answer.");
  return std::nullopt;
}

std::string result_with_modules(const std::string& code, const script::Data& arguments = {}) {
  const Ran ran = run_function(code, arguments, {}, small_modules);
  return ran.outcome.error ? ran.error() : repr(ran.outcome.result);
}

}  // namespace

TEST_CASE("a beginner's fault is told with its place, cause and cure") {
  const auto [code, message] = GENERATE(table<std::string, std::string>({
      {"x = true", "code.py:1:5: `true` is not defined. Python writes `True`"},
      {"x = null", "Python writes `None`"},
      {"def f(left): return lefft\nf(1)", "1:21: `lefft` is not defined. Did you mean `left`?"},
      {"pritn(1)", "Did you mean `print`?"},
      {"sqrt(4)", "Write `math.sqrt`, after `import math`"},
      {"math.sqrt(4)", "Write `import math`"},
      {"import math\nmath.sqr(4)", "Did you mean `sqrt`?"},
      {"f()\ndef f(): pass", "has not run yet"},
      {"import socket", "1:1: `socket` cannot be imported here"},
      {"import maths", "Did you mean `math`?"},
      {"open('x')", "cannot reach files"},
      {"import string\nstring.digit",
       "2:1: Hitbox Lab does not have `string.digit`. Did you mean `digits`?"},
      {"from string import digit", "1:1: Hitbox Lab does not have `string.digit`. Did you"},
      {"x = 1\nimport string.more", "2:1: Hitbox Lab does not have `string.more`."},
      {"try:\n input()\nexcept: pass", "code.py:2:2: Hitbox Lab does not have input()."},
      {"raise ValueError('too fast')", "1:1: ValueError: too fast"},
      {"try: [][0]\nfinally: pass", "1:6: Index 0 is out of range"},
      {"class A(list): pass", "cannot inherit from `list`"},
      {"def f():\n nonlocal n", "2:2: No function round this one has a variable `n`"},
      {"def f(): super()\nf()", "belongs directly in a method"},
      {"class A:\n def __int__(self, x): self.x = x", "Write `__init__`"},
      {"class A:\n def g(self): pass\n def f(self): g()\nA().f()",
       "3:15: `g` is not defined. Write `self.g`."},
      {"class A:\n def f(a): pass\nA().f(1)", "first parameter must be `self`"},
      {"class A:\n def f(self, a): pass\nA.f(1)", "is called on an object"},
      {"class A:\n def _init_(self): pass", "2:2: Write `__init__`"},
      {"class A:\n def __new__(cls): pass", "`__new__` is not available here"},
      {"class A:\n def __init__(self): return 1\nA()", "cannot return a value"},
      {"class A:\n def __init__(self): self.speed = 1\nA().sped", "Did you mean `speed`?"},
      {"def w(): 3\nw() < 1",
       "2:1: None and an int cannot be compared for size. A function gives None"},
      {"def w(): return 3\nw + 1", "To call it, put brackets"},
      {"n = 0\ndef f(): n += 1\nf()", "start the function with `global n`"},
      {"def f(n):\n global n", "2:2: `n` is already this function's own"},
      {"'Coins: ' + 3", "str(...)"},
      {"2.5 ^ 2", "For a power, write **"},
      {"from hitbox import Box\nBox(0, 0, 1, 1)", "2:1: This name is only for type hints"},
      {"[1, 2].remove([1])", "one at a time"},
      {"[1].length", "len(...)"},
      {"[].push(1)", "Use `append`"},
      {"[1](0)", "use square brackets"},
      {"[1, 2][2]", "with 2 items, the last index is 1"},
      {"range(5 / 2)", "divide with //"},
      {"for i in 3: pass", "use range(...)"},
      {"len(1, 2)", "len() takes 1 argument, but is given 2"},
      {"assert 1 > 2, 'why'", "is not true: why"},
      {"2**8191 * 2", "limit is 8192 bits"},
      {"10**10**10", "limit is 8192 bits"},
      {"1 << 2**70", "limit is 8192 bits"},
      {"int('9' * 100000)", "limit is 8192 bits"},
      {"range(2**63)", "64 bits"},
      {"[0] * 2**63", "64 bits"},
      {"(-8) ** 0.5", "no real root"},
      {"g = (x for _ in 'a' for x in g)\nlist(g)", "cannot loop over itself"},
      {"xs = [1, 2, 3]\nxs.sort(key=lambda x: xs.pop())", "must not change the list"},
  }));
  CAPTURE(code);
  const Ran ran = run_script(code);
  CHECK_THAT(ran.error(), ContainsSubstring(message));
  CHECK_FALSE(ran.outcome.hit_limit);
}

TEST_CASE("code imports other code through the resolver") {
  CHECK(result_with_modules("from boxes import twice as t\nimport boxes\nK = 9\ndef f(): return "
                            "t(2), boxes.twice(boxes.K)") == "(4, 4)");
  CHECK(result_with_modules(
            "from boxes import *\nfrom hitbox import Box\ndef f(): return twice(K)") == "4");
  CHECK_THAT(result_with_modules("from boxes import bad\ndef f(): bad()"),
             ContainsSubstring("boxes.py:3:19:"));
  CHECK_THAT(result_with_modules("from boxes import twise"),
             ContainsSubstring("Did you mean `twice`?"));
  CHECK_THAT(result_with_modules("import ping"),
             ContainsSubstring("pong.py:2:1: `ping` imports this code in turn"));
  CHECK(result_with_modules("\nimport answer") == "code.py:2:1: That is the answer.");
}

TEST_CASE("the function to run is found however it is written") {
  const auto [code, expected] = GENERATE(table<std::string, std::string>({
      {"def g(a): return 0\ndef f(a): return a", "7"},
      {"def f(a): return 0\ndef f(a, b=1): return a + b", "8"},
      {"def g(a, b): return 0\ndef mine(a): return a", "7"},
      {"class G:\n def __init__(self): self.k = 2\n def f(self, a): return a * self.k", "14"},
      {"class G:\n def __init__(self, w): pass\n def f(self, a): return a", "7"},
      {"    def g(self, a, b): return a - b\n    def f(self, a): return self.g(a, 1)", "6"},
      {"def f(a): return a\nif __name__ == '__main__': 1 / 0", "7"},
      {"", "code.py:1:1: There is no function called `f`. Write `def f(...):` with 1 parameter."},
      {"def g(a): pass\ndef h(a): pass", "code.py:2:1: There is no function called `f`."},
      {"def f(a, b): pass", "code.py:1:1: `f` is given 1 argument, but has 2 parameters."},
      {"class G:\n def f(a): pass",
       "code.py:2:2: `f` is a method, so its first parameter must be `self`."},
      {"def f(a): pass\nf = 3", "code.py:1:1: `f` is not a function once the file has run."},
  }));
  CAPTURE(code);
  CHECK_THAT(result_with_modules(code, {{std::int64_t{7}}}), Catch::Matchers::StartsWith(expected));
}

TEST_CASE("a limit cannot be caught") {
  const auto code = GENERATE(as<std::string>(), "while True: pass", "f()", "[0] * 10**9");
  const Ran ran =
      run_script("def f():\n try:\n  " + code + "\n except: print(1)\n finally: print(2)\nf()",
                 {.limits = {.work = 1'000'000}});
  CHECK(ran.outcome.hit_limit);
  CHECK(ran.outcome.output.empty());
}

TEST_CASE("a missing return is told from a return of None") {
  CHECK(run_function("def f():\n if False: return 1").outcome.fell_off_end);
  CHECK_FALSE(run_function("def g(): pass\ndef f(): return g()").outcome.fell_off_end);
}

TEST_CASE("Processing's dist and constrain are built in") {
  CHECK(
      run_script(
          "print(dist(1, 1, 4, 5), constrain(9, 0, 5), constrain(-1, 0, 5), constrain(2.5, 0, 5))")
          .transcript() == "5.0 5 0 2.5\n");
}

}  // namespace hitbox::test
