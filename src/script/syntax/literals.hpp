#pragma once

#include <cstddef>
#include <expected>
#include <string>
#include <string_view>

#include "script/syntax/tree.hpp"

/// The values of literals. A failure is a message with its cause and cure.
namespace hitbox::script::syntax {

/// An `IntLiteral` or a `FloatLiteral`.
std::expected<Form, std::string> read_number(std::string_view text);

/// Appends what the backslash at the start of `text` stands for, and gives the bytes it took.
std::expected<std::size_t, std::string> read_escape(std::string_view text, std::string& value);

}  // namespace hitbox::script::syntax
