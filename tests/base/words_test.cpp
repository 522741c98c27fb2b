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

TEST_CASE("a number is read as it is typed or shown, and only if it is all of the text") {
  CHECK(parse_number<double>(number_text(-6.5)) == -6.5);
  CHECK(parse_number<int>("+12") == 12);
  for (const char* text : {"", "+", "−−1", "1.5", "12 ", "1,000", "99999999999"}) {
    CAPTURE(text);
    CHECK_FALSE(parse_number<int>(text));
  }
  CHECK_FALSE(parse_number<unsigned>("−1"));
}

TEST_CASE("lower case leaves letters beyond A to Z whole") {
  CHECK(lower_case("ZoË.PY") == "zoË.py");
}

}  // namespace hitbox
