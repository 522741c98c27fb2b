#include <array>
#include <string>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fmt/format.h>

#include "covered.hpp"
#include "script/syntax/parser.hpp"
#include "support/paths.hpp"
#include "support/process.hpp"
#include "views/listing.hpp"

namespace hitbox::views {
namespace {

const Context ball_and_bricks{"hits", {{"circle", 0}, {"box", 1}}};

Listing translated(std::string_view code, Language language) {
  return make_listing(script::syntax::parse(code, "a.py"), language, ball_and_bricks);
}

std::string output_of(const test::Command& command) {
  const test::Finished finished = test::run_program(command);
  INFO(finished.err.substr(0, 3000));
  REQUIRE(finished.status == 0);
  return finished.out;
}

constexpr std::string_view unhinted_rule = R"(def hits(ball, bricks):
    hit = []
    for brick in bricks:
        # Only the living.
        if (brick.alive
                and 0 <= ball.x < brick.rect.width):
            hit.append(brick)
    if not hit:
        side = None
    else:
        side = "left" if ball.vx > 0 else "right"
    return side
)";

}  // namespace

TEST_CASE("JavaScript is typed from the lesson's signature, and reads as a person would write it") {
  CHECK(plain_text(translated(unhinted_rule, Language::JavaScript)) ==
        R"(function hits(ball, bricks) {
  const hit = [];
  for (const brick of bricks) {
    // Only the living.
    if (brick.alive
        && 0 <= ball.x && ball.x < brick.w) {
      hit.push(brick);
    }
  }
  let side;
  if (hit.length === 0) {
    side = null;
  } else {
    side = ball.vx > 0 ? "left" : "right";
  }
  return side;
}
)");
}

TEST_CASE("C++ is typed from the lesson's signature, and reads as a person would write it") {
  CHECK(plain_text(translated(unhinted_rule, Language::Cpp)) == R"(std::optional<std::string> hits(
    Circle& ball,
    const std::vector<Box*>& bricks) {
  std::vector<Box*> hit;
  for (Box* brick : bricks) {
    // Only the living.
    if (brick->alive
        && 0 <= ball.x && ball.x < brick->w) {
      hit.push_back(brick);
    }
  }
  std::optional<std::string> side;
  if (hit.empty()) {
    side = std::nullopt;
  } else {
    side = ball.vx > 0 ? "left" : "right";
  }
  return side;
}
)");
}

TEST_CASE("Java is typed from the lesson's signature, and reads as a person would write it") {
  CHECK(plain_text(translated(unhinted_rule, Language::Java)) == R"(String hits(
    Circle ball, ArrayList<Box> bricks) {
  ArrayList<Box> hit = new ArrayList<>();
  for (Box brick : bricks) {
    // Only the living.
    if (brick.alive
        && 0 <= ball.x && ball.x < brick.w) {
      hit.add(brick);
    }
  }
  String side = null;
  if (hit.isEmpty()) {
    side = null;
  } else {
    side = ball.vx > 0 ? "left" : "right";
  }
  return side;
}
)");
}

TEST_CASE("code to edit has its own functions first, then imports and helpers, and no bodies") {
  const Module other = script::syntax::parse("def half(n: int):\n  return round(n / 2)\n", "b.py");
  const Module own = script::syntax::parse(
      "from b import half\ndef hits(ball, bricks):\n  # Your turn.\n  return half(3)\n", "a.py");
  Context context = ball_and_bricks;
  context.find_module = [&](std::string_view) { return &other; };
  const script::Source java = translated_source(own, Language::Java, context);
  CHECK(java.file == "a.java");
  CHECK(java.text ==
        "int hits(Circle ball, ArrayList<Box> bricks) {\n  // Your turn.\n"
        "  return half(3);\n}\n\nint half(int n) {\n  return (int) Math.rint(n / 2.0);\n}\n");
  const script::Source script = translated_source(own, Language::JavaScript, context);
  CHECK(script.file == "a.js");
  CHECK(script.text.starts_with("function hits("));
  CHECK(script.text.contains("function round_even("));
  CHECK_FALSE(script.text.contains("class "));
}

TEST_CASE("a list that is too deep to have a type is refused, with its line") {
  std::string deep = std::string(30, '[') + '1';
  for (int depth = 0; depth < 30; ++depth) deep += " for i in [1]]";
  const Module module = script::syntax::parse("def hits(ball, bricks):\n  x = " + deep, "a.py");
  for (const Language language : {Language::Cpp, Language::Java}) {
    CHECK_THROWS_WITH(program_text(module, language, ball_and_bricks),
                      Catch::Matchers::StartsWith("a.py:2:"));
  }
}

TEST_CASE("copied JavaScript takes plain objects, or says what they lack") {
  const Module module = script::syntax::parse(
      "def hits(ball, bricks):\n  bricks[0].left = ball.right + ball.vx\n  return bricks[0].x\n",
      "a.py");
  const std::string script = program_text(module, Language::JavaScript, ball_and_bricks) + R"(
const brick = { x: 0, y: 0, w: 4, h: 4 };
console.log(hits({ x: 5, y: 0, r: 2, vx: 1, vy: 0 }, [brick]), brick.right);
for (const [ball, box] of [[{ x: 5, y: 0, r: 2 }, brick], [new Circle(0, 0, 1), { x: 0, y: 0, width: 4 }]]) {
  try { hits(ball, [box]); } catch (error) { console.log(error.message); }
})";
  const test::TemporaryFolder folder;
  CHECK(output_of({test::tool("node"), folder.write("a.js", script)}) ==
        "8 12\nThis Circle needs x, y, r, vx, vy, but has no vx.\n"
        "This Box needs x, y, w, h, but has no w.\n");
}

TEST_CASE("where the languages differ, node, java and C++ still print what CPython prints") {
  const std::string source = test::read_file(test::source_path("tests/views/differences.txt"));
  const Module module = script::syntax::parse(source, "differences.py");
  const test::TemporaryFolder folder;
  const std::string expected =
      output_of({test::tool("python"), folder.write("a.py", source + "run()\n")});
  REQUIRE(expected.size() > 200);

  const std::string script = program_text(module, Language::JavaScript) + "run();\n";
  CHECK(output_of({test::tool("node"), folder.write("a.js", script)}) == expected);

  const std::string program = program_text(module, Language::Cpp) + "int main() { run(); }\n";
  output_of({test::compiler(), "-std=c++17", "-D_GLIBCXX_ASSERTIONS",
             folder.write("a.cpp", program), "-o", folder / "a"});
  CHECK(output_of({folder / "a"}) == expected);

  const std::string java =
      program_text(module, Language::Java) +
      "class Main { public static void main(String[] words) { new Rule().run(); } }\n";
  output_of({test::tool("javac"), folder.write("Main.java", java)});
  CHECK(output_of({test::tool("java"), "-cp", folder / "", "Main"}) == expected);
}

TEST_CASE("code that cannot be translated faithfully is refused, with its line and the reason") {
  struct Case {
    Language language;
    std::string_view body;
    std::string_view reason;
  };
  using enum Language;
  for (const auto& [language, body, reason] : std::to_array<Case>({
           {JavaScript, "return ball.x or 5", "gives one of its sides"},
           {JavaScript, "return (1, 2) < (1, 3)", "beyond"},
           {JavaScript, "return f'{ball.x}'", "would be written differently"},
           {JavaScript, "return 1 == True", "different types"},
           {JavaScript, "return 0 < bricks.pop().x < 5", "worked out twice"},
           {JavaScript, "return bricks[1:]", "beyond"},
           {JavaScript, "for b in bricks: pass\n  return b", "outside the loop"},
           {JavaScript, "for i in range(3): i += 1", "also set elsewhere"},
           {JavaScript, "try: pass\n  finally: pass", "`try: pass` is beyond"},
           {JavaScript, "return {**{}}", "beyond"},
           {Java, "n = 1; n += 1; return [b for b in bricks if b.x > n]", "a lambda cannot use it"},
           {Java, "ball.x + 1", "does nothing with it"},
           {Cpp, "yield 1", "beyond"},
           {Cpp, "a = 1; a = 'one'", "different types"},
           {Cpp, "return 1 + zip(bricks)", "`zip(bricks)` is beyond"},
           {Cpp, "a = []", "no known type"},
           {Cpp, "a = [1]; b = [a]; a.append(2)", "C++ would copy"},
           {Cpp, "rows = [[0]] * 2", "beyond"},
           {Cpp, "return bricks.pop().x - bricks.pop().x", "order of its parts"},
           {Cpp, "return 3000000000", "too large"},
       })) {
    CAPTURE(body);
    const Listing listing =
        translated(fmt::format("def hits(ball, bricks):\n  {}", body), language);
    CHECK(listing.lines.empty());
    CHECK_THAT(listing.refusal, Catch::Matchers::ContainsSubstring("line 2") &&
                                    Catch::Matchers::ContainsSubstring(std::string(reason)));
  }
}

TEST_CASE("an index is written plainly only when it cannot be negative") {
  const auto is_plain = [](std::string_view body) {
    const Listing listing = translated(
        fmt::format("def hits(ball, bricks):\n  i = int(ball.x)\n  {}", body), Language::Cpp);
    REQUIRE(listing.refusal.empty());
    return listing.notes.empty();
  };
  CHECK(is_plain("if 0 <= i < 5: return bricks[i]"));
  CHECK(is_plain("return i > 0 and bricks[i].alive"));
  CHECK(is_plain("if i < 0 or i > 5: return None\n  return bricks[i]"));
  CHECK(is_plain("return bricks[(i - 1) % len(bricks)]"));
  CHECK(is_plain("for j in range(max(0, i), 9): bricks[j].alive = False"));
  CHECK_FALSE(is_plain("if i < 5: return bricks[i]"));
  CHECK_FALSE(is_plain("if i >= 0 or ball.alive: return bricks[i]"));
  CHECK_FALSE(is_plain("if i >= 0:\n    i -= 1\n    return bricks[i]"));
  CHECK_FALSE(is_plain("if i >= 0:\n    while bricks[i].alive: i -= 1"));
  CHECK_FALSE(is_plain("for j in range(5): bricks[j - 1].alive = False"));
}

TEST_CASE("one highlight serves the languages with braces too") {
  const Module module = script::syntax::parse(unhinted_rule, "a.py");

  for (const Language language : {Language::JavaScript, Language::Java, Language::Cpp}) {
    const Listing listing = make_listing(module, language, ball_and_bricks);
    CHECK(covered(listing, module, "ball.vx > 0") == "ball.vx > 0|");
    const auto line = std::ranges::find(listing.lines, 11, &Line::source_line);
    REQUIRE(line != listing.lines.end());
    CHECK(line->text().contains("ball.vx > 0"));
  }
}

}  // namespace hitbox::views
