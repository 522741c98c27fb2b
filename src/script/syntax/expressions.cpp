#include <set>
#include <utility>

#include "script/syntax/grammar.hpp"
#include "script/syntax/literals.hpp"

namespace hitbox::script::syntax {
namespace {

/// `**` is left out: it binds more tightly than a sign, and has a rule of its own.
std::optional<BinaryOperator> infix_operator(const Token& token) {
  const auto op = binary_operator_spelt(token.text);
  return op == BinaryOperator::Power ? std::nullopt : op;
}

}  // namespace

bool Parser::at_expression() const {
  return at(Token::Kind::Name, Token::Kind::Number, Token::Kind::String) ||
         at("(", "[", "{", "-", "+", "~", "*", "True", "False", "None", "not", "lambda", "yield");
}

void Parser::forbid_star(NodeId id) const {
  if (module_.is<Starred>(id)) {
    fail(begin_of(id), "`*` needs a value on each side to multiply. Add one, or remove the `*`.");
  }
}

NodeId Parser::expression_list() {
  const Position begin = here();
  NodeIds items{item()};
  if (!at(",")) {
    forbid_star(items.front());
    return items.front();
  }
  while (accept(",") && at_expression()) items.push_back(item());
  return add(begin, Tuple{std::move(items)});
}

/// The variables of a `for`, with the `in` after them.
NodeId Parser::target_list() {
  const Position begin = here();
  NodeIds items;
  bool several = false;
  do {
    items.push_back(at("*") ? item() : arithmetic());
    several = several || at(",");
  } while (accept(",") && !at("in"));
  const NodeId target = several ? add(begin, Tuple{std::move(items)}) : items.front();
  expect("in");
  check_target(target, true);
  return target;
}

NodeId Parser::item() {
  const Position begin = here();
  return accept("*") ? add(begin, Starred{arithmetic()}) : expression();
}

NodeId Parser::expression() {
  const auto descent = descend();
  const Position begin = here();
  if (at("yield")) return yield_expression();
  if (at(Token::Kind::Name) && peek(1).is(":=")) {
    const NodeId target = name("a variable");
    advance();
    return add(begin, NamedValue{target, expression()});
  }
  if (accept("lambda")) {
    NodeIds names = parameters(":");
    expect(":");
    return add(begin, Lambda{std::move(names), expression()});
  }
  const NodeId value = logical(LogicalOperator::Or);
  if (!accept("if")) return value;
  const NodeId condition = logical(LogicalOperator::Or);
  if (!accept("else"))
    reject("An `if` inside a line needs an `else`. Write `a if condition else b`.");
  return add(begin, Conditional{value, condition, expression()});
}

NodeId Parser::yield_expression() {
  const Position begin = advance().range.begin;
  if (!surroundings_.function)
    fail(begin, "This `yield` is outside any function. Indent it under its `def`.");
  if (accept("from")) return add(begin, Yield{expression(), true});
  return add(begin, Yield{at_expression() ? expression_list() : no_node});
}

NodeId Parser::name(std::string_view of_what) {
  const Position begin = here();
  return add(begin, Name{expect_name(of_what)});
}

NodeId Parser::logical(LogicalOperator op) {
  const Position begin = here();
  NodeIds operands;
  do {
    operands.push_back(op == LogicalOperator::Or ? logical(LogicalOperator::And) : negation());
  } while (accept(spelling(op)));
  return operands.size() == 1 ? operands.front() : add(begin, Logical{op, std::move(operands)});
}

NodeId Parser::negation() {
  const Position begin = here();
  if (!accept("not")) return comparison();
  const auto descent = descend();
  return add(begin, Unary{UnaryOperator::Not, negation()});
}

NodeId Parser::comparison() {
  const Position begin = here();
  Compare chain{.operands = {arithmetic()}};
  while (const auto op = accept_comparison()) {
    chain.ops.push_back(*op);
    chain.operands.push_back(arithmetic());
  }
  return chain.ops.empty() ? chain.operands.front() : add(begin, std::move(chain));
}

std::optional<CompareOperator> Parser::accept_comparison() {
  using enum CompareOperator;
  if (accept("is")) return accept("not") ? IsNot : Is;
  if (at("not") && peek(1).is("in")) {
    advance();
    advance();
    return NotIn;
  }
  for (const CompareOperator op : {Less, LessEqual, Greater, GreaterEqual, Equal, NotEqual, In}) {
    if (accept(spelling(op))) return op;
  }
  return std::nullopt;
}

/// By precedence climbing: an operator's right side takes in only those that bind more tightly.
NodeId Parser::arithmetic(int least_precedence) {
  const Position begin = here();
  NodeId left = factor();
  for (auto op = infix_operator(peek()); op && precedence(*op) >= least_precedence;
       op = infix_operator(peek())) {
    advance();
    left = add(begin, Binary{*op, left, arithmetic(precedence(*op) + 1)});
  }
  return left;
}

NodeId Parser::factor() {
  const auto descent = descend();
  const Position begin = here();
  for (const auto op : {UnaryOperator::Negate, UnaryOperator::Plus, UnaryOperator::Invert}) {
    if (accept(spelling(op))) return add(begin, Unary{op, factor()});
  }
  const NodeId base = postfix();
  return accept("**") ? add(begin, Binary{BinaryOperator::Power, base, factor()}) : base;
}

NodeId Parser::postfix() {
  const Position begin = here();
  NodeId value = atom();
  while (true) {
    if (accept(".")) {
      value = add(begin, Attribute{value, expect_name("a field")});
    } else if (accept("(")) {
      value = add(begin, Call{value, arguments()});
    } else if (accept("[")) {
      const NodeId chosen = index();
      expect("]");
      value = add(begin, Subscript{value, chosen});
    } else {
      return value;
    }
  }
}

NodeId Parser::atom() {
  const Position begin = here();
  if (at(Token::Kind::Name)) return add(begin, Name{std::string(advance().text)});
  if (at(Token::Kind::String)) return strings();
  if (at(Token::Kind::Number)) {
    auto number = read_number(advance().text);
    if (!number) fail(begin, std::move(number.error()));
    return add(begin, std::move(*number));
  }
  if (at("True", "False")) return add(begin, BoolLiteral{advance().is("True")});
  if (accept("None")) return add(begin, NoneLiteral{});
  if (at("(")) return in_round_brackets();
  if (at("[")) return in_square_brackets();
  if (at("{")) return in_braces();
  if (at("..."))
    reject("`...` stands for code that is still to be written. Replace it with a value.");
  if (at("not"))
    reject("`not` cannot follow an operator. Put brackets round it and what it denies.");
  if (at(Token::Kind::LineEnd)) {
    reject(
        "This line ends too soon. Finish it, or put brackets round the whole expression to carry "
        "it on to the next line.");
  }
  reject_expecting("a value");
}

NodeIds Parser::items_after(NodeId first, std::string_view closing) {
  NodeIds items{first};
  while (accept(",") && !at(closing)) items.push_back(item());
  expect(closing);
  return items;
}

/// Adds the clauses to one that has its element, and takes any bracket that is its own.
NodeId Parser::comprehension(Position begin, Comprehension loops, std::string_view closing) {
  forbid_star(loops.element);
  while (at("for")) {
    const Position clause_begin = advance().range.begin;
    ForClause clause{.target = target_list(), .iterable = logical(LogicalOperator::Or)};
    while (accept("if")) clause.conditions.push_back(logical(LogicalOperator::Or));
    loops.clauses.push_back(add(clause_begin, std::move(clause)));
  }
  if (loops.clauses.size() > nesting_limit)
    fail(begin_of(loops.clauses.back()), "Loops nest more than {} deep here. Use fewer.",
         nesting_limit);
  if (!closing.empty()) expect(closing);
  return add(begin, std::move(loops));
}

NodeId Parser::in_round_brackets() {
  const Position begin = advance().range.begin;
  NodeId inner = no_node;
  if (at(")")) {
    inner = add({begin, peek().range.end}, Tuple{});
  } else {
    const Position inner_begin = here();
    inner = item();
    if (at("for")) {
      inner = comprehension(inner_begin, {Comprehension::Kind::Generator, inner});
    } else if (at(",")) {
      NodeIds items{inner};
      while (accept(",") && !at(")")) items.push_back(item());
      inner = add(inner_begin, Tuple{std::move(items)});
    }
  }
  forbid_star(inner);
  expect(")");
  module_.nodes[inner].parenthesized = true;
  return inner;
}

NodeId Parser::in_square_brackets() {
  const Position begin = advance().range.begin;
  if (accept("]")) return add(begin, List{});
  const NodeId first = item();
  if (!at("for")) return add(begin, List{items_after(first, "]")});
  return comprehension(begin, {Comprehension::Kind::List, first}, "]");
}

NodeId Parser::in_braces() {
  const Position begin = advance().range.begin;
  if (accept("}")) return add(begin, Dict{});
  if (accept("**")) return dict_after(begin, {{no_node}, {arithmetic()}});
  const NodeId first = item();
  const NodeId value = accept(":") ? expression() : no_node;
  if (at("for")) {
    const auto kind = value == no_node ? Comprehension::Kind::Set : Comprehension::Kind::Dict;
    return comprehension(begin, {kind, first, value}, "}");
  }
  if (value == no_node) return add(begin, Set{items_after(first, "}")});
  forbid_star(first);
  return dict_after(begin, {{first}, {value}});
}

/// Adds the rest of the entries to a dict that has its first.
NodeId Parser::dict_after(Position begin, Dict dict) {
  while (accept(",") && !at("}")) {
    const bool spreads = accept("**");
    dict.keys.push_back(spreads ? no_node : expression());
    if (!spreads) expect(":");
    dict.values.push_back(spreads ? arithmetic() : expression());
  }
  expect("}");
  return add(begin, std::move(dict));
}

NodeIds Parser::arguments() {
  NodeIds given;
  std::set<std::string> names;
  while (!at(")")) {
    const NodeId next = argument();
    if (const auto* keyword = module_.get_if<Keyword>(next)) {
      if (!names.insert(keyword->name).second && !keyword->name.empty()) {
        fail(begin_of(next), "`{}` is given twice. Remove one.", keyword->name);
      }
    } else if (!names.empty()) {
      fail(begin_of(next), "Arguments with names come last. Move this one forward, or name it.");
    }
    const auto* loop = module_.get_if<Comprehension>(next);
    if (loop != nullptr && loop->kind == Comprehension::Kind::Generator &&
        !module_[next].parenthesized && (!given.empty() || at(","))) {
      fail(begin_of(next),
           "Beside other arguments, this loop needs brackets of its own. Add them.");
    }
    given.push_back(next);
    if (!accept(",")) break;
  }
  expect(")");
  return given;
}

NodeId Parser::argument() {
  const Position begin = here();
  if (accept("**")) return add(begin, Keyword{"", expression()});
  if (at(Token::Kind::Name) && peek(1).is("=")) {
    std::string name(advance().text);
    advance();
    return add(begin, Keyword{std::move(name), expression()});
  }
  const NodeId value = item();
  return at("for") ? comprehension(begin, {Comprehension::Kind::Generator, value}) : value;
}

NodeId Parser::index() {
  const Position begin = here();
  Slice slice{.start = at(":") ? no_node : expression()};
  if (accept(":")) {
    if (at_expression()) slice.stop = expression();
    if (accept(":") && at_expression()) slice.step = expression();
    return add(begin, slice);
  }
  if (!at(",")) return slice.start;
  NodeIds items{slice.start};
  // The dots of the hint `tuple[int, ...]` become a name that nothing can define.
  while (accept(",") && !at("]")) {
    const Position item_begin = here();
    items.push_back(accept("...") ? add(item_begin, Name{"..."}) : expression());
  }
  return add(begin, Tuple{std::move(items)});
}

}  // namespace hitbox::script::syntax
