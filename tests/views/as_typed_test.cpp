#include <catch2/catch_test_macros.hpp>

#include "views/listing.hpp"

namespace hitbox::views {

TEST_CASE("JavaScript is listed as it was typed, in every view, with each line's statement") {
  const std::string code = R"(// Counts them.
const count = (coins) => {
  let n=0
  for (const c of coins) {
    if (c.x > 0 &&
      c.y > 0) n++  /* both */
  }
  return `${n}`
}
)";
  const Module module = script::parse({"mine.js", code});
  for (const Language language : languages) {
    const Listing listing = make_listing(module, language);
    CHECK(listing.language == Language::JavaScript);
    CHECK(plain_text(listing) == code);
  }
  const std::vector<Line> lines = make_listing(module, Language::Python).lines;
  CHECK(lines[0].statement == no_node);
  CHECK(lines[1].statement == lines[1].function);
  CHECK(module.text(lines[2].statement) == "n=0");
  CHECK(module.is<script::syntax::For>(lines[3].statement));
  CHECK(lines[5].continued);
  CHECK(lines[6].statement == no_node);
  CHECK(lines[8].function == lines[1].function);
  const NodeId condition = module.get<script::syntax::Branch>(lines[4].statement).condition;
  CHECK(expression_text(module, condition, Language::Pseudocode) == "c.x > 0 && c.y > 0");
  CHECK_THROWS(program_text(module, Language::Cpp));
}

}  // namespace hitbox::views
