#include <algorithm>
#include <utility>

#include "script/syntax/grammar.hpp"

// Statements that handle errors and cases: `raise`, `try`, `with` and `match`.

namespace hitbox::script::syntax {

NodeId Parser::raise_statement() {
  const Position begin = advance().range.begin;
  if (!at_expression()) return add(begin, Raise{});
  return add(begin, Raise{expression(), accept("from") ? expression() : no_node});
}

NodeId Parser::try_statement() {
  const Token& heading = advance();
  Try made{block(heading, surroundings_)};
  while (at("except")) {
    if (!made.handlers.empty() && module_.get<Handler>(made.handlers.back()).kind == no_node)
      fail(here(), "The `except:` above catches everything. Put it last.");
    made.handlers.push_back(handler());
  }
  if (!made.handlers.empty() && at("else")) made.otherwise = branch();
  if (at("finally")) made.finally = branch();
  if (made.handlers.empty() && made.finally == no_node) {
    if (at(Token::Kind::Fault)) fail(here(), lexed_.fault);
    fail(heading.range.begin, "This `try` needs an `except` or a `finally`, lined up under it.");
  }
  return add(heading.range.begin, std::move(made));
}

NodeId Parser::handler() {
  const Token& heading = advance();
  Handler made{at_expression() ? expression_list() : no_node};
  if (made.kind != no_node && accept("as")) made.target = name("a variable");
  made.body = block(heading, surroundings_);
  return add(heading.range.begin, std::move(made));
}

NodeId Parser::with_statement() {
  const Token& heading = advance();
  With made;
  do {
    const Position begin = here();
    const WithItem item{expression(), accept("as") ? arithmetic() : no_node};
    if (item.target != no_node) check_target(item.target, true);
    made.items.push_back(add(begin, item));
  } while (accept(","));
  if (made.items.size() > nesting_limit)
    fail(heading.range.begin, "A `with` can hold at most {} things.", nesting_limit);
  made.body = block(heading, surroundings_);
  return add(heading.range.begin, std::move(made));
}

/// `match` is a name too, but no other line that starts with a name ends with a colon.
bool Parser::at_match() const {
  if (!at(Token::Kind::Name) || peek().text != "match") return false;
  std::size_t last = 0;
  while (peek(last + 1).kind < Token::Kind::LineEnd) ++last;
  return last > 1 && peek(last).is(":");
}

NodeId Parser::match_statement() {
  const Position begin = advance().range.begin;
  Match made{expression_list()};
  expect(":");
  accept(Token::Kind::LineEnd);
  if (!accept(Token::Kind::Indent)) reject_expecting("an indented `case`");
  while (!accept(Token::Kind::Dedent)) made.cases.push_back(case_clause());
  return add(begin, std::move(made));
}

NodeId Parser::case_clause() {
  if (peek().text != "case") reject_expecting("`case`");
  const Token& heading = advance();
  const Position begin = here();
  NodeIds parts;
  bool several = false;
  do {
    parts.push_back(at("*") ? item() : arithmetic());
    several = several || at(",");
  } while (accept(",") && !at(":", "if"));
  Case made{several ? add(begin, Tuple{std::move(parts)}) : parts.front()};
  check_pattern(made.pattern);
  if (at("as")) fail(here(), "`as` in a pattern is not available here. Use the matched value.");
  if (accept("if")) made.guard = expression();
  made.body = block(heading, surroundings_);
  return add(heading.range.begin, std::move(made));
}

void Parser::check_pattern(NodeId pattern) const {
  const NodeId negated = module_.operand_of(pattern, UnaryOperator::Negate);
  if (module_.is<IntLiteral, FloatLiteral>(negated) ||
      module_.is<NoneLiteral, BoolLiteral, IntLiteral, FloatLiteral, StringLiteral, Name,
                 Attribute>(pattern)) {
    return;
  }
  const auto* choice = module_.get_if<Binary>(pattern);
  const auto* call = module_.get_if<Call>(pattern);
  const auto is_named = [&](NodeId id) {
    return module_.is<Keyword>(id) && !module_.get<Keyword>(id).name.empty();
  };
  const auto is_starred = [&](NodeId id) { return module_.is<Starred>(id); };
  if (const NodeIds* items = module_.written_items(pattern);
      items != nullptr && std::ranges::count_if(*items, is_starred) <= 1) {
    for (const NodeId id : *items)
      check_pattern(is_starred(id) ? module_.get<Starred>(id).value : id);
  } else if (choice != nullptr && choice->op == BinaryOperator::BitOr) {
    check_pattern(choice->left);
    check_pattern(choice->right);
  } else if (call != nullptr && std::ranges::all_of(call->arguments, is_named)) {
    for (const NodeId id : call->arguments) check_pattern(module_.get<Keyword>(id).value);
  } else {
    fail(begin_of(pattern), "This kind of pattern is not available here. Write `case _ if ...:`.");
  }
}

}  // namespace hitbox::script::syntax
