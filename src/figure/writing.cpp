#include "figure/writing.hpp"

#include <cstdint>
#include <initializer_list>

#include <fmt/format.h>

#include "base/utf8.hpp"
#include "figure/typeface.hpp"

// The ranges are blocks of the Unicode Standard.

namespace hitbox::figure {
namespace {

bool is_right_to_left(char32_t code) {
  return is_among(
      code,
      {{0x590, 0x8FF}, {0xFB1D, 0xFDFF}, {0xFE70, 0xFEFC}, {0x10800, 0x10FFF}, {0x1E800, 0x1EFFF}});
}

/// The scripts of South and South-East Asia, but for the sign of the baht.
bool is_shaped(char32_t code) { return is_among(code, {{0x900, 0xE3E}, {0xE40, 0x109F}}); }

bool is_combining(char32_t code) {
  return is_among(code, {{0x300, 0x36F},
                         {0x483, 0x489},
                         {0x1AB0, 0x1AFF},
                         {0x1DC0, 0x1DFF},
                         {0x20D0, 0x20FF},
                         {0xFE20, 0xFE2F}});
}

/// In the face, or else in the fallback. Nothing if both lack it.
std::optional<Rect> ink_of(char32_t code, Face face) {
  for (const Face tried : {face, Face::Fallback}) {
    Typeface& typeface = Typeface::of(tried);
    if (const std::uint32_t index = typeface.letter(code).index) return typeface.ink(index);
  }
  return std::nullopt;
}

/// Accents are not raised to clear a capital, a dot or each other.
bool accent_fits(char32_t accent, char32_t letter, Face face) {
  constexpr double may_touch = 0.02;
  const std::optional<Rect> mark = ink_of(accent, face);
  const std::optional<Rect> base = ink_of(letter, face);
  if (!is_centered_accent(accent) || is_combining(letter) || !mark || !base) return false;
  return mark->bottom() < base->y || mark->y > base->bottom() - may_touch;
}

std::string_view why_undrawable(char32_t code, char32_t before, Face face) {
  if (code < 0x7F || is_invisible(code)) return {};
  if (is_right_to_left(code)) return "is written from right to left";
  if (is_shaped(code)) return "is of a script whose letters change shape or place";
  if (is_combining(code) && !accent_fits(code, before, face)) {
    return "is an accent that was typed apart from its letter, and would not sit right on it";
  }
  return code == 0x7F || ink_of(code, face) ? "" : "is in none of the program's fonts";
}

}  // namespace

bool is_invisible(char32_t code) {
  return code >= 0xAD && is_among(code, {{0xAD, 0xAD},
                                         {0x200B, 0x200F},
                                         {0x202A, 0x202E},
                                         {0x2060, 0x2069},
                                         {0xFE00, 0xFE0F},
                                         {0xFEFF, 0xFEFF}});
}

bool is_centered_accent(char32_t code) {
  return code >= 0x300 && is_among(code, {{0x300, 0x30C}, {0x323, 0x327}});
}

bool starts_right_to_left(std::string_view utf8) {
  while (!utf8.empty()) {
    const auto [code, length] = first_character(utf8);
    if (is_right_to_left(code)) return true;
    if (is_among(code, {{'A', 'Z'}, {'a', 'z'}, {0xC0, 0x1FFF}, {0x3040, 0xD7FF}})) return false;
    utf8.remove_prefix(length);
  }
  return false;
}

std::optional<Undrawable> first_undrawable(std::string_view utf8, Face face) {
  char32_t before = ' ';
  for (std::size_t byte = 0; byte < utf8.size();) {
    const auto [code, length] = first_character(utf8.substr(byte));
    if (const std::string_view why = why_undrawable(code, before, face); !why.empty()) {
      return Undrawable{
          byte, fmt::format("the character U+{:04X} {}", static_cast<std::uint32_t>(code), why)};
    }
    before = code;
    byte += length;
  }
  return std::nullopt;
}

}  // namespace hitbox::figure
