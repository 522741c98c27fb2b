#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace hitbox::script::syntax {

/// One character of UTF-8 text.
struct Character {
  char32_t code = 0;
  std::size_t size = 1;  ///< In bytes.
  bool valid = true;     ///< A byte that starts no character is an invalid one, of size 1.
};

/// The character that starts at `byte`, which must be inside the text.
Character character_at(std::string_view text, std::size_t byte);

void append_utf8(std::string& text, char32_t code);

constexpr bool is_continuation_byte(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

constexpr bool is_digit(char32_t code) { return '0' <= code && code <= '9'; }

/// Whether it can be part of a name. Beyond ASCII, all is allowed but the blocks of punctuation,
/// spaces and symbols.
bool is_name_character(char32_t code);

/// The text with '?' for each byte that is not part of a character.
std::string with_valid_bytes(std::string text);

/// The text without a byte-order mark, and with "\n" for every line ending.
std::string with_plain_line_ends(std::string_view text);

}  // namespace hitbox::script::syntax
