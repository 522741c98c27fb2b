#include <algorithm>
#include <filesystem>
#include <ranges>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "../running.hpp"
#include "random_javascript.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"

namespace hitbox::test {
namespace {

Ran run_javascript(const std::string& code, const script::MachineOptions& options = {},
                   Work slice = unsliced) {
  return run_source({"code.js", code}, options, slice);
}

std::vector<std::string> split_at(std::string_view text, std::string_view mark) {
  return text | std::views::split(mark) | std::ranges::to<std::vector<std::string>>();
}

/// Gives how many of them fail.
std::ptrdiff_t check_against_node(const std::vector<std::string>& scripts) {
  constexpr std::string_view end{"\0", 1};
  const TemporaryFolder folder;
  const Finished node =
      run_program({tool("node"), source_path("tests/script/javascript/run_in_node.mjs").string(),
                   folder.write("scripts", fmt::to_string(fmt::join(scripts, end)))});
  const std::vector<std::string> expected = split_at(node.out, end);
  INFO(node.err);
  REQUIRE(expected.size() == scripts.size() + 1);
  for (std::size_t index = 0; index < scripts.size(); ++index) {
    const Ran plain = run_javascript(scripts[index]);
    INFO(scripts[index] << plain.error());
    CHECK(plain.transcript() == expected[index]);
    for (const Ran& other : {run_javascript(scripts[index], {}, 7),
                             run_javascript(scripts[index], {.traced = true})}) {
      CHECK(std::tuple(other.outcome.output, other.error(), other.work) ==
            std::tuple(plain.outcome.output, plain.error(), plain.work));
    }
  }
  return std::ranges::count_if(expected, [](auto& text) { return text.contains("failed at"); });
}

}  // namespace

TEST_CASE("JavaScript prints what node prints, whether whole, sliced or traced") {
  // Each starts with a line "// --- its name", and is meant to fail if that starts "error".
  std::vector<std::string> scripts;
  for (const auto& file :
       std::filesystem::directory_iterator(source_path("tests/script/javascript/scripts"))) {
    for (const std::string& text :
         split_at(read_file(file.path()), "// --- ") | std::views::drop(1))
      scripts.push_back("// " + text);
  }
  REQUIRE(scripts.size() >= 40);
  CHECK(check_against_node(scripts) ==
        std::ranges::count_if(scripts, [](auto& text) { return text.starts_with("// error"); }));
}

TEST_CASE("random JavaScript prints what node prints, whether whole, sliced or traced") {
  std::vector<std::string> programs(150);
  for (unsigned seed = 0; seed < programs.size(); ++seed) programs[seed] = random_javascript(seed);
  CHECK(check_against_node(programs) < 15);
}

TEST_CASE("JavaScript that cannot run is told where, why and what to write") {
  const auto [code, place, advice] = GENERATE(table<std::string, std::string, std::string>({
      {"if (a and b) {}", "1:7", "Write `&&`"},
      {"if (not a) {}", "1:5", "Write `!`"},
      {"if (a) {}\nelif (b) {}", "2:1", "Write `else if`"},
      {"if a < b {}", "1:4", "round brackets"},
      {"if (a) && (b) {}", "1:8", "one pair of brackets"},
      {"if (x > 0 && < 9) {}", "1:14", "both its sides"},
      {"if (x =< 9) {}", "1:8", "Write `<=`"},
      {"if (a + b = 3) {}", "1:5", "write `==`"},
      {"if (a); {} else {}", "1:12", "stray `;`"},
      {"for (let i = 0, i < 3, i++) {}", "1:19", "`;` between"},
      {"int x = 1", "1:1", "Write `let`"},
      {"# note", "1:1", "starts with `//`"},
      {"function f() {\n  if (a) {\n}", "1:14", "never closed"},
      {"f(1, 2", "1:2", "never closed"},
      {"let s = 'abc", "1:9", "closing quote"},
      {"let o = { x = 1 }", "1:11", "with a colon"},
      {"class A { function f() {} }", "1:11", "leave out `function`"},
      {"class A {}\nclass B extends A { constructor() {} }", "2:21", "`super(...)`"},
      {"s.replace(/a/g, '')", "1:11", "Regular expressions are not available"},
      {"async function f() {}", "1:1", "`async` is not available"},
      {"outer: for (;;) {}", "1:1", "Labels are not available"},
      {"let hit = True", "1:11", "writes `true`"},
      {"class A { x = 1; f() { return x } }\nnew A().f()", "1:31", "Write `this.x`"},
      {"let speed = 1\nconsole.log(sped)", "2:13", "Did you mean `speed`?"},
      {"[].append(1)", "1:1", "Use `push`"},
      {"[].length()", "1:1", "Remove the brackets"},
      {"new Map().set([1, 2], 3)", "1:1", "join that into a string"},
      {"let a = []\na[-1] = 0", "2:1", "not an index"},
      {"function f() { f() }\ntry { f() } catch {}", "1:16", "nested more deeply"},
  }));
  const std::string error = run_javascript(code).error();
  CAPTURE(code, error);
  CHECK(error.starts_with("code.js:" + place + ":"));
  CHECK(error.contains(advice));
}

TEST_CASE("JavaScript that nests without end is refused, and does not crash") {
  const std::string opening = GENERATE("(", "[", "{", "!", "a=", "`${", "x=>", "if(a)", "new ",
                                       "1+", "a?b:", "a.b(", "({a:", "function f(){", "2**");
  std::string code;
  for (int count = 0; count < 5'000; ++count) code += opening;
  CHECK(run_javascript(code + "1").outcome.error);
}

TEST_CASE("JavaScript and Python call each other's rules, each in its own spelling") {
  const script::Resolver rules = [](const std::string& name) -> std::optional<script::Source> {
    if (name == "in_python")
      return {
          {"p.py", "def count_up(n, last):\n    return list(range(n)) if last is None else []"}};
    if (name != "in_javascript") return std::nullopt;
    return {{"j.js", "function findCell(n) { if (n > 0) return [n / 2, 1] }"}};
  };
  CHECK(run_source({"a.js",
                    "import { countUp } from './in-python.js'\n"
                    "console.log(countUp(6 / 2, undefined).map((n) => n / 2))"},
                   {}, unsliced, rules)
            .transcript() == "[ 0, 0.5, 1 ]\n");
  CHECK(run_source({"a.py",
                    "from in_javascript import find_cell\n"
                    "print('abc'[find_cell(4)[0]], find_cell(0) is None)"},
                   {}, unsliced, rules)
            .transcript() == "c True\n");
}

}  // namespace hitbox::test
