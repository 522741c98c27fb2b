#include "script/datum.hpp"

#include <catch2/catch_test_macros.hpp>

namespace hitbox::script {

TEST_CASE("a notation respells values wherever they are, and cuts long collections short") {
  const Datum one{std::int64_t{1}};
  const Datum value =
      Datum::list({{}, Datum::tuple({one}), {Collection{Collection::Kind::Set}}, one});
  const auto spelling = [](const Datum& part) {
    return part.is<None>() ? std::optional<std::string>("null") : std::nullopt;
  };
  CHECK(repr(value) == "[None, (1,), set(), 1]");
  CHECK(printed(value, {spelling}) == "[null, (1,), set(), 1]");
  CHECK(printed(value, {spelling, 12}) == "[null, (1), {}, …]");
}

TEST_CASE("copies of numbers are equal when Python's are") {
  constexpr std::int64_t last_exact = std::int64_t{1} << 53;
  CHECK(Datum{true} == Datum{1.0});
  CHECK(Datum{last_exact} == Datum{0x1p53});
  CHECK(Datum{last_exact + 1} != Datum{0x1p53});
  CHECK(Datum{BigInteger{"18446744073709551616"}} == Datum{0x1p64});
  CHECK(Datum{} != Datum{false});
}

}  // namespace hitbox::script
