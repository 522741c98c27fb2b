#include "script/compiler/weights.hpp"

#include "base/overloaded.hpp"

namespace hitbox::script {
namespace {

Work weight_of(syntax::BinaryOperator op) { return op == syntax::BinaryOperator::Power ? 8 : 0; }

}  // namespace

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
  const syntax::NodeIds children = module.children(node);
  for (const syntax::NodeId child : children) weigh(module, child);
  weights_[node] =
      1 +
      std::visit(
          Overloaded{
              [&](const syntax::Call&) { return call_weight + of(children); },
              [&](const syntax::Binary& sum) { return weight_of(sum.op) + of(children); },
              [&](const syntax::AugmentedAssign& sum) { return weight_of(sum.op) + of(children); },
              [&](const syntax::For& loop) { return of(loop.iterable) + of(loop.otherwise); },
              [&](const syntax::While& loop) { return of(loop.condition) + of(loop.otherwise); },
              [&](const syntax::Branch& branch) {
                return of(branch.condition) + (is_long(branch.body) ? 0 : of(branch.body));
              },
              [&](const syntax::Function& function) { return of(function.parameters); },
              [&](const syntax::Lambda& lambda) { return of(lambda.parameters); },
              [&](const syntax::Parameter& parameter) { return of(parameter.default_value); },
              [&](const syntax::Assign& assign) { return of(assign.targets) + of(assign.value); },
              [&](const syntax::Comprehension& loops) { return of(loops.clauses.front()); },
              [&](const auto&) { return of(children); }},
          module[node].form);
}

}  // namespace hitbox::script
