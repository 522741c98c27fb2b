#include <algorithm>
#include <utility>

#include "views/braced/translator.hpp"

namespace hitbox::views {

void Translator::declare(NodeId before, const Variable& variable) {
  const Phrase called = identifier(variable.name);
  const Type& type = typing_.of(variable);
  const bool is_field = module_.is<syntax::Class>(variable.scope);
  sheet_.add_extra(before, cpp_ ? fill(is_field ? "$0 $1{};" : "$0 $1;",
                                       {type_name(type, variable.writes.front()), called})
                                : fill("let $0;", {called}));
}

bool Translator::is_constant(NodeId target) const {
  if (const Variable* variable = scopes_.variable(target)) {
    return std::ranges::all_of(
        variable->writes, [this](NodeId write) { return declarations_.in_place.contains(write); });
  }
  return std::ranges::all_of(module_.children(target),
                             [this](NodeId part) { return is_constant(part); });
}

Phrase Translator::declared(NodeId target, bool reference) {
  const Phrase called = expression(target);
  if (!cpp_) return fill(is_constant(target) ? "const $0" : "let $0", {called});
  const Type& type = typing_.of(target);
  if (reference) return fill("auto& $0", {called});
  const bool fixed =
      scopes_.variable(target)->scope == no_node && is_constant(target) && type.is_scalar();
  return fill(fixed ? "const $0 $1" : "$0 $1", {type_name(type, target), called});
}

Phrase Translator::assignment(NodeId target, NodeId source) {
  const Type& wanted = typing_.of(target);
  if (!declarations_.in_place.contains(target)) return store(target, kept_value(source, wanted));
  if (cpp_ && wanted.is_container() && !effects_.may_copy(source) && is_constant(target) &&
      wanted == typing_.of(source) && module_[target].function != no_node &&
      is_steady_place(source)) {
    return fill("$0 = $1", {declared(target, true), expression(source)});
  }
  const Phrase stored = kept_value(source, wanted);
  if (cpp_ && stored.text() == "{}") return declared(target);
  return fill("$0 = $1", {declared(target), stored});
}

/// Whether a C++ reference to it stays good to the end of the function.
bool Translator::is_steady_place(NodeId id) const {
  const NodeId function = module_[id].function;
  if (const auto* item = module_.get_if<syntax::Subscript>(id)) {
    return !effects_.is_fresh(id) && is_steady_place(item->object) &&
           !effects_.may_rearrange(item->object, function);
  }
  const Variable* variable = scopes_.variable(id);
  return typing_.field_use(id) ||
         (variable != nullptr &&
          variable->writes.size() <= (variable->parameter == no_node ? 1 : 0));
}

Phrase Translator::store(NodeId target, const Phrase& stored) {
  if (const auto use = typing_.field_use(target)) {
    const auto& [body, found] = *use;
    const std::string& shape = typing_.of(body).present().shape;
    const bool moves_all = found.name == "x" || found.name == "y";
    if (!found.type.is_scalar() || found.name == "name" ||
        (moves_all && (shape == "Polygon" || shape == "Body"))) {
      refuse_unknown(target);
    }
    if (cpp_ && found.derived) {
      return fill(
          "$0($1)",
          {member(body, word(TokenKind::Function, "set_" + std::string(found.name))).of(target),
           stored});
    }
  }
  const auto* item = module_.get_if<syntax::Subscript>(target);
  if (item == nullptr) {
    if (!module_.is<syntax::Name>(target) && !module_.is<syntax::Attribute>(target))
      refuse_unknown(target);
    return fill("$0 = $1", {expression(target), stored});
  }
  const Type& holder = typing_.of(item->object).present();
  if (!holder.is_container() || module_.is<syntax::Slice>(item->index)) refuse_unknown(target);
  if (holder.is(Kind::Dict)) {
    const Phrases parts{present(item->object), key(item->index, holder.parts.front()), stored};
    return cpp_ ? fill("$0 = $1", {fill("@0[$1]", parts).of(target), stored})
                : fill("@0.set($1, $2)", parts);
  }
  const Phrase place = expression(target);
  if (cpp_ || never_negative(item->index)) return fill("$0 = $1", {place, stored});
  return fill("set_at($0, $1, $2)", {present(item->object), index(item->index), stored});
}

void Translator::assign_statement(NodeId id, const syntax::Assign& assign) {
  const auto line = [&](Phrase phrase) { sheet_.add(id, fill("$0;", {std::move(phrase)})); };
  const NodeId first = assign.targets.front();
  if (assign.targets.size() == 1) {
    return line(module_.is<syntax::Tuple>(first) ? unpacking(id, first, assign.value)
                                                 : assignment(first, assign.value));
  }
  if (!typing_.of(assign.value).is_scalar() || !module_.children(assign.value).empty()) {
    refuse(id, "gives one value several names. Give each a line of its own");
  }
  for (const NodeId target : assign.targets) line(assignment(target, assign.value));
}

Phrase Translator::names_in(NodeId target) {
  const auto* tuple = module_.get_if<syntax::Tuple>(target);
  if (tuple == nullptr) refuse_unknown(target);
  Phrases names;
  std::set<std::string> seen;
  for (const NodeId item : tuple->items) {
    const auto use = typing_.field_use(item);
    const auto* place = module_.get_if<syntax::Subscript>(item);
    const bool plain = scopes_.variable(item) != nullptr ||
                       (use && use->second.type.is(Kind::Float) && !use->second.derived) ||
                       (place != nullptr && typing_.of(place->object).is(Kind::List) &&
                        never_negative(place->index));
    names.push_back(expression(item));
    if (!plain || !seen.insert(names.back().text()).second)
      refuse(target, "unpacks into more than distinct names");
  }
  return with_commas(std::move(names)).of(target);
}

Phrase Translator::unpacking(NodeId id, NodeId target, NodeId source) {
  const NodeIds& items = module_.get<syntax::Tuple>(target).items;
  const Type& given = typing_.of(source).present();
  const bool fits = given.is(Kind::Tuple) && given.parts.size() == items.size();
  if (!fits && (cpp_ || !given.is(Kind::List))) refuse_unknown(source);
  const auto is_new = [this](NodeId item) { return declarations_.in_place.contains(item); };
  const bool all_new = std::ranges::all_of(items, is_new) && (!cpp_ || typing_.of(target) == given);
  const Phrase whole = kept_value(source, given, Fit::Exact);
  if (all_new) {
    return fill(cpp_                  ? "auto [$0] = $1"
                : is_constant(target) ? "const [$0] = $1"
                                      : "let [$0] = $1",
                {names_in(target), whole});
  }
  for (const NodeId item : items) {
    if (is_new(item)) declare(id, *scopes_.variable(item));
  }
  return fill(pick("[$0] = $1", "std::tie($0) = $1"), {names_in(target), whole});
}

Phrase Translator::change(NodeId id, const syntax::AugmentedAssign& assign) {
  using enum syntax::BinaryOperator;
  const NodeId target = assign.target;
  if (typing_.of(target).is(Kind::List) && assign.op == Add) {
    return routine_call(id, typing_.library_call(".extend", {target, assign.value}));
  }
  if (typing_.of(target).is_container() || effects_.has_effects(target)) refuse_unknown(id);
  const Phrase result = arithmetic(id, assign.op, target, assign.value);
  Phrase spelt_out = store(target, result);
  const Phrase place = expression(target);
  const std::string symbol(spelling(assign.op));
  const bool has_short_form = assign.op <= Divide && !typing_.of(target).is(Kind::Optional) &&
                              spelt_out.text().starts_with(place.text() + " = ");
  if (!has_short_form) return spelt_out;
  return fill("$0 " + symbol + "= $1", {place, present(assign.value)});
}

}  // namespace hitbox::views
