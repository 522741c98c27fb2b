#include "views/braced/statements.hpp"

#include <algorithm>
#include <utility>

#include "base/overloaded.hpp"

namespace hitbox::views::braced {
namespace {

void if_statement(Code& code, NodeId id, const syntax::If& arms) {
  for (const NodeId arm : arms.branches) {
    const auto& branch = code.module.get<syntax::Branch>(arm);
    if (branch.condition == no_node) {
      code.sheet.add(arm, fill("} else {"));
    } else {
      code.sheet.add(arm, fill(arm == arms.branches.front() ? "if ($0) {" : "} else if ($0) {",
                               {condition(code, branch.condition)}));
    }
    block(code, branch.body);
  }
  code.sheet.add_extra(id, fill("}"));
}

void return_statement(Code& code, NodeId id, NodeId result) {
  const Type& wanted = code.typing.result_of(code.module[id].function);
  const bool gives_none = result == no_node || code.is<syntax::NoneLiteral>(result);
  if (gives_none && code.dialect.has_types && wanted.is(Kind::None))
    return code.sheet.add(id, fill("return;"));
  if (code.dialect.is_strict && wanted.is(Kind::None)) {
    code.sheet.add(id, fill("$0;", {expression(code, result)}));
    return code.sheet.add_extra(id, fill("return;"));
  }
  Phrase returned = gives_none              ? code.none_for(wanted).of(result)
                    : wanted.is(Kind::None) ? expression(code, result)
                                            : kept_value(code, result, wanted);
  code.sheet.add(id, fill("return $0;", {std::move(returned)}));
}

void check_globals(const Code& code, NodeId id, const syntax::Global& global) {
  const auto is_at_top = [&](NodeId write) { return code.module[write].function == no_node; };
  for (const Variable* variable : code.scopes.variables()) {
    if (variable->scope == no_node && std::ranges::contains(global.names, variable->name) &&
        std::ranges::none_of(variable->writes, is_at_top)) {
      code.refuse(id, "names a variable that has no first value at the top of the file");
    }
  }
}

}  // namespace

void statement(Code& code, NodeId id) {
  if (is_annotation(code.module, id)) return;
  if (const auto ahead = code.declarations.ahead_of.find(id);
      ahead != code.declarations.ahead_of.end()) {
    for (const Variable* variable : ahead->second) declare(code, id, *variable);
  }
  const auto line = [&](Phrase phrase) { code.sheet.add(id, fill("$0;", {std::move(phrase)})); };
  const auto loop = [&](const auto& form, const auto& add_heading) {
    if (form.otherwise != no_node)
      code.refuse(form.otherwise, "after a loop is found only in Python");
    add_heading();
    block(code, form.body);
    code.sheet.add_extra(id, fill("}"));
  };
  match(
      code.module[id].form,
      [&](const syntax::ExpressionStatement& n) {
        if (code.dialect.is_strict && !code.effects.has_effects(n.value) &&
            code.scopes.callee(n.value) == no_node &&
            call_of(code.module, n.value, "print") == nullptr)
          code.refuse(id, "works out a value, and does nothing with it");
        line(expression(code, n.value));
      },
      [&](const syntax::Assign& n) { assign_statement(code, id, n); },
      [&](const syntax::AugmentedAssign& n) { line(augmented_assignment(code, id, n)); },
      [&](const syntax::If& n) { if_statement(code, id, n); },
      [&](const syntax::For& n) { loop(n, [&] { for_heading(code, id, n); }); },
      [&](const syntax::While& n) {
        loop(n, [&] { code.sheet.add(id, fill("while ($0) {", {condition(code, n.condition)})); });
      },
      [&](const syntax::Return& n) { return_statement(code, id, n.value); },
      [&](const syntax::Assert& n) { line(code.say("assert", {condition(code, n.condition)})); },
      [&](const syntax::Delete& n) {
        const auto* item = code.module.get_if<syntax::Subscript>(n.targets.front());
        if (item == nullptr || n.targets.size() > 1) code.refuse_unknown(id);
        line(routine_call(code, id, code.typing.library_call("del", {item->object, item->index})));
      },
      [&](const syntax::Break&) { line(fill("break")); },
      [&](const syntax::Continue&) { line(fill("continue")); }, [](const syntax::Pass&) {},
      [](const syntax::Import&) {}, [&](const syntax::Global& n) { check_globals(code, id, n); },
      [&](const auto&) { code.refuse_unknown(id); });
}

void block(Code& code, const NodeIds& body) {
  code.sheet.indent();
  for (const NodeId id : body) {
    statement(code, id);
    if (code.dialect.is_strict && !can_finish(code.module, {id})) break;
  }
  code.sheet.outdent();
}

}  // namespace hitbox::views::braced
