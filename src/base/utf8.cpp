#include "base/utf8.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/assert.hpp"

namespace hitbox {
namespace {

/// With '?' for each byte of what is broken, or has a code from `first_barred` to U+FFFF.
std::string repaired(std::string text, char32_t first_barred) {
  for (std::size_t byte = 0; byte < text.size();) {
    const auto [code, length] = first_character(std::string_view(text).substr(byte));
    if (code == U'?' || (first_barred <= code && code <= 0xFFFF))
      text.replace(byte, length, length, '?');
    byte += length;
  }
  return text;
}

}  // namespace

Character first_character(std::string_view utf8) {
  HITBOX_ASSERT(!utf8.empty());
  constexpr Character broken{U'?'};
  constexpr std::array<char32_t, 5> least_code{0, 0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<unsigned char>(utf8[0]);
  const std::size_t length = std::countl_one(lead);
  if (length == 0) return {lead};
  if (length == 1 || length > 4 || length > utf8.size()) return broken;
  char32_t code = lead & (0x7FU >> length);
  for (const char byte : utf8.substr(1, length - 1)) {
    if (!is_continuation_byte(byte)) return broken;
    code = code << 6 | (byte & 0x3F);
  }
  return code >= least_code[length] && is_character_code(code) ? Character{code, length} : broken;
}

std::string_view first_characters(std::string_view utf8, std::size_t count) {
  std::size_t size = 0;
  for (; count > 0 && size < utf8.size(); --count) {
    for (++size; size < utf8.size() && is_continuation_byte(utf8[size]);) ++size;
  }
  return utf8.substr(0, size);
}

std::size_t character_count(std::string_view utf8) {
  return utf8.empty() ? 0
                      : utf8.size() - std::ranges::count_if(utf8.substr(1), is_continuation_byte);
}

void append_utf8(std::string& text, char32_t code) {
  unsigned following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(following == 0 ? code : 0xFF80U >> following | code >> (6 * following));
  while (following-- > 0) text += static_cast<char>(0x80U | (code >> (6 * following) & 0x3FU));
}

std::string with_valid_bytes(std::string text) { return repaired(std::move(text), 0x10000); }

bool is_utf8(std::string_view text) { return repaired(std::string(text), 0xFFFE) == text; }

std::string printable(std::string_view utf8) {
  std::string text = repaired(std::string(utf8), 0xFFFE);
  const auto is_control = [](unsigned char byte) {
    return (byte < ' ' && byte != '\n') || byte == 0x7F;
  };
  std::ranges::replace_if(text, is_control, ' ');
  return text;
}

}  // namespace hitbox
