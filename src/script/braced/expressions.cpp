#include <array>
#include <utility>

#include "base/words.hpp"
#include "script/braced/grammar.hpp"
#include "script/syntax/literals.hpp"

namespace hitbox::script::braced {
namespace {

/// From those that bind least.
constexpr auto precedence_levels = std::to_array<std::string_view>(
    {"??", "||", "&&", "|", "^", "&", "== != === !==", "< <= > >= instanceof in", "<< >> >>>",
     "+ -", "* / %", "**"});

/// -1 if it does not stand between two values.
int precedence_of(const syntax::Token& token) {
  if (!token.is(syntax::PieceKind::Symbol, syntax::PieceKind::Keyword)) return -1;
  for (int level = 0; const std::string_view spellings : precedence_levels) {
    if (has_word(spellings, token.text)) return level;
    ++level;
  }
  return -1;
}

syntax::BinaryOperator arithmetic_spelt(std::string_view text) {
  return syntax::binary_operator_spelt(text).value_or(syntax::BinaryOperator::ShiftRight);
}

std::optional<syntax::CompareOperator> comparison_spelt(std::string_view text) {
  for (unsigned index = 0; index <= std::to_underlying(syntax::CompareOperator::In); ++index) {
    const auto op = static_cast<syntax::CompareOperator>(index);
    if (text.size() <= 3 && spelling(op) == text.substr(0, 2)) return op;
  }
  return std::nullopt;
}

}  // namespace

syntax::NodeId Parser::expression() {
  const auto deeper = descend();
  if (at_arrow()) return arrow();
  const Position begin = here();
  const NodeId first = operators(0);
  if (accept("?")) {
    const NodeId then = expression();
    expect(":");
    return add(begin, syntax::Conditional{then, first, expression()});
  }
  const bool assigns =
      at("=", "+=", "-=", "*=", "/=", "%=", "**=", "&=", "|=", "^=", "<<=", ">>=", ">>>=");
  return assigns ? assignment(begin, first) : first;
}

syntax::NodeId Parser::assignment(Position begin, NodeId target) {
  if (peek(1).is("<", ">")) {
    advance();
    reject_expecting("a value");
  }
  check_target(target, at("=") && !is_java());
  const std::string_view sign = advance().text;
  syntax::NamedValue made{target, expression()};
  if (sign == ">>>=") {
    return add(begin, syntax::AugmentedAssign{syntax::BinaryOperator::ShiftRight, target,
                                              made.value, false, true});
  }
  if (sign != "=") made.op = arithmetic_spelt(sign.substr(0, sign.size() - 1));
  const auto* member = module_.get_if<syntax::Attribute>(target);
  name_function(made.value, member != nullptr ? member->name : module_.name_at(target));
  return add(begin, made);
}

syntax::NodeId Parser::operators(int least_precedence) {
  const Position begin = here();
  NodeId left = unary();
  for (int level = 0; (level = precedence_of(peek())) >= least_precedence;)
    left = combine(begin, left, level);
  return left;
}

syntax::NodeId Parser::combine(Position begin, NodeId left, int precedence) {
  if (is_java() && at("===", "!=="))
    fail(here(), "Java has no `{}`. Write `{}`.", peek().text, peek().text.substr(0, 2));
  if (is_java() && at("**")) fail(here(), "Java has no `**`. Write `Math.pow(a, b)`, or `a * a`.");
  if (is_java() && at("??")) reject_expecting("an operator");
  if (at("**") && module_.is<syntax::Unary>(left) && !module_[left].parenthesized)
    fail(begin, "A sign before `**` needs brackets. Write `(-a) ** b` or `-(a ** b)`.");
  const syntax::Token& sign = advance();
  const auto right = [&] {
    const auto deeper = descend();
    return operators(sign.is("**") ? precedence : precedence + 1);
  };
  if (sign.is("&&", "||")) {
    syntax::Logical made{sign.is("&&") ? syntax::LogicalOperator::And : syntax::LogicalOperator::Or,
                         {left, right()}};
    while (accept(sign.text)) made.operands.push_back(right());
    return add(begin, std::move(made));
  }
  if (sign.is("??")) return add(begin, syntax::Fallback{left, right()});
  if (sign.is("instanceof")) {
    const NodeId wanted = is_java() ? type() : right();
    if (is_java() && at(Kind::Name))
      fail(here(), "A name after `instanceof` and a type is not available here. Write a cast.");
    return add(begin, syntax::InstanceOf{left, wanted});
  }
  if (const auto op = comparison_spelt(sign.text))
    return add(begin, syntax::Compare{{*op}, {left, right()}, sign.text.size() == 3});
  return add(begin, syntax::Binary{arithmetic_spelt(sign.text), left, right(), sign.is(">>>")});
}

syntax::NodeId Parser::unary() {
  using enum syntax::UnaryOperator;
  const Position begin = here();
  const bool casts = is_java() && at_cast();
  if (!casts && !at("-", "+", "!", "~", "++", "--", "typeof")) {
    const NodeId value = postfix(begin, atom());
    if (!at("++", "--") || (starts_line() && !is_java())) return value;
    return increment(begin, value, advance(), true);
  }
  const auto deeper = descend();
  const syntax::Token& sign = advance();
  if (casts) {
    const NodeId hint = type();
    expect(")");
    return add(begin, syntax::Cast{hint, unary()});
  }
  if (sign.is("++", "--")) return increment(begin, unary(), sign, false);
  if (sign.is("typeof")) return add(begin, syntax::TypeOf{unary()});
  const auto op = sign.is("-") ? Negate : sign.is("+") ? Plus : sign.is("!") ? Not : Invert;
  return add(begin, syntax::Unary{op, unary()});
}

syntax::NodeId Parser::increment(Position begin, NodeId target, const syntax::Token& sign,
                                 bool gives_old) {
  check_target(target, false);
  return add(begin, syntax::NamedValue{target, add(sign.range, syntax::IntLiteral{1}),
                                       arithmetic_spelt(sign.text.substr(1)), gives_old});
}

syntax::NodeId Parser::postfix(Position begin, NodeId value, bool takes_calls) {
  for (;;) {
    const bool is_optional = !is_java() && accept("?.");
    if (accept("[")) {
      const NodeId index = expression();
      if (at(",", ":")) fail(here(), "Square brackets hold one index here, as in `rows[y][x]`.");
      expect("]");
      value = add(begin, syntax::Subscript{value, index, is_optional});
    } else if (takes_calls && accept("(")) {
      value = add(begin, syntax::Call{value, items(")"), is_optional});
    } else if (is_optional || accept(".")) {
      value = add(begin, syntax::Attribute{value, expect_member(), is_optional});
    } else {
      return value;
    }
  }
}

syntax::NodeId Parser::atom() {
  const Position begin = here();
  if (at(Kind::Number)) return number();
  if (at(Kind::String)) return peek().text.starts_with('`') ? template_string() : string();
  if (!is_java() && accept_word("undefined")) return add(begin, syntax::NoneLiteral{true});
  if (at(Kind::Name)) return name("a variable");
  if (at(Kind::Keyword)) return keyword_atom();
  if (accept("(")) {
    const NodeId value = expression();
    if (at(","))
      fail(here(), "{} has no tuples. Use an array for several values.", language_name());
    expect(")");
    module_.nodes[value].parenthesized = true;
    return value;
  }
  if (is_java()) reject_expecting("a value");
  if (accept("[")) return add(begin, syntax::List{items("]")});
  if (at("{")) return object_literal();
  if (at("/", "/=")) {
    fail(begin,
         "Regular expressions are not available here. Use `includes`, `split` or `replaceAll`. A "
         "comment starts with two slashes.");
  }
  reject_expecting("a value");
}

syntax::NodeId Parser::keyword_atom() {
  const syntax::Range range = peek().range;
  if (at("true", "false")) return add(range, syntax::BoolLiteral{advance().is("true")});
  if (accept("null")) return add(range, syntax::NoneLiteral{});
  if (accept("this")) return this_at(range);
  if (accept("new")) return is_java() ? java_new(range.begin) : javascript_new(range.begin);
  if (at("function")) return add(range.begin, syntax::FunctionValue{javascript_function(false)});
  if (accept("super")) {
    // The methods of a sketch are in no class that shows, yet they do extend one.
    if (method_.owner.empty() && is_java() && at("."))
      return add(range, syntax::Name{"SketchBase"});
    if (method_.owner.empty()) fail(range.begin, "`super` belongs in a method of a class.");
    if (!at("(", ".")) reject_expecting("`(` or `.`");
    const NodeId self = method_.is_static && is_java() ? no_node : this_at(range);
    return add(range, syntax::Super{self, add(range, syntax::Name{method_.owner})});
  }
  // Processing's conversions are called by the names of types.
  if (at("int", "float", "boolean", "char", "byte") && peek(1).is("("))
    return add(range, syntax::Name{std::string(advance().text)});
  if (at("class")) fail(here(), "Here a class cannot be a value. Write `class Name {` on its own.");
  if (at("switch")) fail(here(), "Here a `switch` cannot give a value. Assign one in each `case`.");
  if (at("delete")) fail(here(), "Here `delete` must be a statement of its own.");
  if (at("void") && !is_java()) fail(here(), "In JavaScript, a function starts with `function`.");
  reject_expecting("a value");
}

syntax::NodeId Parser::name(std::string_view of_what) {
  const Position begin = here();
  return add(begin, syntax::Name{expect_name(of_what)});
}

syntax::NodeId Parser::this_at(syntax::Range range) {
  method_.uses_this = true;
  return add(range, syntax::Name{"this"});
}

/// Up to and including the closing bracket.
syntax::NodeIds Parser::items(std::string_view closing) {
  NodeIds made;
  while (!at(closing)) {
    const Position begin = here();
    if (closing == "]" && at(",")) {
      made.push_back(no_node);
    } else if (!is_java() && accept("...")) {
      made.push_back(add(begin, syntax::Starred{expression()}));
    } else {
      made.push_back(closing == "}" ? initial_value() : expression());
    }
    if (!accept(",")) break;
  }
  expect(closing);
  return made;
}

/// What was read as a value becomes a target.
void Parser::check_target(NodeId target, bool may_unpack) {
  using namespace syntax;
  if (module_.name_at(target) == "this")
    fail(begin_of(target), "`this` cannot be given a value. Set a field, as in `this.x = 0`.");
  if (module_.is<Name, Attribute, Subscript>(target)) return;
  if (!may_unpack || !module_.is<List, ObjectLiteral>(target)) {
    fail(begin_of(target), module_.is<Logical, Compare, Binary, Unary, Call>(target) && at("=")
                               ? "This cannot be given a value. To compare, write `==`."
                               : "Only a variable, a field or an item can be given a value.");
  }
  const NodeIds parts = module_.children(target);
  for (NodeId part : parts) {
    if (const auto* member = module_.get_if<Property>(part)) part = member->value;
    if (const auto* rest = module_.get_if<Starred>(part)) {
      if (part != parts.back()) fail(begin_of(part), "What `...` gathers must come last.");
      part = rest->value;
    } else if (const auto* named = module_.get_if<NamedValue>(part); named && !named->op) {
      module_.nodes[part].form = Defaulted{named->target, named->value};
    }
    if (!module_.is<Defaulted>(part)) check_target(part, true);
  }
}

}  // namespace hitbox::script::braced
