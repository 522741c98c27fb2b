#include "base/words.hpp"

#include <cmath>
#include <random>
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

TEST_CASE("numbers that are compared get just enough decimals to read in their true order") {
  const auto shown = [](double a, double b) {
    const int decimals = decimals_to_compare({a, b});
    return number_text(a, decimals) + " " + number_text(b, decimals);
  };
  CHECK(shown(1.0 / 3, 2.0 / 3) == "0.33 0.67");
  CHECK(shown(1.0 / 3, 1.0 / 3) == "0.33 0.33");
  CHECK(shown(100.2512, 100.2488) == "100.251 100.249");
  CHECK(shown(0.3, 0.1 + 0.2) == "0.3 0.30000000000000004");
  CHECK(shown(-5, -5.000000001) == "−5 −5.000000001");

  std::mt19937 engine(1);
  for (int i = 0; i < 3000; ++i) {
    const double low = std::ldexp(engine() % 2001 - 1000.0, i % 70 - 45) / (i % 2 == 0 ? 1 : 10);
    const double high = std::nextafter(low + (i % 3 == 0 ? 0 : std::pow(0.1, i % 16)), HUGE_VAL);
    const int decimals = decimals_to_compare({high, low});
    if (parse_number<double>(number_text(low, decimals)) >=
        parse_number<double>(number_text(high, decimals)))
      FAIL(shown(low, high));
  }
}

}  // namespace hitbox
