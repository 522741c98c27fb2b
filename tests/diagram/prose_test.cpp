#include "diagram/prose.hpp"

#include <catch2/catch_test_macros.hpp>

#include "diagram/texts.hpp"

namespace hitbox::diagram {

TEST_CASE("Markdown keeps its words, and markup that is not Markdown stays text") {
  CHECK(plain_text("A **bold** `a < b`\nnext <b>&amp;\n\n3. one\n4. *two*") ==
        "A bold a < b next <b>&\n3. one\n4. two");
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
