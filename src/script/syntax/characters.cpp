#include "script/syntax/characters.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace hitbox::script::syntax {

Character character_at(std::string_view text, std::size_t byte) {
  constexpr Character invalid{0xFFFD, 1, false};
  constexpr std::array<char32_t, 5> least_for_size{0, 0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<unsigned char>(text[byte]);
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size == 0) return {lead};
  if (size == 1 || size > 4 || byte + size > text.size()) return invalid;
  char32_t code = lead & (0x7FU >> size);
  for (const char next : text.substr(byte + 1, size - 1)) {
    if (!is_continuation_byte(next)) return invalid;
    code = code << 6U | (static_cast<unsigned char>(next) & 0x3FU);
  }
  const bool surrogate = 0xD800 <= code && code <= 0xDFFF;
  if (code < least_for_size[size] || code > 0x10FFFF || surrogate) return invalid;
  return {code, size};
}

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  unsigned following = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(0xFF80U >> following | code >> (6 * following));
  while (following-- > 0) text += static_cast<char>(0x80U | (code >> (6 * following) & 0x3FU));
}

bool is_name_character(char32_t code) {
  if (code < 0x80) {
    return is_digit(code) || code == '_' || ('a' <= (code | 0x20U) && (code | 0x20U) <= 'z');
  }
  using Block = std::pair<char32_t, char32_t>;
  constexpr std::array symbols{Block{0x80, 0xA9},     Block{0xAB, 0xB4},      Block{0xB6, 0xB9},
                               Block{0xBB, 0xBF},     Block{0xD7, 0xD7},      Block{0xF7, 0xF7},
                               Block{0x37E, 0x37E},   Block{0x2000, 0x2BFF},  Block{0x2E00, 0x3004},
                               Block{0x3008, 0x3020}, Block{0xE000, 0xF8FF},  Block{0xFE00, 0xFF65},
                               Block{0xFFE0, 0xFFFF}, Block{0x1F000, 0x1FFFF}};
  return std::ranges::none_of(
      symbols, [code](const Block& block) { return block.first <= code && code <= block.second; });
}

std::string with_valid_bytes(std::string text) {
  for (std::size_t byte = 0; byte < text.size();) {
    const Character character = character_at(text, byte);
    if (!character.valid) text[byte] = '?';
    byte += character.size;
  }
  return text;
}

std::string with_plain_line_ends(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  std::string plain;
  plain.reserve(text.size());
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (!text.substr(i).starts_with("\r\n")) plain += text[i] == '\r' ? '\n' : text[i];
  }
  return plain;
}

}  // namespace hitbox::script::syntax
