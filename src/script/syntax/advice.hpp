#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "script/syntax/lexer.hpp"

/// Guesses what a beginner meant by code that does not parse. Each message gives cause and cure.
namespace hitbox::script::syntax {

struct KnownMistake {
  std::string_view spellings;  ///< Separated by spaces.
  std::string_view message;    ///< `{0}` stands for the spelling.
};

/// The message for this spelling, if the table has one.
std::optional<std::string> look_up_mistake(std::span<const KnownMistake> table,
                                           std::string_view spelling);

/// The bracket that closes this one, or 0 if it is not an opening bracket.
char closing_bracket(char opening);

/// For text that starts with a character which Python has no use for.
std::string advice_on_character(std::string_view text);

std::string advice_on_open_string(std::string_view literal);

/// `opening` is the bracket that is open, if any is.
std::string advice_on_closing_bracket(char closing, const Token* opening);

struct Advice {
  std::size_t token = 0;  ///< The one to point at.
  std::string message;
};

/// For a token that cannot stand where it is, if its line shows a known mistake.
std::optional<Advice> advice_on_token(std::span<const Token> tokens, std::size_t unexpected);

}  // namespace hitbox::script::syntax
