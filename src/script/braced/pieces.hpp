#pragma once

#include <cstddef>
#include <string_view>

#include "script/syntax/lexer.hpp"

/// The lexer of JavaScript and Java.
namespace hitbox::script::braced {

/// The piece that the text starts with, which must not be empty. It never fails, so it serves
/// half-typed code too. A template string is one piece, and so is a comment of several lines.
syntax::Piece first_piece(std::string_view text, syntax::Language language);

/// The language's reserved words, with spaces between.
std::string_view reserved_words(syntax::Language language);

/// How much of the text comes before the `}` that ends a template string's `${`.
std::size_t template_field_size(std::string_view text, int depth = 0);

/// The tokens of text that starts at `begin`. There are none for line ends.
syntax::Lexed lex(std::string_view text, syntax::Position begin, syntax::Language language);

}  // namespace hitbox::script::braced
