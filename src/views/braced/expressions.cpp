#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include <fmt/format.h>

#include "base/overloaded.hpp"
#include "views/braced/translator.hpp"

namespace hitbox::views {
namespace {

using syntax::BinaryOperator;
using syntax::CompareOperator;

Phrase float_literal(double number) {
  std::string digits = fmt::format("{}", number);
  if (digits.find_first_of(".e") == std::string::npos) digits += ".0";
  return word(TokenKind::Number, digits);
}

bool is_countable(const Type& type) {
  return type.present().is_number() || type.is(Type::Kind::Bool);
}

/// Text between backticks, where `${` would start a field.
std::string template_text(std::string_view text) {
  std::string spelt;
  for (const char byte : escaped(text, '`')) spelt += byte == '$' ? "\\$" : std::string(1, byte);
  return spelt;
}

}  // namespace

Phrase Translator::expression(NodeId id) {
  if (typing_.field_use(id)) return field(id).of(id);
  const auto literal = [&] { return value(id, typing_.of(id), Fit::Exact); };
  const Overloaded cases{
      [&](const syntax::BoolLiteral& n) { return fill(n.value ? "true" : "false"); },
      [&](const syntax::IntLiteral& n) {
        if (n.value > (cpp_ ? std::numeric_limits<int>::max() : std::int64_t{1} << 53)) {
          refuse(id,
                 pick("is too large for JavaScript to hold exactly", "is too large for an int"));
        }
        return word(TokenKind::Number, std::to_string(n.value));
      },
      [&](const syntax::FloatLiteral& n) {
        return std::isinf(n.value) ? fill(pick("Infinity", "infinity")) : float_literal(n.value);
      },
      [&](const syntax::StringLiteral& n) {
        if (n.value.contains('\0')) refuse_unknown(id);
        return string_literal(n.value);
      },
      [&](const syntax::FormatString& n) { return format_string(n, false); },
      [&](const syntax::Name&) { return name(id); },
      [&](const syntax::Attribute&) { return name(id); },
      [&](const syntax::Subscript& n) { return subscript(id, n); },
      [&](const syntax::Call& n) { return call(id, n); },
      [&](const syntax::Unary& n) { return sign(id, n); },
      [&](const syntax::Binary& n) { return arithmetic(id, n.op, n.left, n.right); },
      [&](const syntax::Compare& n) { return comparison(id, n); },
      [&](const syntax::Logical& n) {
        if (!typing_.of(id).is(Kind::Bool)) refuse(id, "gives one of its sides, not true or false");
        return logical(n);
      },
      [&](const syntax::Conditional& n) { return choice(n, typing_.of(id)); },
      [&](const syntax::NoneLiteral&) { return literal(); },
      [&](const syntax::List&) { return literal(); },
      [&](const syntax::Tuple&) { return literal(); },
      [&](const syntax::Set&) { return literal(); },
      [&](const syntax::Dict&) { return literal(); },
      [&](const syntax::Comprehension&) { return literal(); },
      [&](const auto&) -> Phrase { refuse_unknown(id); },
  };
  return std::visit(cases, module_[id].form).of(id);
}

Phrase Translator::operand(NodeId id, Binding least) {
  return present(id).within(keeps_brackets(module_, id) ? Binding::Tight : least);
}

Phrase Translator::name(NodeId id) {
  const Variable* variable = scopes_.variable(id);
  if (variable == nullptr) {
    const Routine* constant = find_routine(scopes_.library_name(id), {});
    if (constant != nullptr) return fill(pick(constant->javascript, constant->cpp));
    const auto* asked = module_.get_if<syntax::Attribute>(id);
    if (asked != nullptr && typing_.of(asked->object).present().shape == "Body") {
      refuse(id, "needs a known shape. A type hint, such as `: Box`, would give it one");
    }
    refuse_unknown(id);
  }
  if (scopes_.is_self(id)) refuse_unknown(id);
  if (cpp_ && variable->scope == no_node && !globals_declared_.contains(variable)) {
    refuse(id, "is set further down. C++ needs it above its first use");
  }
  if (!module_.is<syntax::Class>(variable->scope)) return identifier(variable->name);
  return fill(pick("this.$0", "this->$0"), {identifier(variable->name, TokenKind::Field)});
}

Phrase Translator::member(NodeId body, Phrase name) {
  return fill(!cpp_ || is_reference(body) ? "@0.$1" : "@0->$1",
              {expression(body), std::move(name)});
}

Phrase Translator::field(NodeId id) {
  const auto [body, found] = *typing_.field_use(id);
  const Phrase name = word(TokenKind::Field, std::string(found.name));
  return member(body, cpp_ && found.derived ? fill("$0()", {name}) : name);
}

Phrase Translator::subscript(NodeId id, const syntax::Subscript& item) {
  const Type& holder = typing_.of(item.object).present();
  check_order(id, {item.object, item.index});
  if (module_.is<syntax::Slice>(item.index)) {
    if (!holder.is(Kind::List) || !module_.children(item.index).empty()) refuse_unknown(id);
    return fill(pick("[...$0]", "std::vector($0)"), {present(item.object)});
  }
  if (holder.is(Kind::List)) return list_item(item);
  if (holder.is(Kind::Dict)) {
    return fill(pick("@0.get($1)", "@0.at($1)"),
                {present(item.object), key(item.index, holder.parts.front())});
  }
  const auto place = whole_literal(module_, item.index);
  const auto size = std::ssize(holder.parts);
  if (!holder.is(Kind::Tuple) || !place || *place < -size || *place >= size) refuse_unknown(id);
  const auto number = (*place + size) % size;
  const auto pattern = size != 2 ? "std::get<$1>($0)" : number == 0 ? "@0.first" : "@0.second";
  return fill(pick("@0[$1]", pattern),
              {present(item.object), word(TokenKind::Number, std::to_string(number))});
}

Phrase Translator::list_item(const syntax::Subscript& item) {
  const Phrases parts{present(item.object), index(item.index)};
  if (never_negative(item.index)) return fill("@0[$1]", parts);
  const auto literal = whole_literal(module_, item.index);
  if (!literal) note_wrapping();
  return fill(pick("@0.at($1)", literal == -1 ? "@0.back()" : "item_at($0, $1)"), parts);
}

Phrase Translator::index(NodeId id) {
  if (!typing_.of(id).present().is_number()) refuse_unknown(id);
  return cpp_ && typing_.of(id).present().is(Kind::Float) ? fill("int($0)", {present(id)}).of(id)
                                                          : present(id);
}

void Translator::note_wrapping() {
  note(std::string(pick(
      "In Python a negative index counts back from the end. In JavaScript, plain [i] would "
      "give undefined, so this view uses at() to do as Python does.",
      "In Python a negative index counts back from the end. In C++, plain [i] would reach "
      "outside the vector and could crash, so this view uses item_at() to do as Python does.")));
}

Phrase Translator::sign(NodeId id, const syntax::Unary& unary) {
  if (unary.op == syntax::UnaryOperator::Not) return denial(unary.operand);
  if (unary.op == syntax::UnaryOperator::Invert || !typing_.of(id).is_number()) refuse_unknown(id);
  return fill(unary.op == syntax::UnaryOperator::Negate ? "-@0" : "+@0", {present(unary.operand)})
      .binds(Binding::Sign);
}

Phrase Translator::plain_infix(NodeId left, std::string_view symbol, NodeId right,
                               Binding binding) {
  return infix(module_, operand(left, binding), symbol, operand(right, tighter_than(binding)),
               {left, right})
      .binds(binding);
}

Phrase Translator::arithmetic(NodeId id, BinaryOperator op, NodeId left, NodeId right) {
  check_order(id, {left, right});
  if (!is_countable(typing_.of(left)) || !is_countable(typing_.of(right))) {
    if (op == BinaryOperator::Add) return joining(id, left, right);
    const auto* single = module_.get_if<syntax::List>(left);
    if (op != BinaryOperator::Multiply || single == nullptr || single->items.size() != 1 ||
        !typing_.of(single->items.front()).is_scalar() || !never_negative(right)) {
      refuse_unknown(id);
    }
    return fill(pick("Array($1).fill($2)", "$0($1, $2)"),
                {cpp_ ? type_name(typing_.of(left), id) : Phrase{}, index(right),
                 expression(single->items.front())});
  }
  switch (op) {
    case BinaryOperator::Add:
    case BinaryOperator::Subtract:
    case BinaryOperator::Multiply: return plain_infix(left, spelling(op), right, binding_of(op));
    case BinaryOperator::Divide:
    case BinaryOperator::FloorDivide:
    case BinaryOperator::Modulo: return division(op, left, right);
    case BinaryOperator::Power: return power(id, left, right);
    default: refuse_unknown(id);
  }
}

Phrase Translator::division(BinaryOperator op, NodeId left, NodeId right) {
  const bool whole = cpp_ && !typing_.of(left).present().is(Kind::Float) &&
                     !typing_.of(right).present().is(Kind::Float);
  if (op == BinaryOperator::Divide) {
    if (!whole) return plain_infix(left, "/", right, Binding::Product);
    const auto side = [&](NodeId id, bool as_float, Binding least) {
      return as_float ? value(id, {Kind::Float}, Fit::Exact).within(least) : operand(id, least);
    };
    const bool literal = whole_literal(module_, right).has_value();
    return infix(module_, side(left, !literal, Binding::Product), "/",
                 side(right, literal, Binding::Sign), {left, right})
        .binds(Binding::Product);
  }
  const bool plain = never_negative(left) && never_negative(right);
  if (op == BinaryOperator::Modulo) {
    if (plain && (whole || !cpp_)) return plain_infix(left, "%", right, Binding::Product);
    return fill("floor_mod($0, $1)", {present(left), present(right)});
  }
  if (whole && plain) return plain_infix(left, "/", right, Binding::Product);
  // 1 // 0.1 is 9, though 1 / 0.1 rounds to 10.
  if (whole || module_.is<syntax::FloatLiteral>(right))
    return fill("floor_div($0, $1)", {present(left), present(right)});
  return fill(pick("Math.floor($0)", "std::floor($0)"),
              {plain_infix(left, "/", right, Binding::Product)});
}

Phrase Translator::power(NodeId id, NodeId base, NodeId exponent) {
  if (!cpp_) {
    return infix(module_, operand(base, Binding::Tight), "**", operand(exponent, Binding::Sign),
                 {base, exponent})
        .binds(Binding::Power);
  }
  const bool simple = module_.is<syntax::Name>(base) || typing_.field_use(base);
  if (simple && whole_literal(module_, exponent) == 2 && !effects_.has_effects(base)) {
    return fill("@0 * @0", {present(base)}).binds(Binding::Product);
  }
  const NodeId result = module_.is<syntax::Binary>(id) ? id : base;
  return fill(typing_.of(result).is(Kind::Int) ? "int(std::pow($0, $1))" : "std::pow($0, $1)",
              {present(base), present(exponent)});
}

Phrase Translator::joining(NodeId id, NodeId left, NodeId right) {
  const Type both = joined(typing_.of(left), typing_.of(right)).present();
  if (both.is(Kind::List)) {
    return fill(pick("@0.concat($1)", "joined($0, $1)"),
                {value(left, both, Fit::Exact), value(right, both, Fit::Exact)});
  }
  if (!both.is(Kind::Text) || typing_.of(left).holds({}) || typing_.of(right).holds({}))
    refuse_unknown(id);
  const auto is_bare = [&](NodeId part) {
    return module_.is<syntax::StringLiteral>(part) || module_.is<syntax::Conditional>(part);
  };
  if (!is_bare(left) || !is_bare(right)) return plain_infix(left, "+", right, Binding::Sum);
  return fill("@0 + @1", {value(left, both, Fit::Exact), present(right)}).binds(Binding::Sum);
}

Phrase Translator::logical(const syntax::Logical& chain) {
  const Binding binding = binding_of(chain.op);
  const auto side = [&](NodeId id) {
    // Compilers ask for brackets round && inside ||, and they help a reader too.
    const bool bracketed = keeps_brackets(module_, id) || module_.is<syntax::Logical>(id);
    return condition(id).within(bracketed ? Binding::Tight : Binding::And);
  };
  const NodeIds& ids = chain.operands;
  Phrase all = side(ids.front());
  for (std::size_t i = 1; i < ids.size(); ++i) {
    all = infix(module_, std::move(all), binding == Binding::And ? "&&" : "||", side(ids[i]),
                {ids[i - 1], ids[i]});
  }
  return std::move(all).binds(binding);
}

Phrase Translator::comparison(NodeId id, const syntax::Compare& chain) {
  check_order(id, chain.operands);
  Phrase all = link(chain.ops.front(), chain.operands[0], chain.operands[1]);
  for (std::size_t i = 1; i < chain.ops.size(); ++i) {
    const NodeId middle = chain.operands[i];
    bool nested = false;
    syntax::walk(module_, middle,
                 [&](NodeId part) { nested = nested || module_.is<syntax::Compare>(part); });
    if (nested || effects_.has_effects(middle)) refuse(middle, "would have to be worked out twice");
    all = fill("$0 && $1", {all, link(chain.ops[i], middle, chain.operands[i + 1])})
              .binds(Binding::And);
  }
  return all;
}

Phrase Translator::link(CompareOperator op, NodeId left, NodeId right) {
  using enum CompareOperator;
  const NodeId whole = module_[left].parent;
  if (op == In || op == NotIn) {
    const Phrase found = routine_call(whole, typing_.library_call("in", {right, left}));
    return op == In ? found : fill("!@0", {found}).binds(Binding::Sign);
  }
  if (op == Is || op == IsNot) {
    const Type& type = typing_.of(right).present();
    if (!type.is(Kind::None) && !type.is(Kind::Body) && !type.is(Kind::Bool)) refuse_unknown(whole);
  }
  if (op >= Equal) return equality(op == Equal || op == Is, left, right);
  if (!is_countable(typing_.of(left)) || !is_countable(typing_.of(right))) refuse_unknown(whole);
  return infix(module_, operand(left, Binding::Sum), spelling(op), operand(right, Binding::Sum),
               {left, right})
      .binds(Binding::Comparison);
}

Phrase Translator::equality(bool equal, NodeId left, NodeId right) {
  const NodeId whole = module_[left].parent;
  const Type both = joined(typing_.of(left), typing_.of(right));
  const Type& inner = both.present();
  if (typing_.of(left).is(Kind::Unknown) || typing_.of(right).is(Kind::Unknown) ||
      inner.is(Kind::Dict) || inner.is(Kind::Set)) {
    refuse_unknown(whole);
  }
  if (both.holds({Kind::Mixed})) refuse(whole, "compares different types of value");
  const bool with_none = module_.is<syntax::NoneLiteral>(right);
  if (!cpp_ && !with_none && (inner.is(Kind::List) || inner.is(Kind::Tuple))) {
    return fill(equal ? "same($0, $1)" : "!same($0, $1)", {expression(left), expression(right)})
        .binds(Binding::Sign);
  }
  const auto is_bare = [&](NodeId id) {
    return module_.is<syntax::StringLiteral>(id) || module_.is<syntax::Conditional>(id);
  };
  const auto side = [&](NodeId id) {
    const bool as_it_is = id == right && with_none;
    const bool exact =
        !as_it_is && (!inner.is_scalar() || (with_none && !typing_.of(id).is(Kind::Optional)) ||
                      (inner.is(Kind::Text) && id == left && is_bare(left) && is_bare(right)));
    const Type& wanted = as_it_is || exact ? both : typing_.of(id);
    return value(id, wanted, exact ? Fit::Exact : Fit::Initializer)
        .within(keeps_brackets(module_, id) ? Binding::Tight : Binding::Sum);
  };
  return infix(module_, side(left), equal ? pick("===", "==") : pick("!==", "!="), side(right),
               {left, right})
      .binds(Binding::Comparison);
}

/// What is printed need only look alike, but text that is kept must be the very same.
Phrase Translator::format_string(const syntax::FormatString& text, bool printed) {
  Phrase all = cpp_ ? Phrase{} : word(TokenKind::String, "`");
  for (const NodeId part : text.parts) {
    if (cpp_ && !all.empty()) all += fill(printed ? " << " : " + ");
    if (const auto* literal = module_.get_if<syntax::StringLiteral>(part)) {
      all += cpp_ ? expression(part) : word(TokenKind::String, template_text(literal->value));
      continue;
    }
    const auto& field = module_.get<syntax::FormatField>(part);
    const Type& type = typing_.of(field.value);
    if (field.spec != no_node || field.conversion != 0 ||
        !(printed ? type.is_scalar() : type.is(Kind::Int) || type.is(Kind::Text))) {
      refuse(part, "would be written differently. Only whole numbers and text come out the same");
    }
    if (cpp_) {
      all += !printed && type.is(Kind::Int)
                 ? fill("std::to_string($0)", {expression(field.value)})
                 : value(field.value, type, Fit::Exact).within(Binding::Tight);
    } else {
      all += fill("$0$1}", {word(TokenKind::Punctuation, "${"), expression(field.value)});
    }
  }
  if (!cpp_) return std::move(all += word(TokenKind::String, "`"));
  const bool has_field = std::ranges::any_of(
      text.parts, [&](NodeId id) { return module_.is<syntax::FormatField>(id); });
  return has_field ? std::move(all).binds(Binding::Sum) : fill("std::string($0)", {all});
}

/// C++ may work out the operands of one operator or call in any order.
void Translator::check_order(NodeId id, const NodeIds& operands) const {
  const auto acts = [&](NodeId part) { return effects_.has_effects(part); };
  const auto observes = [&](NodeId part) {
    const Variable* variable = scopes_.variable(part);
    return variable != nullptr
               ? !module_.is<syntax::Function>(variable->scope) && variable->writes.size() > 1
               : !module_.children(part).empty();
  };
  if (cpp_ && std::ranges::count_if(operands, observes) > 1 &&
      std::ranges::any_of(operands, acts)) {
    refuse(id, "depends on the order of its parts, which C++ does not fix");
  }
}

}  // namespace hitbox::views
