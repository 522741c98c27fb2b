#include "views/braced/expressions.hpp"

#include <cmath>

#include "base/overloaded.hpp"
#include "script/datum.hpp"

namespace hitbox::views::braced {
namespace {

Phrase signed_value(Code& code, NodeId id, const syntax::Unary& unary) {
  if (unary.op == syntax::UnaryOperator::Not) return condition(code, unary.operand, false);
  if (unary.op == syntax::UnaryOperator::Invert || !code.type(id).is_number())
    code.refuse_unknown(id);
  return fill(unary.op == syntax::UnaryOperator::Negate ? "-@0" : "+@0",
              {present(code, unary.operand)})
      .binds(Binding::Sign);
}

}  // namespace

Phrase expression(Code& code, NodeId id) {
  if (code.is<syntax::Name, syntax::Attribute, syntax::Subscript>(id) || code.typing.field_use(id))
    return place(code, id).of(id);
  return match(
             code.module[id].form,
             [&](const syntax::BoolLiteral& n) { return fill(n.value ? "true" : "false"); },
             [&](const syntax::IntLiteral& n) {
               if (n.value > code.dialect.largest_int) code.refuse(id, code.pattern("too large"));
               return word(TokenKind::Number, std::to_string(n.value));
             },
             [&](const syntax::FloatLiteral& n) {
               return std::isinf(n.value) ? code.say("infinity")
                                          : word(TokenKind::Number, script::float_repr(n.value));
             },
             [&](const syntax::StringLiteral& n) {
               if (n.value.contains('\0')) code.refuse_unknown(id);
               return string_literal(n.value);
             },
             [&](const syntax::FormatString& n) { return format_string(code, n, false); },
             [&](const syntax::Call& n) { return call(code, id, n); },
             [&](const syntax::Unary& n) { return signed_value(code, id, n); },
             [&](const syntax::Binary& n) { return arithmetic(code, id, n.op, n.left, n.right); },
             [&](const syntax::Compare& n) { return comparison(code, id, n); },
             [&](const syntax::Logical&) {
               if (!code.type(id).is(Kind::Bool))
                 code.refuse(id, "gives one of its sides, not true or false");
               return condition(code, id);
             },
             [&](const syntax::Conditional& n) { return choice_of(code, n, code.type(id)); },
             [&]<typename T>(const T&) {
               using namespace syntax;
               if (!OneOf<T, NoneLiteral, List, Tuple, Set, Dict, Comprehension>)
                 code.refuse_unknown(id);
               return value(code, id, code.type(id), Fit::Exact);
             })
      .of(id);
}

Phrase present(Code& code, NodeId id) {
  const Type& type = code.type(id);
  const bool wrapped =
      code.dialect.has_optionals && type.is(Kind::Optional) && !type.present().is(Kind::Body);
  return wrapped ? fill("@0.value()", {expression(code, id)}).of(id) : expression(code, id);
}

Phrase number(Code& code, NodeId id) {
  const Type& type = code.type(id).present();
  if (code.dialect.is_strict && type.is(Kind::Bool))
    return fill("(@0 ? 1 : 0)", {present(code, id)}).of(id);
  return code.is_boxed(id) ? code.cast(type, present(code, id), id).of(id) : present(code, id);
}

Phrase operand(Code& code, NodeId id, Binding least) {
  if (code.dialect.is_strict && code.type(id).is(Kind::Bool)) return number(code, id);
  return present(code, id).within(keeps_brackets(code.module, id) ? Binding::Tight : least);
}

}  // namespace hitbox::views::braced
