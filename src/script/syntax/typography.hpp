#pragma once

#include <string>
#include <string_view>

namespace hitbox::script::syntax {

/// Code as it was typed, before a word processor, a slide or a web page changed it: special spaces
/// and dashes become plain ones, curly quotes straight ones, and invisible characters go. Only what
/// Python would reject is touched, so valid code comes back as it is. Lines must end in "\n".
std::string with_plain_typography(std::string_view code);

}  // namespace hitbox::script::syntax
