#include "script/syntax/typography.hpp"

#include <array>
#include <random>

#include <catch2/catch_test_macros.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/words.hpp"
#include "script/running.hpp"

namespace hitbox::script::syntax {

TEST_CASE("typography: what a word processor changed is changed back") {
  const auto plain = with_plain_typography;
  CHECK(plain("if\u00A0a:\n\u00A0 \u00A0 b\u200B = \u2212a – 1\uFEFF") == "if a:\n    b = -a - 1");
  CHECK(plain("\u200Dre\u00ADturn\u200E x\vy") == "return x\ny");
  CHECK(plain("a = “left” + ‘top’ + „rechts“ + ”höger”") ==
        R"(a = "left" + 'top' + "rechts" + "höger")");
  CHECK(plain("a = «\u00A0à\u00A0gauche\u00A0»") == "a = \"à gauche\"");
  CHECK(plain("a = ‘it’s’ + “it’s # 1” + “” # “so”") == "a = 'it’s' + \"it’s # 1\" + \"\" # “so”");
  CHECK(plain("“””Is it\na “hit”?“””\nf“{a}”") == "\"\"\"Is it\na “hit”?\"\"\"\nf\"{a}\"");
  CHECK(plain(R"(a == "left” or a == "top” or a == “b")") ==
        R"(a == "left" or a == "top" or a == "b")");
  CHECK(plain("\u00A0print(\"say “hi”\", “x”)") == " print(\"say “hi”\", \"x\")");
  CHECK(test::run_script("if 2 – 1:\r\n\u00A0\u00A0print(“hit”)").transcript() == "hit\n");
}

TEST_CASE("typography: nothing that CPython accepts is changed") {
  constexpr std::array parts{"“", "”", "‘",  "’",      "–", "\u00A0", "\u200B", "\u200D", "\u2028",
                             "a", " ", "\\", R"(""")", "#", "\"",     "'",      "{x}",    "\n"};
  constexpr std::array<std::array<const char*, 2>, 6> frames{
      {{"'", "'"}, {"\"", "\""}, {"f\"", "\""}, {"r'''", "'''"}, {"1 #", ""}, {"1; a", " = 2"}}};
  std::mt19937 random(5);
  std::vector<std::string> scripts(600, "x = 1\nx = ");
  for (std::string& script : scripts) {
    const auto& [before, after] = frames[random() % frames.size()];
    script += before;
    for (std::size_t count = 1 + random() % 4; count > 0; --count)
      script += parts[random() % parts.size()];
    script += after;
  }
  const std::vector<std::string> transcripts =
      test::cpython_transcripts(as_words(scripts, [](const std::string& script) {
        return fmt::format(
            "try: compile(bytes([{}]).decode(), '', 'exec')\nexcept SyntaxError: print('no')",
            fmt::join(std::vector<unsigned char>(script.begin(), script.end()), ","));
      }));
  int accepted = 0;
  for (std::size_t index = 0; index < scripts.size(); ++index) {
    if (!transcripts[index].empty()) continue;
    ++accepted;
    CHECK(with_plain_typography(scripts[index]) == scripts[index]);
  }
  CHECK(accepted > 200);
  CHECK(accepted < 550);
}

}  // namespace hitbox::script::syntax
