#pragma once

#include <string>
#include <string_view>

namespace hitbox::script::syntax {

constexpr bool is_digit(char32_t code) { return '0' <= code && code <= '9'; }

/// Whether it can be part of a name. Beyond ASCII, all is allowed but the blocks of punctuation,
/// spaces and symbols.
bool is_name_character(char32_t code);

/// The text without a byte-order mark, and with "\n" for every line ending.
std::string with_plain_line_ends(std::string_view text);

}  // namespace hitbox::script::syntax
