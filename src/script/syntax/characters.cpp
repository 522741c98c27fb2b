#include "script/syntax/characters.hpp"

#include "base/utf8.hpp"

namespace hitbox::script::syntax {

bool is_name_character(char32_t code) {
  if (code < 0x80) return is_among(code, {{'0', '9'}, {'A', 'Z'}, {'_', '_'}, {'a', 'z'}});
  const std::initializer_list<CharacterBlock> symbols{
      {0x80, 0xA9},     {0xAB, 0xB4},     {0xB6, 0xB9},     {0xBB, 0xBF},      {0xD7, 0xD7},
      {0xF7, 0xF7},     {0x37E, 0x37E},   {0x2000, 0x2BFF}, {0x2E00, 0x3004},  {0x3008, 0x3020},
      {0xE000, 0xF8FF}, {0xFE00, 0xFF65}, {0xFFE0, 0xFFFF}, {0x1F000, 0x1FFFF}};
  return !is_among(code, symbols);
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
