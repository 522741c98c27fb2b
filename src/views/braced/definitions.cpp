#include <algorithm>
#include <cstddef>
#include <utility>

#include "base/items.hpp"
#include "views/braced/statements.hpp"

namespace hitbox::views::braced {
namespace {

/// With its brackets, about as many columns as can be read from the back of a room.
constexpr std::size_t heading_width = 42;

Phrase parameter_of(Code& code, const Variable& variable) {
  Phrase called = code.identifier(variable.name);
  if (!code.dialect.has_types) return called;
  const Type& type = code.typing.of(variable);
  if (!code.dialect.copies)
    return fill("$0 $1", {code.type_name(type, variable.parameter), called});
  if (code.is_reference(variable.parameter)) return fill(type.shape + "& $0", {called});
  const auto pattern = !is_shared(code, variable)         ? "$0 $1"
                       : code.effects.changes_given(type) ? "$0& $1"
                                                          : "const $0& $1";
  if (!is_shared(code, variable) && code.effects.changes_given(type)) {
    code.refuse(variable.parameter,
                "is a list that C++ would have to copy, and the code changes such lists");
  }
  return fill(pattern, {code.type_name(type, variable.parameter), called});
}

Phrase parameter_list(Code& code, NodeId function, std::size_t taken) {
  Phrases parameters;
  for (const NodeId id : code.scopes.parameters(function)) {
    parameters.push_back(parameter_of(code, *code.variable(id)).of(id));
  }
  Phrase all = with_commas(parameters);
  if (taken + all.text().size() <= heading_width) return all;
  all = {};
  std::size_t column = heading_width;
  for (Phrase& next : parameters) {
    const std::size_t size = next.text().size() + 2;
    const bool breaks = column + size > heading_width;
    if (!all.empty()) all += fill(breaks ? "," : ", ");
    if (breaks) all += word(TokenKind::Space, "\n").of(function);
    column = (breaks ? 0 : column) + size;
    all += std::move(next);
  }
  return all;
}

/// Whoever copies the code may pass plain objects, whose edges would be `undefined`.
void guard_bodies(Code& code, NodeId function) {
  for (const NodeId id : code.scopes.parameters(function)) {
    const Variable& parameter = *code.variable(id);
    Type type = code.typing.of(parameter);
    while (type.is(Kind::List)) type = type.item();
    if (!type.is(Kind::Body)) continue;
    Phrases parts{code.identifier(parameter.name), fill(type.shape)};
    const auto has_velocity = [&](NodeId part) {
      const auto use = code.typing.field_use(part);
      return use && is_one_of(use->second.name, {"vx", "vy"}) &&
             code.module.name_at(use->first) == parameter.name;
    };
    if (std::ranges::any_of(code.scopes.nodes(), has_velocity))
      parts.push_back(fill(R"("vx", "vy")"));
    code.sheet.add_extra(function, code.say("guard", {with_commas(parts)}), 1);
  }
}

void function_definition(Code& code, NodeId id, const syntax::Function& defined) {
  const NodeId owner = code.module[id].parent;
  const Type& result = code.typing.result_of(id);
  for (const NodeId other : code.scopes.nodes()) {
    const auto* twin = code.module.get_if<syntax::Function>(other);
    if (twin != nullptr && other < id && code.module[other].parent == owner &&
        twin->name == defined.name) {
      code.refuse(id, "defines a function for the second time");
    }
  }
  if (owner != no_node && code.scopes.parameters(id).size() == defined.parameters.size())
    code.refuse(id, "has no `self`");
  // If the result's type is unknown, the body has the reason.
  if (code.dialect.has_types && result.holds({})) block(code, defined.body);
  Phrase heading =
      owner != no_node && defined.name == "__init__"
          ? code.say("constructor",
                     {code.identifier(code.module.get<syntax::Class>(owner).name, TokenKind::Type)})
          : code.say(owner == no_node ? Idiom("function") : "method",
                     {result.is(Kind::None) ? fill("void") : code.type_name(result, id),
                      code.identifier(defined.name, TokenKind::Function)});
  heading += fill("($0)", {parameter_list(code, id, heading.text().size())});
  if (owner == no_node) code.prototypes.push_back(heading.text() + ";");
  code.sheet.add(id, fill("$0 {", {heading}));
  if (id == code.guarded && !code.pattern("guard").empty()) guard_bodies(code, id);
  block(code, defined.body);
  if (can_finish(code.module, defined.body) && !result.is(Kind::None))
    code.sheet.add_extra(id, fill("return $0;", {code.none_for(result)}), 1);
  code.sheet.add_extra(id, fill("}"));
}

void class_definition(Code& code, NodeId id, const syntax::Class& defined) {
  code.sheet.add(id, code.say("class", {code.identifier(defined.name, TokenKind::Type)}));
  code.sheet.indent();
  for (const Variable* variable : code.scopes.variables()) {
    if (code.dialect.has_types && variable->scope == id) declare(code, id, *variable);
  }
  for (const NodeId part : defined.body) {
    if (const auto* method = code.module.get_if<syntax::Function>(part)) {
      function_definition(code, part, *method);
    } else if (!is_annotation(code.module, part) && !code.is<syntax::Pass>(part)) {
      code.refuse(part, "is in a class but is not a method");
    }
  }
  code.sheet.outdent();
  code.sheet.add_extra(id, code.say("end of class"));
}

}  // namespace

void top_level_statement(Code& code, NodeId id) {
  if (const auto* defined = code.module.get_if<syntax::Function>(id))
    return function_definition(code, id, *defined);
  if (const auto* defined = code.module.get_if<syntax::Class>(id))
    return class_definition(code, id, *defined);
  if (is_annotation(code.module, id) || code.is<syntax::Import, syntax::Pass>(id)) return;
  const auto* assign = code.module.get_if<syntax::Assign>(id);
  if (assign == nullptr || assign->targets.size() > 1 ||
      !code.declarations.in_place.contains(assign->targets.front())) {
    code.refuse(id, "is outside any function. Only the first value of a variable can be");
  }
  code.globals_declared.insert(code.variable(assign->targets.front()));
  statement(code, id);
}

}  // namespace hitbox::views::braced
