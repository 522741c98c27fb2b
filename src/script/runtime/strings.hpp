#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// Strings are UTF-8, and code counts in characters.

namespace hitbox::script {

struct Runtime;

std::size_t character_count(std::string_view text);
/// The bytes of the first character of a text that is not empty.
std::string_view first_character(std::string_view text);
/// The bytes of up to `count` characters from the start.
std::string_view first_characters(std::string_view text, std::size_t count);

/// As `text.find(part, from)`, counting the work.
std::size_t find_text(Runtime& runtime, std::string_view text, std::string_view part,
                      std::size_t from = 0);

}  // namespace hitbox::script
