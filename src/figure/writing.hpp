#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "figure/figure.hpp"

/// What our text layout can and cannot do. It sets one glyph for each character, from left to
/// right, in the embedded fonts.
namespace hitbox::figure {

/// Such as a soft hyphen or a zero-width space, which takes no room and no ink.
bool is_invisible(char32_t code);
/// An accent that is a character of its own, and sits over or under the middle of the one before.
bool is_centered_accent(char32_t code);
/// Whether the text's first letter is of a script that is written from right to left.
bool starts_right_to_left(std::string_view utf8);

struct Undrawable {
  std::size_t byte = 0;
  std::string reason;  ///< Names the character.
};

/// The first character that `set_text` would draw wrongly, or not at all.
std::optional<Undrawable> first_undrawable(std::string_view utf8, Face face);

}  // namespace hitbox::figure
