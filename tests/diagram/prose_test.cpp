#include "diagram/prose.hpp"

#include <catch2/catch_test_macros.hpp>
#include <fmt/format.h>

#include "diagram/texts.hpp"

namespace hitbox::diagram {

TEST_CASE("Markdown keeps its words, and markup that is not Markdown stays text") {
  CHECK(plain_text("A **bold** `a < b`\nnext <b>&amp;\n\n3. one\n4. *two*") ==
        "A bold a < b next <b>&\n3. one\n4. two");
}

TEST_CASE("a link shows its address, and a quote is set in") {
  CHECK(plain_text("[The *docs*](a.org/b), <https://c.org> and [](d)") ==
        "The docs (a.org/b), https://c.org and  (d)");
  const auto left_of = [](std::string_view markdown) {
    return std::get<figure::Text>(draw_prose(markdown, 300, {}).items.at(0)).origin.x;
  };
  CHECK(left_of("> Said") > left_of("Said"));
}

TEST_CASE("Markdown that is not drawn is found, with its line") {
  std::string found;
  for (const ProseFault& fault : prose_faults(
           "Fine: `a | b`, a < b, ~5 or ~6\nand ![a](b.png)\n\n| a | b |\n|---|---|\n| 1 | 2 |\n\n"
           "---\n- [x] done\n\n~~no~~ <b>x</b>[^1]\n\n[^1]: note\n\n```\n| a "
           "|\n|---|\n```\nשלום")) {
    found += fmt::format("{} {}\n", fault.line, fault.message.substr(0, fault.message.find(';')));
  }
  CHECK(found == R"(2 a page cannot show a picture
4 a page cannot show a table
8 a page cannot show a dividing line
9 a page cannot show tick boxes
11 a page cannot strike words out
11 a page shows HTML as it is typed
13 a page cannot show a footnote
19 the character U+05E9 is written from right to left, so a page cannot show it
)");
}

TEST_CASE("prose wraps inside its column, however narrow") {
  const std::string markdown =
      "Is `ball.right - brick.left`, or **an_extraordinarily_long_name**, less?\n\n- one\n  - "
      "two\n\n      code()";
  for (int width = 60; width < 400; width += 17) {
    const figure::Figure prose = draw_prose(markdown, width, {});
    const std::string fault = test::text_fault(prose);
    CAPTURE(width, fault);
    CHECK(fault.empty());
  }
  CHECK(test::has_text(draw_prose(markdown, 260, {}), "ball.right - brick.left"));
  CHECK(draw_prose(markdown, 100, {}).size.y > draw_prose(markdown, 400, {}).size.y);
}

}  // namespace hitbox::diagram
