#include "script/syntax/characters.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace hitbox::script::syntax {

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
