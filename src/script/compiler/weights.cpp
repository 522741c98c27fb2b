#include "script/compiler/weights.hpp"

#include "base/overloaded.hpp"

namespace hitbox::script {

Weights::Weights(const syntax::Module& module) : weights_(module.nodes.size()) {
  for (const syntax::NodeId statement : module.body) weigh(module, statement);
}

Work Weights::of(const syntax::NodeIds& nodes) const {
  Work total = 0;
  for (const syntax::NodeId node : nodes) total += of(node);
  return total;
}

void Weights::weigh(const syntax::Module& module, syntax::NodeId node) {
  constexpr Work call_weight = 6;
  constexpr Work power_weight = 8;
  const syntax::NodeIds children = module.children(node);
  for (const syntax::NodeId child : children) weigh(module, child);
  using namespace syntax;
  const Work inside = match(
      module[node].form, [&](const Call&) { return call_weight + of(children); },
      [&](const OneOf<Binary, AugmentedAssign> auto& sum) {
        return (sum.op == BinaryOperator::Power ? power_weight : 0) + of(children);
      },
      [&](const For& loop) { return of(loop.iterable) + of(loop.otherwise); },
      [&](const While& loop) { return of(loop.condition) + of(loop.otherwise); },
      [&](const CountingFor& loop) { return of(loop.start) + of(loop.condition); },
      [&](const DoWhile& loop) { return of(loop.condition); },
      [&](const Branch& arm) { return of(arm.condition) + (is_long(arm.body) ? 0 : of(arm.body)); },
      [&](const Function& function) { return of(function.decorators) + of(function.parameters); },
      [&](const Lambda& function) { return of(function.parameters); },
      [&](const Parameter& parameter) { return of(parameter.default_value); },
      [&](const Assign& assign) { return of(assign.targets) + of(assign.value); },
      [&](const Comprehension& loops) { return of(loops.clauses.front()); },
      [&](const auto&) { return of(children); });
  weights_[node] = 1 + inside;
}

}  // namespace hitbox::script
