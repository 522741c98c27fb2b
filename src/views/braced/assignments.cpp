#include <algorithm>
#include <ranges>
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
  if (!code.declarations.in_place.contains(target)) {
    const auto* item = code.module.get_if<syntax::Subscript>(target);
    const Fit fit = item != nullptr && code.is_boxed(target) ? Fit::Exact : Fit::Initializer;
    return store(code, target, kept_value(code, source, wanted, fit));
  }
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

/// `a, b = 1, 2`, where neither value needs what the other line sets.
bool can_set_in_turn(const Code& code, const NodeIds& targets, NodeId source) {
  const auto* written = code.module.get_if<syntax::Tuple>(source);
  if (written == nullptr || written->items.size() != targets.size() ||
      code.effects.has_effects(source))
    return false;
  return std::ranges::all_of(targets, [&](NodeId target) {
    const Variable* variable = code.variable(target);
    return variable != nullptr && code.is<syntax::Function>(variable->scope) &&
           std::ranges::none_of(variable->mentions,
                                [&](NodeId use) { return code.module.contains(source, use); });
  });
}

void unpack_array(Code& code, NodeId id, NodeId target, NodeId source) {
  const NodeIds& items = code.module.get<syntax::Tuple>(target).items;
  if (can_set_in_turn(code, items, source)) {
    for (const auto [item, given] : std::views::zip(items, *code.module.written_items(source)))
      code.sheet.add(id, fill("$0;", {assignment(code, item, given)}));
    return;
  }
  const Type& given = code.type(source).present();
  const Phrase name = name_for_tuple(code, id);
  code.sheet.add(
      id, fill("$0 $1 = $2;", {code.type_name(given, source), name, value(code, source, given)}));
  take_items(code, id, target, name, given, 0);
}

}  // namespace

Phrase name_for_tuple(Code& code, NodeId near) {
  const int count = ++code.tuples_named[code.module[near].function];
  return code.unused_name(near, count == 1 ? "pair" : "pair" + std::to_string(count));
}

void take_items(Code& code, NodeId id, NodeId target, const Phrase& tuple, const Type& type,
                int further_in) {
  const NodeIds& items = code.module.get<syntax::Tuple>(target).items;
  if (!type.is(Kind::Tuple) || type.parts.size() != items.size()) code.refuse_unknown(target);
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Type& wanted = code.type(items[i]);
    const bool widens = wanted.is(Kind::Float, Kind::Body) && !code.is_boxed(items[i]);
    if (code.is<syntax::Tuple>(items[i]) ||
        (wanted.present() != type.parts[i].present() && !widens))
      code.refuse_unknown(target);
    const Phrase item = tuple_item(code, target, tuple, type, i);
    const Phrase line = code.declarations.in_place.contains(items[i])
                            ? fill("$0 = $1", {declared(code, items[i]), item})
                            : store(code, items[i], item);
    code.sheet.add_extra(id, fill("$0;", {line}), further_in);
  }
}

void assign_statement(Code& code, NodeId id, const syntax::Assign& assign) {
  const auto line = [&](const Phrase& phrase) { code.sheet.add(id, fill("$0;", {phrase})); };
  const NodeId first = assign.targets.front();
  if (assign.targets.size() == 1) {
    if (code.dialect.has_arrays && code.is<syntax::Tuple>(first))
      return unpack_array(code, id, first, assign.value);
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
  return fill("$0 " + symbol + "= $1",
              {left, code.type(assign.value).is(Kind::Bool) ? number(code, assign.value)
                                                            : present(code, assign.value)});
}

void declare(Code& code, NodeId before, const Variable& variable) {
  const Phrase type = code.type_name(code.typing.of(variable), variable.writes.front());
  const Phrase named = code.say("variable", {type, code.identifier(variable.name)});
  if (code.is<syntax::Class>(variable.scope))
    return code.sheet.add_extra(before, code.say("field", {named}));
  const Type& held = code.typing.of(variable);
  const auto pattern = !code.dialect.is_strict ? "$0;"
                       : held.is_number()      ? "$0 = 0;"
                       : held.is(Kind::Bool)   ? "$0 = false;"
                                               : "$0 = null;";
  code.sheet.add_extra(before, fill(pattern, {named}));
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
