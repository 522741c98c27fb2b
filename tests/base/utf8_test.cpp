#include "base/utf8.hpp"

#include <catch2/catch_test_macros.hpp>

namespace hitbox {

TEST_CASE("characters of each length are written and read as the compiler spells them") {
  const std::string_view spelt = "\x7F\u0080\u07FF\u0800\uFFFF\U00010000\U0010FFFF";
  std::string written;
  for (const char32_t code : {0x7F, 0x80, 0x7FF, 0x800, 0xFFFF, 0x10000, 0x10FFFF}) {
    CHECK(first_character(spelt.substr(written.size())).code == code);
    append_utf8(written, code);
  }
  CHECK(written == spelt);
  CHECK(character_count(spelt) == 7);
  CHECK(first_characters(spelt, 2) == "\x7F\u0080");
}

TEST_CASE("code may hold a character that XML may not") {
  CHECK(with_valid_bytes("\uFFFF?\xE2\x86") == "\uFFFF???");
  CHECK(printable("\uFFFF") == "???");
  CHECK_FALSE(is_utf8("\uFFFF"));
  CHECK(is_utf8("why? é"));
}

}  // namespace hitbox
