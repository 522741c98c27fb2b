#include "base/utf8.hpp"

#include <algorithm>
#include <iterator>

#include <boost/nowide/utf/utf.hpp>

#include "base/assert.hpp"

namespace hitbox {
namespace {

using Utf8 = boost::nowide::utf::utf_traits<char>;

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
  const char* next = utf8.data();
  const char32_t code = Utf8::decode(next, next + utf8.size());
  return is_character_code(code) ? Character{code, static_cast<std::size_t>(next - utf8.data())}
                                 : Character{U'?'};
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

void append_utf8(std::string& text, char32_t code) { Utf8::encode(code, std::back_inserter(text)); }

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
