#include "tasks/marking/forbidden.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/items.hpp"

namespace hitbox::tasks {
namespace {

/// The name that a node uses. What is only imported is not used, but is known by its alias.
std::string name_used(const script::syntax::Module& module, script::syntax::NodeId id) {
  using namespace script::syntax;
  if (const auto* field = module.get_if<Attribute>(id)) return field->name;
  if (!module.is<Name>(id)) return {};
  for (const auto& [statement, import] : module.all<Import>()) {
    if (const auto* it = find_item(import.names, module.name_at(id), &ImportedName::alias))
      return it->name;
  }
  return std::string(module.name_at(id));
}

/// Whether it raises a number to a power that is written as a fraction.
bool takes_a_root(const script::syntax::Module& module, script::syntax::NodeId id) {
  using namespace script::syntax;
  NodeId exponent = no_node;
  if (const auto* binary = module.get_if<Binary>(id)) {
    if (binary->op == BinaryOperator::Power) exponent = binary->right;
  } else if (const auto* update = module.get_if<AugmentedAssign>(id)) {
    if (update->op == BinaryOperator::Power) exponent = update->value;
  } else if (const auto* call = module.get_if<Call>(id)) {
    if (name_used(module, call->callee) == "pow" && call->arguments.size() == 2) {
      exponent = call->arguments.back();
    }
  }
  const auto* literal = module.get_if<FloatLiteral>(exponent);
  const auto* ratio = module.get_if<Binary>(exponent);
  return (literal != nullptr && literal->value != std::floor(literal->value)) ||
         (ratio != nullptr && ratio->op == BinaryOperator::Divide);
}

}  // namespace

std::optional<Error> forbidden_use(const script::syntax::Module& module,
                                   std::span<const std::string> forbidden) {
  for (script::syntax::NodeId id = 0; !forbidden.empty() && id < module.nodes.size(); ++id) {
    if (const std::string name = name_used(module, id); std::ranges::contains(forbidden, name)) {
      return Error(module.place(id), fmt::format("This task is to be done without `{}`.", name));
    }
    if (std::ranges::contains(forbidden, "sqrt") && takes_a_root(module, id)) {
      return Error(module.place(id),
                   "This task is to be done without `sqrt`, and this power is a root too.");
    }
  }
  return std::nullopt;
}

}  // namespace hitbox::tasks
