#include "diagram/prose.hpp"

#include <map>

#include <catch2/catch_test_macros.hpp>
#include <fmt/format.h>

#include "diagram/texts.hpp"
#include "figure/groups.hpp"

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
           "|\n|---|\n```\nשלום",
           {})) {
    found += fmt::format("{} {}\n", fault.line, fault.message.substr(0, fault.message.find(';')));
  }
  CHECK(found == R"(2 the lesson has no picture b.png
8 a page cannot show a dividing line
9 a page cannot show tick boxes
11 a page cannot strike words out
11 a page shows HTML as it is typed
13 a page cannot show a footnote
19 the character U+05E9 is written from right to left, so a page cannot show it
)");
}

TEST_CASE("a picture or a table that was mistyped is found") {
  CHECK(prose_faults("![a](pictures/my pic.png)", {}).at(0).message.contains("spaces"));
  CHECK(prose_faults("| a | b |\n| 1 | 2 |", {}).at(0).message.contains("|---|"));
}

TEST_CASE("a table's columns line up, and a block of code keeps its indents") {
  const figure::Figure prose =
      draw_prose("| a | b |\n|---|---|\n| longer | c |\n\n```\nif x:\n    y\n```", 300, {});
  std::map<std::string, Vec2> places;
  for (const test::DrawnText& text : test::texts_in(prose)) places[text.text] = text.area.corner();
  CHECK(std::abs(places["b"].x - places["c"].x) < 2);
  CHECK(places["c"].x > places["longer"].x + 40);
  CHECK(passages_of(prose).back().text == "if x:\n    y");
  CHECK(plain_text("| a | b |\n|---|---|\n| 1 | 2 |") == "a | b\n1 | 2");
}

TEST_CASE("only a link to the web can be clicked, and then it does not spell out its address") {
  std::vector<ProseLink> links;
  const figure::Figure prose =
      draw_prose("[two words](https://a.org) [x](javascript:alert)", 400, {}, {.links = &links});
  REQUIRE(links.size() == 1);
  CHECK(links[0].words == "two words");
  CHECK(passages_of(prose).at(0).text == "two words x (javascript:alert)");
}

TEST_CASE("a pair of numbers and a sum are not parted at the end of a line") {
  for (int width = 120; width < 260; width += 7) {
    const figure::Figure prose = draw_prose("It is at (10, -5), and 6 + 6 = 12 too.", width, {});
    CHECK(test::has_text(prose, "(10, -5),"));
    CHECK(test::has_text(prose, "6 + 6 = 12"));
  }
}

TEST_CASE("prose wraps inside its column, however narrow") {
  const std::string markdown =
      "Is `ball.right - brick.left`, or **an_extraordinarily_long_name**, less?\n\n- one\n  - "
      "two\n\n      code()\n\n| Side | How deep it is |\n|---|---|\n| `left` | 4 |";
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
