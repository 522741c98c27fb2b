#include "script/trace.hpp"

#include <array>

#include <catch2/catch_test_macros.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "running.hpp"

namespace hitbox::test {
namespace {

using script::Operation;
using script::Trace;
using Lines = std::vector<std::string>;

Trace trace_of(const std::string& code, const script::Limits& limits = {}) {
  return run_function(code, {}, {.traced = true, .limits = limits}).trace.value();
}

/// Each step as "kind code = value", and then what it skipped.
Lines steps_in(const Trace& trace) {
  constexpr std::array kinds{"call", "assign", "compare", "test",  "turn",
                             "end",  "jump",   "do",      "return"};
  Lines lines;
  for (std::size_t index = 0; index < trace.steps().size(); ++index) {
    const script::Step& step = trace.steps()[index];
    const auto& module = trace.program().module(step.module);
    const std::string_view code = module.text(step.node);
    std::string line =
        fmt::format("{} {}", kinds.at(static_cast<int>(step.kind)), code.substr(0, code.find(':')));
    if (step.value != script::no_origin) line += " = " + repr(trace.value_at(index));
    for (const auto node : trace.skipped(index))
      line += fmt::format(" skips {}", module.text(node));
    lines.push_back(line);
  }
  return lines;
}

/// How a value was made, as nested calls.
std::string lineage(const Trace& trace, script::OriginId id) {
  const script::Origin origin = trace.origin(id);
  if (origin.operands.empty()) return repr(trace.value(id, trace.steps().size() - 1));
  Lines operands;
  for (const auto operand : origin.operands) operands.push_back(lineage(trace, operand));
  const std::string_view name = origin.operation == Operation::Binary    ? spelling(origin.binary)
                                : origin.operation == Operation::Counter ? "counter"
                                                                         : origin.name;
  return fmt::format("{}({})", name, fmt::join(operands, ", "));
}

std::string lineage_of_result(const std::string& code) {
  const Trace trace = trace_of(code);
  return lineage(trace, trace.steps().back().value);
}

std::string variables_at(const Trace& trace, script::FrameId frame, std::size_t step) {
  Lines parts;
  for (const auto& [name, value] : trace.variables(frame, step))
    parts.push_back(name + "=" + repr(trace.value(value, step)));
  return fmt::to_string(fmt::join(parts, " "));
}

}  // namespace

TEST_CASE("each side of a condition is a step, which says what it skips") {
  CHECK(steps_in(trace_of("K = 2\ndef g(): return 0\ndef f():\n"
                          " if not g(): x = K\n"
                          " return x > 5 and x < 9 or 3 < x < g() or x or g()")) ==
        Lines{"call def f()", "call def g()", "return return 0 = 0", "test not g() = True",
              "assign x = K = 2", "compare x > 5 = False skips x < 9",
              "compare 3 < x < g() = False skips g()", "test x = 2 skips g()",
              "return return x > 5 and x < 9 or 3 < x < g() or x or g() = 2"});
}

TEST_CASE("loops make steps for their turns, jumps and ends") {
  CHECK(steps_in(trace_of(
            "def f():\n for n in [7]: continue\n while n: break\n a, b = 1, [n]\n b.pop()")) ==
        Lines{"call def f()", "turn for n in [7] = 7", "jump continue", "end for n in [7]",
              "test n = 7", "turn while n", "jump break", "assign a, b = 1, [n] = (1, [7])",
              "do b.pop() = 7", "return def f() = None"});
}

TEST_CASE("origins survive variables, calls, collections and fields") {
  CHECK(lineage_of_result("W = 4\ndef g(a, b=2): return a - b, 0\n"
                          "def f():\n x, _ = g(b=-1, a=W * 2)\n return abs(min(x, 30))") ==
        "abs(min(-(*(4, 2), -1), 30))");
  CHECK(lineage_of_result("class P: pass\ndef f():\n p = P()\n p.xs = sorted([9, 1 + 2])\n"
                          " d = {'k': p.xs.pop(0)}\n return (lambda: d['k'])()") == "+(1, 2)");
  CHECK(lineage_of_result("def f():\n for i in range(1, 2 + 1): pass\n i += 5\n return i") ==
        "+(counter(1, +(2, 1)), 5)");
  CHECK(lineage_of_result("import math\ndef f(): return 1 < math.sqrt(4) <= 3") ==
        "(1, sqrt(4), 3)");
}

TEST_CASE("going back restores variables and what they hold") {
  const Trace trace = trace_of(
      "def f():\n xs = [2]\n d = {'a': xs}\n xs.insert(0, 1)\n del d['a']\n"
      " ys = [n for n in xs]\n del xs");
  CHECK(variables_at(trace, 0, 0).empty());
  CHECK(variables_at(trace, 0, 2) == "xs=[2] d={'a': [2]}");
  CHECK(variables_at(trace, 0, 3) == "xs=[1, 2] d={'a': [1, 2]}");
  CHECK(variables_at(trace, 0, 5) == "xs=[1, 2] d={} n=1");
  CHECK(variables_at(trace, 0, trace.steps().size() - 1) == "d={} ys=[1, 2]");
  CHECK(repr(trace.value_at(1)) == "[2]");
  CHECK(trace.history(0, "n", trace.steps().size()).size() == 2);
}

TEST_CASE("any step of a long loop has its own values") {
  const Trace trace = trace_of("def f():\n xs = [0, 0]\n for i in range(2000): xs[i % 2] = i");
  for (int turn = 1; turn < 2000; turn += 37) {
    const int odd = turn - 1 + turn % 2;
    CHECK(variables_at(trace, 0, 3 + 2 * turn) ==
          fmt::format("xs=[{}, {}] i={}", turn - turn % 2, odd, turn));
  }
}

TEST_CASE("the first items of a long list are those of the whole list, at every age") {
  const Trace trace = trace_of(R"(def f():
    items = []
    for i in range(3000):
        items.append(i)
        items[i % 7 * i // 7] = -i
        if i % 900 == 899: del items[3]; items.append(0)
    while len(items) > 5: items.pop()
)");
  const script::OriginId list = trace.steps()[1].value;
  for (std::size_t step = 1; step < trace.steps().size(); step += 97) {
    const script::Data whole = *trace.value(list, step, 4000).items();
    const auto front = std::get<script::Collection>(trace.value(list, step).form);
    const auto shown = static_cast<std::ptrdiff_t>(std::min(whole.size(), Trace::shown_items));
    REQUIRE(front.items == script::Data(whole.begin(), whole.begin() + shown));
    REQUIRE(front.omitted == whole.size() - front.items.size());
  }
  CHECK(repr(trace.value(list, trace.steps().size() - 1)) == "[-2996, -8, -15, -43, -50]");
}

TEST_CASE("frames know their callers, and globals their past") {
  const Trace trace = trace_of("n = 1\ndef g(k):\n global n\n n = k\ndef f(): sorted([5], key=g)");
  const script::Frame inner = trace.frame(trace.steps()[1].frame);
  CHECK((inner.parent == 0 && inner.depth == 1 && inner.first_step == 1 && inner.last_step == 3));
  CHECK(trace.program().module().text(inner.call.node) == "sorted([5], key=g)");
  REQUIRE(trace.globals(script::main_module, 1).size() == 1);
  CHECK(trace.number(trace.globals(script::main_module, 1)[0].value) == 1);
  CHECK(trace.number(trace.globals(script::main_module, 2)[0].value) == 5);
}

TEST_CASE("a long or circular value is shown in part") {
  const Trace trace =
      trace_of("def f():\n xs = list(range(500))\n ys = []\n ys.append(ys)\n return ys");
  CHECK(repr(trace.value(trace.steps()[1].value, 1, 2)) == "[0, 1, ...]");
  CHECK(repr(trace.value_at(4)) == "[...]");
}

TEST_CASE("recording stops at its limit, and the run goes on") {
  const std::string code = "def f():\n n = 0\n for i in range(10): n += i\n return n";
  const Ran whole = run_function(code, {}, {.traced = true, .limits = {.steps = 24}});
  CHECK(whole.trace->steps().size() == 24);
  CHECK_FALSE(whole.trace->truncated());
  const Ran cut = run_function(code, {}, {.traced = true, .limits = {.steps = 23}});
  CHECK(cut.trace->steps().size() == 23);
  CHECK(cut.trace->truncated());
  CHECK(cut.outcome.result.number() == 45);
  CHECK(variables_at(*cut.trace, 0, 22) == "n=45 i=9");

  const Ran large =
      run_function("def f():\n xs = [0] * 2000\n for i in range(900): xs.reverse()\n return i", {},
                   {.traced = true, .limits = {.memory = megabyte}});
  CHECK(large.trace->truncated());
  CHECK(large.outcome.result.number() == 899);
}

TEST_CASE("a run that fails ends with a step at its error, in the call that failed") {
  const Ran ran = run_function("def g(n):\n  return [1 / k for k in (n, 0)]\ndef f():\n  g(2)\n",
                               {}, {.traced = true});
  const script::Step& last = ran.trace->steps().back();
  CHECK(last.kind == script::StepKind::Error);
  CHECK(ran.trace->program().place(last.site()).line == 2);
  CHECK(ran.trace->frame(last.frame).depth == 1);
  CHECK(run_function("1 / 0\ndef f(): pass\n", {}, {.traced = true}).trace->steps().empty());
}

TEST_CASE("an int of more than 64 bits keeps its digits and its origin") {
  const Ran ran = run_function("def f(n):\n  return n * -3\n",
                               {{script::BigInteger{"100000000000000000001"}}}, {.traced = true});
  CHECK(repr(ran.outcome.result) == "-300000000000000000003");
  const script::OriginId result = ran.trace->steps().back().value;
  CHECK(ran.trace->value(result, 1) == ran.outcome.result);
  CHECK(ran.trace->number(result) == -3e20);
  CHECK(ran.trace->origin(result).operation == script::Operation::Binary);
}

}  // namespace hitbox::test
