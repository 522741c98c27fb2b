#include "script/syntax/parser.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/items.hpp"
#include "base/utf8.hpp"
#include "script/syntax/advice.hpp"
#include "script/syntax/characters.hpp"
#include "script/syntax/grammar.hpp"
#include "script/syntax/typography.hpp"

namespace hitbox::script::syntax {

Parser::Parser(std::string_view source, std::string file) {
  module_.file = std::move(file);
  const std::string original = with_plain_line_ends(source);
  const std::string valid = with_valid_bytes(original);
  module_.source = with_plain_typography(valid);
  if (original == valid && !original.contains('\0')) return;
  // An accent saved in another encoding does no harm in a comment or a docstring.
  Position position{1, 1, 0};
  for (bool starts_line = true; position.byte < original.size();) {
    const Piece piece = first_piece(std::string_view(valid).substr(position.byte));
    const bool is_remark = piece.kind == PieceKind::Comment ||
                           (starts_line && string_opening(piece.text).quote.size() == 3);
    if (piece.text.contains('\0') ||
        (!is_remark && piece.text != original.substr(position.byte, piece.text.size()))) {
      fail(position,
           "This file is not plain text in UTF-8. Save it again with the encoding UTF-8.");
    }
    starts_line =
        piece.kind == PieceKind::LineEnd || (starts_line && piece.kind == PieceKind::Space);
    position = position_after(position, piece.text);
  }
}

Module Parser::whole_file() && {
  lexed_ = lex_file(module_.source);
  while (!at(Token::Kind::End)) statement(module_.body);
  return finish();
}

Module Parser::lone_expression() && {
  const NodeId value = embedded_expression(module_.source, {1, 1, 0});
  module_.body.push_back(add(module_[value].range, ExpressionStatement{value}));
  return finish();
}

void Parser::expect(std::string_view spelling) {
  if (accept(spelling)) return;
  if (is_one_of(spelling, {")", "]", "}"}) && at_expression()) {
    reject("Something is missing before this. Add a comma or an operator between the two values.");
  }
  reject_expecting(fmt::format("`{}`", spelling));
}

std::string Parser::expect_name(std::string_view of_what) {
  if (at(Token::Kind::Keyword)) {
    fail(here(),
         "`{}` is one of Python's own words, so it cannot name {}. Choose "
         "another name.",
         peek().text, of_what);
  }
  if (!at(Token::Kind::Name)) reject_expecting(fmt::format("the name of {}", of_what));
  return std::string(advance().text);
}

void Parser::reject(std::string message) const {
  if (at(Token::Kind::Fault)) fail(here(), lexed_.fault);
  const std::size_t unexpected = std::min(next_, lexed_.tokens.size() - 1);
  if (auto advice = advice_on_token(lexed_.tokens, unexpected)) {
    fail(lexed_.tokens[advice->token].range.begin, std::move(advice->message));
  }
  fail(here(), std::move(message));
}

void Parser::reject_expecting(std::string_view wanted) const {
  reject(fmt::format("Python needs {} here, but {}.", wanted, describe_next()));
}

Module parse(std::string_view source, std::string file) {
  return Parser(source, std::move(file)).whole_file();
}

Module parse_expression(std::string_view source, std::string file) {
  return Parser(source, std::move(file)).lone_expression();
}

}  // namespace hitbox::script::syntax
