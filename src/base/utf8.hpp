#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

// All text is UTF-8, as RFC 3629 defines it.

namespace hitbox {

struct Character {
  char32_t code = 0;
  std::size_t length = 1;  ///< In bytes.
};

/// The character that a text starts with. It must not be empty. A byte that starts none is '?'.
Character first_character(std::string_view utf8);
/// The bytes of up to `count` characters from the start.
std::string_view first_characters(std::string_view utf8, std::size_t count);
std::size_t character_count(std::string_view utf8);

constexpr bool is_continuation_byte(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}
constexpr bool is_character_code(long long code) {
  return 0 <= code && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
}
using CharacterBlock = std::pair<char32_t, char32_t>;  ///< Its first and its last.

constexpr bool is_among(char32_t code, std::initializer_list<CharacterBlock> blocks) {
  return std::ranges::any_of(blocks,
                             [&](auto it) { return it.first <= code && code <= it.second; });
}

void append_utf8(std::string& text, char32_t code);

/// The text with '?' for each byte that is not part of a character.
std::string with_valid_bytes(std::string text);
/// Whether it has no such byte, and neither U+FFFE nor U+FFFF, which XML forbids.
bool is_utf8(std::string_view text);
/// The text as every file format accepts it, and just as long: what `is_utf8` refuses becomes '?',
/// and control characters other than the newline become spaces.
std::string printable(std::string_view utf8);

}  // namespace hitbox
