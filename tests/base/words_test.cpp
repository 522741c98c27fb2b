#include "base/words.hpp"

#include <vector>

#include <catch2/catch_test_macros.hpp>

namespace hitbox {

TEST_CASE("numbers are short, but a fraction never looks whole") {
  CHECK(number_text(12) == "12");
  CHECK(number_text(-0.0) == "0");
  CHECK(number_text(-6.5) == "−6.5");
  CHECK(number_text(1.0 / 3) == "0.33");
  CHECK(number_text(15.999) == "15.999");
  CHECK(number_text(1'000'000) == "1000000");
}

TEST_CASE("a misspelling finds its word, and a different word finds none") {
  const std::vector<std::string> words{"width", "height", "x"};
  CHECK(closest_word("widht", words) == "width");
  CHECK(closest_word("X", words) == "x");
  CHECK_FALSE(closest_word("z", words));
  CHECK_FALSE(closest_word("colour", words));
  CHECK(listed(words, "or") == "width, height or x");
}

}  // namespace hitbox
