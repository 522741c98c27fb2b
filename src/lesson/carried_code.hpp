#pragma once

#include <string>
#include <string_view>

#include "script/program.hpp"

/// Links, scenes, hand-ins and the store hold code as bare text, with no file name to give its
/// language. So JavaScript and Java get a last line that names their ending, which no Python has.
namespace hitbox::lesson {

std::string carried_text(const script::Source& code);
/// Its file is `name`, with another ending if the text names one.
script::Source carried_code(std::string_view name, std::string_view text);

/// Whether a file's name ends as code that we run does.
bool is_code_file(std::string_view name);

}  // namespace hitbox::lesson
