#include "views/patterns.hpp"

#include "base/items.hpp"

namespace hitbox::views {

const syntax::Call* call_of(const Module& module, NodeId id, std::string_view name) {
  const auto* call = module.get_if<syntax::Call>(id);
  return module.name_at(module.callee_of(id)) == name && module.has_plain_arguments(*call)
             ? call
             : nullptr;
}

std::optional<std::int64_t> whole_literal(const Module& module, NodeId id) {
  if (const auto* literal = module.get_if<syntax::IntLiteral>(id)) return literal->value;
  const auto* negated =
      module.get_if<syntax::IntLiteral>(module.operand_of(id, syntax::UnaryOperator::Negate));
  return negated != nullptr ? std::optional(-negated->value) : std::nullopt;
}

std::optional<Count> as_count(const Module& module, NodeId id) {
  const auto* call = call_of(module, id, "range");
  if (call == nullptr || call->arguments.empty() || call->arguments.size() > 3) return std::nullopt;
  const NodeIds& given = call->arguments;
  if (given.size() == 1) return Count{no_node, given[0]};
  const auto step = given.size() == 2 ? 1 : whole_literal(module, given[2]).value_or(0);
  if (step == 0) return std::nullopt;
  return Count{given[0], given[1], step};
}

bool is_annotation(const Module& module, NodeId statement) {
  if (const auto* assign = module.get_if<syntax::Assign>(statement))
    return assign->value == no_node && !module.is<syntax::Class>(module[statement].parent);
  if (const auto* imports = module.get_if<syntax::Import>(statement)) {
    return is_one_of(imports->from, {"hitbox", "typing", "__future__"});
  }
  if (const auto* choice = module.get_if<syntax::If>(statement)) {
    return choice->branches.size() == 1 && module.is_for_type_checkers(choice->branches.front());
  }
  return module.is_docstring(statement);
}

bool keeps_brackets(const Module& module, NodeId operand) {
  return module[operand].parenthesized &&
         module.is<syntax::Binary, syntax::Logical, syntax::Compare>(operand);
}

}  // namespace hitbox::views
