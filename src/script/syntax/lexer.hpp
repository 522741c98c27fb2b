#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "script/syntax/scanner.hpp"
#include "script/syntax/tree.hpp"

namespace hitbox::script::syntax {

/// A piece that matters to the grammar. A `LineEnd` here is that of a logical line.
struct Token {
  using Kind = PieceKind;

  Kind kind = Kind::End;
  std::string_view text;
  Range range;
  bool unclosed = false;  ///< An opening bracket that nothing closes.

  bool is(std::same_as<Kind> auto... kinds) const { return ((kind == kinds) || ...); }
  /// Whether it is one of these keywords or symbols.
  bool is(const std::convertible_to<std::string_view> auto&... spellings) const {
    return is(Kind::Keyword, Kind::Symbol) && ((text == spellings) || ...);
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
