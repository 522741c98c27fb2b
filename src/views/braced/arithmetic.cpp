#include "views/braced/expressions.hpp"

namespace hitbox::views::braced {
namespace {

using syntax::BinaryOperator;

Phrase plain_infix(Code& code, NodeId left, std::string_view symbol, NodeId right,
                   Binding binding) {
  return infix(code.module, operand(code, left, binding), symbol,
               operand(code, right, tighter_than(binding)), {left, right})
      .binds(binding);
}

Phrase division(Code& code, BinaryOperator op, NodeId left, NodeId right) {
  const bool whole = code.dialect.has_types && !code.type(left).present().is(Kind::Float) &&
                     !code.type(right).present().is(Kind::Float);
  if (op == BinaryOperator::Divide) {
    if (!whole) return plain_infix(code, left, "/", right, Binding::Product);
    const auto side = [&](NodeId id, bool as_float, Binding least) {
      return as_float ? value(code, id, {Kind::Float}, Fit::Exact).within(least)
                      : operand(code, id, least);
    };
    const bool literal = whole_literal(code.module, right).has_value();
    return infix(code.module, side(left, !literal, Binding::Product), "/",
                 side(right, literal, Binding::Sign), {left, right})
        .binds(Binding::Product);
  }
  const bool plain = code.is_never_negative(left) && code.is_never_negative(right);
  const auto both = [&] { return Phrases{number(code, left), number(code, right)}; };
  if (op == BinaryOperator::Modulo) {
    if (plain && (whole || !code.dialect.has_types))
      return plain_infix(code, left, "%", right, Binding::Product);
    return whole ? code.say("whole remainder", both()) : fill("floor_mod($0, $1)", both());
  }
  if (whole && plain) return plain_infix(code, left, "/", right, Binding::Product);
  if (whole) return code.say("whole quotient", both());
  // 1 // 0.1 is 9, though 1 / 0.1 rounds to 10.
  if (code.is<syntax::FloatLiteral>(right)) return fill("floor_div($0, $1)", both());
  return code.say("floor", {plain_infix(code, left, "/", right, Binding::Product)});
}

Phrase power_of(Code& code, NodeId id, NodeId base, NodeId exponent) {
  if (!code.dialect.has_types) {
    return infix(code.module, operand(code, base, Binding::Tight), "**",
                 operand(code, exponent, Binding::Sign), {base, exponent})
        .binds(Binding::Power);
  }
  const bool simple = code.is<syntax::Name>(base) || code.typing.field_use(base);
  if (simple && whole_literal(code.module, exponent) == 2 && !code.effects.has_effects(base)) {
    return fill("@0 * @0", {present(code, base)}).binds(Binding::Product);
  }
  const NodeId result = code.is<syntax::Binary>(id) ? id : base;
  const Phrase power = code.say("power", {number(code, base), number(code, exponent)});
  return code.type(result).is(Kind::Int) ? code.cast({Kind::Int}, power, result) : power;
}

Phrase joining(Code& code, NodeId id, NodeId left, NodeId right) {
  const Type both = joined(code.type(left), code.type(right)).present();
  if (both.is(Kind::List)) {
    return code.say("joined lists",
                    {value(code, left, both, Fit::Exact), value(code, right, both, Fit::Exact)});
  }
  if (!both.is(Kind::Text) || code.type(left).holds({}) || code.type(right).holds({}))
    code.refuse_unknown(id);

  if (!is_bare_text(code, left) || !is_bare_text(code, right))
    return plain_infix(code, left, "+", right, Binding::Sum);
  return fill("@0 + @1", {value(code, left, both, Fit::Exact), present(code, right)})
      .binds(Binding::Sum);
}

}  // namespace

Phrase arithmetic(Code& code, NodeId id, BinaryOperator op, NodeId left, NodeId right) {
  code.check_order(id, {left, right});
  if (!code.type(left).is_countable() || !code.type(right).is_countable()) {
    if (op == BinaryOperator::Add) return joining(code, id, left, right);
    const auto* single = code.module.get_if<syntax::List>(left);
    if (op != BinaryOperator::Multiply || single == nullptr || single->items.size() != 1 ||
        !code.type(single->items.front()).is_scalar() || !code.is_never_negative(right)) {
      code.refuse_unknown(id);
    }
    return code.say("list of type, count, item",
                    {code.type_name(code.type(left), id), index(code, right),
                     value(code, single->items.front(), code.type(single->items.front()))});
  }
  switch (op) {
    case BinaryOperator::Add:
    case BinaryOperator::Subtract:
    case BinaryOperator::Multiply:
      return plain_infix(code, left, spelling(op), right, binding_of(op));
    case BinaryOperator::Divide:
    case BinaryOperator::FloorDivide:
    case BinaryOperator::Modulo: return division(code, op, left, right);
    case BinaryOperator::Power: return power_of(code, id, left, right);
    default: code.refuse_unknown(id);
  }
}

}  // namespace hitbox::views::braced
