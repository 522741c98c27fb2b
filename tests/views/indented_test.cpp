#include <ranges>
#include <string>

#include <catch2/catch_test_macros.hpp>

#include "covered.hpp"
#include "script/syntax/parser.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"
#include "views/listing.hpp"

namespace hitbox::views {
namespace {

using script::syntax::parse;

constexpr std::string_view erosion = R"(from hitbox import Sprite


def erode(alien: Sprite, shield: Sprite) -> int | None:
    """Erases pixels."""
    hit: list[int] = []
    #: Hidden.
    # Kept.
    for row in range(alien.h):  # Each row.
        if (
            0 <= row * 2 != -1
            and not shield.alive
        ):  # fmt: skip
            hit.append(row)
        elif row == 3: return None

    hit[0] -= 1 - row
)";

std::string shown(std::string_view code, Language language) {
  return plain_text(make_listing(parse(code, "a.py"), language));
}

std::string printed_by_cpython(std::string_view code) {
  const test::TemporaryFolder folder;
  const auto finished = test::run_program({test::tool("python"), folder.write("a.py", code)});
  INFO(code << finished.err);
  REQUIRE(finished.status == 0);
  return finished.out;
}

}  // namespace

TEST_CASE("Pseudocode has arrows and counting loops, and no hints") {
  CHECK(shown(erosion, Language::Pseudocode) == R"(function erode(alien, shield)
  hit ← empty list
  // Kept.
  for row from 0 to alien.h − 1  // Each row.
    if 0 ≤ row × 2 ≠ −1
        and not shield.alive
      append row to hit
    else if row = 3
      return nothing

  hit[0] ← hit[0] − (1 − row)
)");
}

TEST_CASE("Pseudocode names the last value of a count") {
  const auto heading = [](const std::string& range) {
    return make_listing(parse("for i in " + range + ": pass", "a.py"), Language::Pseudocode)
        .lines[0]
        .text();
  };
  CHECK(heading("range(5)") == "for i from 0 to 4");
  CHECK(heading("range(a, b + 1)") == "for i from a to b");
  CHECK(heading("range(len(c) - 1)") == "for i from 0 to length(c) − 2");
  CHECK(heading("range(n, -1, -2)") == "for i from n down to 0 step 2");
  CHECK(heading("range(a, b, c)") == "for each i in range(a, b, c)");
}

TEST_CASE("the Python view keeps line breaks and comments, and drops hints") {
  CHECK(shown(erosion, Language::Python) == R"(def erode(alien, shield):
    hit = []
    # Kept.
    for row in range(alien.h):  # Each row.
        if (0 <= row * 2 != -1
                and not shield.alive):
            hit.append(row)
        elif row == 3:
            return None

    hit[0] -= 1 - row
)");
}

TEST_CASE("the Python view prints under CPython what its source prints") {
  const std::string source = R"py(import math as m
class A:
    "Only a docstring."
def f(a, b=(1, 2)):
    global g; g = a,
    x, (y, *z) = a, b
    return x + \
        y, z
print(f(1), g, (-2) ** 2, -2 ** -2, (2 ** 3) ** 2, 1 - (2 - 3), (1).real, not (1 or 0), m.pi)
print((1 if 0 else 2) if 3 else 4, (lambda: 5)(), (1 < 2) < 2, [*(1, 2), 3][::-1], ())
d = {'a': 1,
     "b'\"": '''x
y\x01'''}
print(d, f"{d['a']:>{2 + 1}} {{}} {d = } { {1} }", sum(i for i in range(4) if i), {i: 1 for i in "a"})
for i in 1, 2:
    continue
else:
    del d['a']; assert d, "no"
while (i
       > 0): i -= 1
print(sorted((k for k in d), key=lambda k: (k, 1)), i)
)py";
  CHECK(printed_by_cpython(shown(source, Language::Python)) == printed_by_cpython(source));
}

TEST_CASE("the Python view of classes, exceptions and the like prints what its source prints") {
  for (const std::string name : {"classes", "exceptions", "modules"}) {
    const std::string all =
        test::read_file(test::source_path("tests/script/scripts/" + name + ".py"));
    std::string source;
    for (const auto part : std::views::split(all, std::string_view("# --- "))) {
      const std::string_view script(part);
      if (!script.starts_with("error")) source += "# " + std::string(script);
    }
    CHECK(printed_by_cpython(shown(source, Language::Python)) == printed_by_cpython(source));
  }
}

TEST_CASE("Pseudocode has words for bases, exceptions and the like") {
  CHECK(shown(R"(@tag
class A(B, C):
    def f(self, *rest, k=1, **more):
        try: yield from g(**more)
        except E as e: raise F from e
        else: print(n := 1)
        finally: pass
)",
              Language::Pseudocode) == R"(@tag
class A extends B, C
  function f(self, *rest, k ← 1, **more)
    try
      yield each of g(**more)
    catch E as e
      raise F from e
    if there was no error
      print((n ← 1))
    finally
      do nothing
)");
}

TEST_CASE("copied Python brings what it imports, under names that do not clash") {
  const Module other = parse(
      "LIMIT = 3\ndef near(a): return helper(a) < LIMIT\ndef helper(a): return a\ndef spare(): "
      "pass",
      "other.py");
  const Context context{
      .find_module = [&](std::string_view name) { return name == "other" ? &other : nullptr; }};
  const Module module = parse(
      "from other import near as close\nimport other\ndef helper(a): return 9\n"
      "print(close(1), helper(1), other.LIMIT, dist(0, 0, 3, 4), constrain(7, 0, 5))",
      "a.py");
  const std::string program = program_text(module, Language::Python, context);
  CHECK(printed_by_cpython(program) == "True 9 3 5.0 5\n");
  CHECK_FALSE(program.contains("spare"));
}

TEST_CASE("copied Python needs nothing that served only hints, and constrains as Processing does") {
  const Module module = parse(
      "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n  from game import Sprite\n"
      "def f(a: Sprite): return constrain(a, 5, 2)\nprint(f(1), f(9))",
      "a.py");
  CHECK(printed_by_cpython(program_text(module, Language::Python)) == "5 2\n");
}

TEST_CASE("a node's tokens are found in each view") {
  const Module module = parse(erosion, "a.py");
  const Listing pseudocode = make_listing(module, Language::Pseudocode);
  const Listing python = make_listing(module, Language::Python);
  CHECK(covered(pseudocode, module, "row * 2") == "row × 2|");
  CHECK(covered(pseudocode, module, "range(") == "0 to alien.h − 1|");
  CHECK(covered(python, module, "0 <= row * 2 != -1\n") ==
        "0 <= row * 2 != -1|and not shield.alive|");
  CHECK(covered(python, module, "elif") == "elif row == 3:|");
  CHECK(covered(python, module, "for row") == "for row in range(alien.h):|");
}

TEST_CASE("an expression for a sentence is on one line") {
  const Module module = parse("x = (a.x >= b\n  and f(\n  c ** 2) is None)", "a.py");
  const NodeId value = module.get<script::syntax::Assign>(module.body.front()).value;
  CHECK(expression_text(module, value, Language::Pseudocode) == "a.x ≥ b and f(c²) is nothing");
  CHECK(expression_text(module, value, Language::Python) == "a.x >= b and f(c ** 2) is None");
}

}  // namespace hitbox::views
