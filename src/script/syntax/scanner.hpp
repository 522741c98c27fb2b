#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

/// Cuts any text into pieces and never fails, so it serves half-typed code in the editor as well as
/// the lexer. Operators of other languages, such as `&&`, are single pieces for the sake of errors.
namespace hitbox::script::syntax {

enum class PieceKind : std::uint8_t {
  Name,
  Keyword,
  Number,  ///< Starts as one; it may be malformed.
  String,  ///< With its prefix and quotes.
  OpenString,
  Symbol,
  Comment,
  Space,
  LineEnd,
  Continuation,  ///< A backslash with the line end after it.
  Unknown,       ///< One character that Python has no use for.
  // The lexer adds these, which have no text.
  Indent,
  Dedent,
  End,
  Fault,  ///< Where it gave up.
};

struct Piece {
  PieceKind kind = PieceKind::Unknown;
  std::string_view text;  ///< Never empty.
};

/// The piece that the text starts with. The text must not be empty.
Piece first_piece(std::string_view text);

/// Python's reserved words.
std::span<const std::string_view> keywords();

/// How a string literal starts.
struct StringOpening {
  std::size_t prefix_size = 0;
  std::string_view quote;  ///< One quotation mark or three. Empty if no string starts here.
  bool raw = false;
  bool format = false;

  std::size_t size() const { return prefix_size + quote.size(); }
};

StringOpening string_opening(std::string_view text);

/// The length of the expression that starts an f-string's field: up to the `}`, `:`, `!` or `=`
/// that ends it, or the whole text if nothing does.
std::size_t field_expression_size(std::string_view text);

}  // namespace hitbox::script::syntax
