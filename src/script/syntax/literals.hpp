#pragma once

#include <cstddef>
#include <expected>
#include <optional>
#include <string>
#include <string_view>

#include "script/syntax/tree.hpp"

/// What single tokens stand for. A failure is a message with its cause and cure.
namespace hitbox::script::syntax {

/// Underscores may stand only between digits. Any others are kept, to fail later.
std::string without_separators(std::string_view text, int base);

/// An `IntLiteral` or a `FloatLiteral`.
std::expected<Form, std::string> read_number(std::string_view text);

std::optional<BinaryOperator> binary_operator_spelt(std::string_view text);

/// Appends what the backslash at the start of `text` stands for, and gives the bytes it took.
std::expected<std::size_t, std::string> read_escape(std::string_view text, std::string& value);

}  // namespace hitbox::script::syntax
