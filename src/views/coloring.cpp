#include "views/coloring.hpp"

#include "base/words.hpp"
#include "script/braced/pieces.hpp"
#include "script/syntax/scanner.hpp"

namespace hitbox::views {
namespace {

TokenKind kind_as_typed(const script::syntax::Piece& piece, std::string_view previous,
                        std::string_view after) {
  using enum script::syntax::PieceKind;
  switch (piece.kind) {
    case Name:
      if (previous == "class" || previous == "new") return TokenKind::Type;
      if (after.starts_with('(')) return TokenKind::Function;
      return previous == "." ? TokenKind::Field : TokenKind::Name;
    case Keyword:
      if (previous == ".") return TokenKind::Field;
      if (piece.text == "this") return TokenKind::Name;
      return has_word("True False None true false null", piece.text) ? TokenKind::Constant
                                                                     : TokenKind::Keyword;
    case Number: return TokenKind::Number;
    case String:
    case OpenString: return TokenKind::String;
    case Comment: return TokenKind::Comment;
    case Space:
    case LineEnd: return TokenKind::Space;
    default: return TokenKind::Operator;
  }
}

}  // namespace

std::vector<ColoredSpan> color_code(std::string_view text, script::syntax::Language language) {
  std::vector<ColoredSpan> spans;
  std::string_view previous;
  for (std::size_t begin = 0; begin < text.size(); begin = spans.back().end) {
    const auto piece = language == script::syntax::Language::Python
                           ? script::syntax::first_piece(text.substr(begin))
                           : script::braced::first_piece(text.substr(begin), language);
    const std::size_t end = begin + piece.text.size();
    spans.push_back({begin, end, kind_as_typed(piece, previous, text.substr(end))});
    if (spans.back().kind != TokenKind::Space) previous = piece.text;
  }
  return spans;
}

}  // namespace hitbox::views
