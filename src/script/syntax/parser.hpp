#pragma once

#include <string>
#include <string_view>

#include "script/syntax/tree.hpp"

namespace hitbox::script::syntax {

/// Parses a file of code, as people save or paste it. Throws `Error`, with the place, the cause and
/// the cure, at the first thing that is not Python or is outside our subset.
Module parse(std::string_view source, std::string file);

/// Parses one expression, such as a task's goal. The module's body is one `ExpressionStatement`.
Module parse_expression(std::string_view source, std::string file);

}  // namespace hitbox::script::syntax
