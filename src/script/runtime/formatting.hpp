#pragma once

#include <string>
#include <string_view>

#include "script/runtime/runtime.hpp"

namespace hitbox::script {

/// One field of an f-string: `{value!conversion:spec}`. The conversion is 'r', 's' or 0.
std::string format_field(Runtime& runtime, const Value& value, char conversion,
                         std::string_view spec);
/// `pattern % values`
std::string percent_format(Runtime& runtime, std::string_view pattern, const Value& values);
/// `pattern.format(...)`, where the pattern is the first argument.
std::string brace_format(Runtime& runtime, const Arguments& arguments);

}  // namespace hitbox::script
