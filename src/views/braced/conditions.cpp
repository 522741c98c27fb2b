
#include "views/braced/expressions.hpp"

namespace hitbox::views::braced {
namespace {

Phrase truth(Code& code, NodeId id, bool wanted) {
  const Type& type = code.type(id);
  const Phrase subject = expression(code, id);
  const auto either = [&](std::string_view yes, std::string_view no, Binding binding) {
    return fill(wanted ? yes : no, {subject}).binds(binding);
  };
  if (type.is(Kind::Bool)) return wanted ? subject : either("", "!@0", Binding::Sign);
  const auto unlike = [&](const Phrase& other) {
    return code.say(wanted ? Idiom("is not") : "is", {subject, other});
  };
  if (type.is_number()) return unlike(fill("0"));
  if (code.dialect.has_types &&
      (type.is_container() || (type.is(Kind::Text) && code.variable(id) != nullptr))) {
    const Phrase empty = code.say("is empty", {subject});
    return wanted ? fill("!$0", {empty}).binds(Binding::Sign) : empty;
  }
  if (type.is(Kind::List)) return either("@0.length > 0", "@0.length === 0", Binding::Comparison);
  if (type.is_container()) return either("@0.size > 0", "@0.size === 0", Binding::Comparison);
  const Type& inner = type.present();
  if (!code.dialect.has_types && inner.is_scalar())
    return either("Boolean($0)", "!@0", Binding::Sign);
  if (!type.is(Kind::Optional)) code.refuse_unknown(id);
  if (code.dialect.has_boxes && inner.is_scalar()) {
    const auto nothing = inner.is(Kind::Text)   ? R"("")"
                         : inner.is(Kind::Bool) ? "false"
                         : inner.is(Kind::Int)  ? "0"
                                                : "0.0";
    const Phrase empty =
        fill("Objects.requireNonNullElse($0, $1).equals($1)", {subject, fill(nothing)});
    return wanted ? fill("!$0", {empty}).binds(Binding::Sign) : empty;
  }
  if (inner.is(Kind::Text))
    return either(R"(@0.value_or("") != "")", R"(@0.value_or("") == "")", Binding::Comparison);
  if (inner.is_scalar())
    return either("@0.value_or(0) != 0", "@0.value_or(0) == 0", Binding::Comparison);
  if (!inner.is(Kind::Body) && (!inner.is(Kind::Tuple) || inner.parts.empty()))
    code.refuse_unknown(id);
  return unlike(code.none_for(type));
}

/// Empty if `==` will do. In some dialects, that asks only whether two objects are the very same.
Phrase same_objects(Code& code, NodeId left, NodeId right, const Type& both) {
  const Type& inner = both.present();
  const auto sides = [&] {
    return Phrases{value(code, left, both, Fit::Exact), value(code, right, both, Fit::Exact)};
  };
  if (inner.is(Kind::List, Kind::Tuple) && !code.pattern("same items").empty())
    return code.say("same items", sides());
  if (!code.dialect.has_boxes || !inner.is_scalar()) return {};
  if (!inner.is(Kind::Text))
    return both.is(Kind::Optional) ? fill("Objects.equals($0, $1)", sides()) : Phrase{};
  return fill(code.type(left).is(Kind::Text)    ? "@0.equals($1)"
              : code.type(right).is(Kind::Text) ? "@1.equals($0)"
                                                : "Objects.equals($0, $1)",
              sides());
}

Phrase equality(Code& code, bool equal, NodeId left, NodeId right) {
  const NodeId whole = code.module[left].parent;
  const Type both = joined(code.type(left), code.type(right));
  const Type& inner = both.present();
  if (code.type(left).is(Kind::Unknown) || code.type(right).is(Kind::Unknown) ||
      inner.is(Kind::Dict, Kind::Set)) {
    code.refuse_unknown(whole);
  }
  if (both.holds({Kind::Mixed})) code.refuse(whole, "compares different types of value");
  const bool with_none = code.is<syntax::NoneLiteral>(right);
  if (const Phrase same = with_none ? Phrase{} : same_objects(code, left, right, both);
      !same.empty())
    return fill(equal ? "$0" : "!$0", {same}).binds(Binding::Sign);

  const auto side = [&](NodeId id) {
    if (code.dialect.has_boxes) {
      const bool unboxes = id == left && code.is_boxed(left) && code.is_boxed(right);
      if (with_none && code.type(left).is(Kind::Bool, Kind::Int, Kind::Float))
        code.refuse(whole, "compares different types of value");
      return (unboxes ? code.cast(code.type(id), expression(code, id), id) : expression(code, id))
          .within(keeps_brackets(code.module, id) ? Binding::Tight : Binding::Sum);
    }
    const bool as_it_is = id == right && with_none;
    const bool exact =
        !as_it_is && (!inner.is_scalar() || (with_none && !code.type(id).is(Kind::Optional)) ||
                      (inner.is(Kind::Text) && id == left && is_bare_text(code, left) &&
                       is_bare_text(code, right)));
    const Type& wanted = as_it_is || exact ? both : code.type(id);
    return value(code, id, wanted, exact ? Fit::Exact : Fit::Initializer)
        .within(keeps_brackets(code.module, id) ? Binding::Tight : Binding::Sum);
  };
  return infix(code.module, side(left), code.pattern(equal ? Idiom("equals") : "differs from"),
               side(right), {left, right})
      .binds(Binding::Comparison);
}

Phrase comparison_link(Code& code, syntax::CompareOperator op, NodeId left, NodeId right) {
  using enum syntax::CompareOperator;
  const NodeId whole = code.module[left].parent;
  if (op == In || op == NotIn) {
    const Phrase found = routine_call(code, whole, code.typing.library_call("in", {right, left}));
    return op == In ? found : fill("!@0", {found}).binds(Binding::Sign);
  }
  if (op == Is || op == IsNot) {
    const Type& type = code.type(right).present();
    if (!type.is(Kind::None, Kind::Body, Kind::Bool)) code.refuse_unknown(whole);
  }
  if (op >= Equal) return equality(code, op == Equal || op == Is, left, right);
  if (!code.type(left).is_countable() || !code.type(right).is_countable())
    code.refuse_unknown(whole);
  return infix(code.module, operand(code, left, Binding::Sum), spelling(op),
               operand(code, right, Binding::Sum), {left, right})
      .binds(Binding::Comparison);
}

}  // namespace

Phrase condition(Code& code, NodeId id, bool wanted) {
  const auto* chain = code.module.get_if<syntax::Logical>(id);
  if (chain == nullptr) return truth(code, id, wanted).of(wanted ? id : no_node);
  const Binding binding = binding_of(chain->op);
  const auto side = [&](NodeId part) {
    // Compilers ask for brackets round && inside ||, and they help a reader too.
    const bool bracketed = keeps_brackets(code.module, part) || code.is<syntax::Logical>(part);
    return condition(code, part).within(bracketed ? Binding::Tight : Binding::And);
  };
  const auto symbol = [&](std::size_t) { return binding == Binding::And ? "&&" : "||"; };
  Phrase all = infix_chain(code.module, chain->operands, side, symbol).binds(binding).of(id);
  return wanted ? all : fill("!@0", {all}).binds(Binding::Sign);
}

Phrase comparison(Code& code, NodeId id, const syntax::Compare& chain) {
  code.check_order(id, chain.operands);
  Phrase all = comparison_link(code, chain.ops.front(), chain.operands[0], chain.operands[1]);
  for (std::size_t i = 1; i < chain.ops.size(); ++i) {
    const NodeId middle = chain.operands[i];
    bool nested = false;
    syntax::walk(code.module, middle,
                 [&](NodeId part) { nested = nested || code.is<syntax::Compare>(part); });
    if (nested || code.effects.has_effects(middle))
      code.refuse(middle, "would have to be worked out twice");
    all =
        fill("$0 && $1", {all, comparison_link(code, chain.ops[i], middle, chain.operands[i + 1])})
            .binds(Binding::And);
  }
  return all;
}

}  // namespace hitbox::views::braced
