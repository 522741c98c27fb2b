#include "figure/utf8.hpp"

#include <array>
#include <bit>

namespace hitbox::figure {

Character first_character(std::string_view utf8) {
  constexpr Character broken{U'?'};
  constexpr std::array<char32_t, 5> least_code{0, 0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<unsigned char>(utf8[0]);
  const std::size_t length = std::countl_one(lead);
  if (length == 0) return {lead};
  if (length == 1 || length > 4 || length > utf8.size()) return broken;
  char32_t code = lead & (0x7FU >> length);
  for (const char byte : utf8.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return broken;
    code = code << 6 | (byte & 0x3F);
  }
  const bool is_reserved = (code >= 0xD800 && code <= 0xDFFF) || code == 0xFFFE || code == 0xFFFF;
  if (code < least_code[length] || code > 0x10FFFF || is_reserved) return broken;
  return {code, length};
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const auto [code, length] = first_character(text);
    if (code == U'?' && text.front() != '?') return false;
    text.remove_prefix(length);
  }
  return true;
}

std::string printable(std::string_view utf8) {
  std::string text(utf8);
  for (std::size_t byte = 0; byte < text.size();) {
    const auto [code, length] = first_character(utf8.substr(byte));
    const bool is_control = (code < U' ' && code != U'\n') || code == 0x7F;
    if (length == 1) text[byte] = is_control ? ' ' : static_cast<char>(code);
    byte += length;
  }
  return text;
}

}  // namespace hitbox::figure
