#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "script/syntax/tree.hpp"

namespace hitbox::script::syntax {

struct Token {
  enum class Kind : std::uint8_t {
    Name,
    Keyword,
    Number,
    String,
    Symbol,
    Newline,  ///< The end of a logical line.
    Indent,
    Dedent,
    End,
    Fault,  ///< Where the lexer gave up.
  };

  Kind kind = Kind::End;
  std::string_view text;
  Range range;
  bool unclosed = false;  ///< An opening bracket that nothing closes.

  /// Whether it is this keyword or symbol.
  bool is(std::string_view spelling) const {
    return (kind == Kind::Keyword || kind == Kind::Symbol) && text == spelling;
  }
};

/// The last token is `End` or `Fault`. A fault waits there for the parser, so that the first
/// mistake in the file is the one reported.
struct Lexed {
  std::vector<Token> tokens;
  std::vector<Comment> comments;
  std::string fault;
};

/// The tokens of a whole file. Its top level may be indented, as pasted code often is.
Lexed lex_file(std::string_view source);

/// The tokens of an expression that starts at `begin`, read as if it stood in brackets.
Lexed lex_expression(std::string_view text, Position begin);

/// The position after `text`, which starts at `from`.
Position position_after(Position from, std::string_view text);

}  // namespace hitbox::script::syntax
