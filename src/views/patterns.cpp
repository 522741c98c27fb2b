#include "views/patterns.hpp"

namespace hitbox::views {

bool is_name(const Module& module, NodeId id, std::string_view name) {
  const auto* found = module.get_if<syntax::Name>(id);
  return found != nullptr && found->name == name;
}

const syntax::Call* call_of(const Module& module, NodeId id, std::string_view name) {
  const auto* call = module.get_if<syntax::Call>(id);
  const bool fits =
      call != nullptr && is_name(module, call->callee, name) && module.has_plain_arguments(*call);
  return fits ? call : nullptr;
}

std::optional<std::int64_t> whole_literal(const Module& module, NodeId id) {
  const auto* sign = module.get_if<syntax::Unary>(id);
  const bool negative = sign != nullptr && sign->op == syntax::UnaryOperator::Negate;
  const auto* literal = module.get_if<syntax::IntLiteral>(negative ? sign->operand : id);
  if (literal == nullptr) return std::nullopt;
  return negative ? -literal->value : literal->value;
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
    return assign->value == no_node;
  if (const auto* imports = module.get_if<syntax::Import>(statement)) {
    return imports->from == "hitbox" || imports->from == "typing" || imports->from == "__future__";
  }
  if (const auto* choice = module.get_if<syntax::If>(statement)) {
    return choice->branches.size() == 1 && module.is_for_type_checkers(choice->branches.front());
  }
  return module.is_docstring(statement);
}

bool keeps_brackets(const Module& module, NodeId operand) {
  return module[operand].parenthesized &&
         (module.is<syntax::Binary>(operand) || module.is<syntax::Logical>(operand) ||
          module.is<syntax::Compare>(operand));
}

}  // namespace hitbox::views
