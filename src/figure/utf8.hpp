#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace hitbox::figure {

struct Character {
  char32_t code = 0;
  std::size_t length = 1;  ///< In bytes.
};

/// The character that a text starts with. It must not be empty. A byte that starts none is '?'.
Character first_character(std::string_view utf8);

bool is_utf8(std::string_view text);

/// The text as every file format accepts it, and just as long: broken bytes become '?', and
/// control characters other than the newline become spaces.
std::string printable(std::string_view utf8);

}  // namespace hitbox::figure
