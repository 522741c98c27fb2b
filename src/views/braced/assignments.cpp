#include <algorithm>
#include <string>

#include "views/braced/statements.hpp"

namespace hitbox::views::braced {
namespace {

/// Whether a C++ reference to it stays good to the end of the function.
bool is_steady_place(const Code& code, NodeId id) {
  const NodeId function = code.module[id].function;
  if (const auto* item = code.module.get_if<syntax::Subscript>(id)) {
    return !code.effects.is_fresh(id) && is_steady_place(code, item->object) &&
           !code.effects.may_rearrange(item->object, function);
  }
  const Variable* variable = code.variable(id);
  return code.typing.field_use(id) ||
         (variable != nullptr &&
          variable->writes.size() <= (variable->parameter == no_node ? 1 : 0));
}

Phrase assignment(Code& code, NodeId target, NodeId source) {
  const Type& wanted = code.type(target);
  if (!code.declarations.in_place.contains(target))
    return store(code, target, kept_value(code, source, wanted));
  if (code.dialect.copies && wanted.is_container() && !code.effects.may_copy(source) &&
      is_constant(code, target) && wanted == code.type(source) &&
      code.module[target].function != no_node && is_steady_place(code, source)) {
    return fill("$0 = $1", {declared(code, target, true), expression(code, source)});
  }
  const Phrase stored = kept_value(code, source, wanted);
  if (code.dialect.copies && stored.text() == "{}") return declared(code, target);
  return fill("$0 = $1", {declared(code, target), stored});
}

Phrase unpacking(Code& code, NodeId id, NodeId target, NodeId source) {
  const NodeIds& items = code.module.get<syntax::Tuple>(target).items;
  const Type& given = code.type(source).present();
  const bool fits = given.is(Kind::Tuple) && given.parts.size() == items.size();
  if (!fits && (code.dialect.has_types || !given.is(Kind::List))) code.refuse_unknown(source);
  const auto is_new = [&](NodeId item) { return code.declarations.in_place.contains(item); };
  const bool all_new =
      std::ranges::all_of(items, is_new) && (!code.dialect.has_types || code.type(target) == given);
  const Phrase whole = kept_value(code, source, given, Fit::Exact);
  if (all_new) return fill("$0 = $1", {declared(code, target), whole});
  for (const NodeId item : items) {
    if (is_new(item)) declare(code, id, *code.variable(item));
  }
  return code.say("unpack", {names_in(code, target), whole});
}

}  // namespace

void assign_statement(Code& code, NodeId id, const syntax::Assign& assign) {
  const auto line = [&](const Phrase& phrase) { code.sheet.add(id, fill("$0;", {phrase})); };
  const NodeId first = assign.targets.front();
  if (assign.targets.size() == 1) {
    return line(code.is<syntax::Tuple>(first) ? unpacking(code, id, first, assign.value)
                                              : assignment(code, first, assign.value));
  }
  if (!code.type(assign.value).is_scalar() || !code.module.children(assign.value).empty()) {
    code.refuse(id, "gives one value several names. Give each a line of its own");
  }
  for (const NodeId target : assign.targets) line(assignment(code, target, assign.value));
}

Phrase augmented_assignment(Code& code, NodeId id, const syntax::AugmentedAssign& assign) {
  using enum syntax::BinaryOperator;
  const NodeId target = assign.target;
  if (code.type(target).is(Kind::List) && assign.op == Add) {
    return routine_call(code, id, code.typing.library_call(".extend", {target, assign.value}));
  }
  if (code.type(target).is_container() || code.effects.has_effects(target)) code.refuse_unknown(id);
  const Phrase result = arithmetic(code, id, assign.op, target, assign.value);
  Phrase spelt_out = store(code, target, result);
  const Phrase left = expression(code, target);
  const std::string symbol(spelling(assign.op));
  const bool has_short_form = assign.op <= Divide && !code.type(target).is(Kind::Optional) &&
                              spelt_out.text().starts_with(left.text() + " = ");
  if (!has_short_form) return spelt_out;
  return fill("$0 " + symbol + "= $1", {left, present(code, assign.value)});
}

void declare(Code& code, NodeId before, const Variable& variable) {
  const Phrase type = code.type_name(code.typing.of(variable), variable.writes.front());
  code.sheet.add_extra(before,
                       fill(code.is<syntax::Class>(variable.scope) ? "$0{};" : "$0;",
                            {code.say("variable", {type, code.identifier(variable.name)})}));
}

Phrase declared(Code& code, NodeId target, bool as_reference) {
  const bool is_unchanged = is_constant(code, target);
  if (code.is<syntax::Tuple>(target))
    return code.say(is_unchanged ? Idiom("unchanged variables") : "variables",
                    {names_in(code, target)});
  const Phrase name = expression(code, target);
  if (as_reference && code.dialect.copies) return fill("auto& $0", {name});
  const Variable* variable = code.variable(target);
  const bool is_fixed =
      variable != nullptr && variable->scope == no_node && code.type(target).is_scalar();
  return code.say(!is_unchanged ? "variable"
                  : is_fixed    ? Idiom("constant")
                                : "unchanged variable",
                  {code.type_name(code.type(target), target), name});
}

bool is_constant(const Code& code, NodeId target) {
  if (const Variable* variable = code.variable(target)) {
    return std::ranges::all_of(
        variable->writes, [&](NodeId write) { return code.declarations.in_place.contains(write); });
  }
  return std::ranges::all_of(code.module.children(target),
                             [&](NodeId part) { return is_constant(code, part); });
}

}  // namespace hitbox::views::braced
