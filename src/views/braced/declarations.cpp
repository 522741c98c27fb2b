#include "views/braced/declarations.hpp"

#include <algorithm>

namespace hitbox::views {
namespace {

class DeclarationPlacer {
 public:
  DeclarationPlacer(const Module& module, const Variable& variable)
      : module_(module), variable_(variable) {}

  /// Whether every use in the block follows a write that can declare it. Collects those writes.
  bool covers(const NodeIds& block) {
    for (const NodeId statement : block) {
      if (mentions(statement) == 0) continue;
      if (const auto* assign = module_.get_if<syntax::Assign>(statement)) {
        return assign->targets.size() == 1 && mentions(assign->value) == 0 &&
               declares(assign->targets.front());
      }
      if (!covers_compound(statement)) return false;
    }
    return true;
  }

  std::ptrdiff_t mentions(NodeId id) const {
    return std::ranges::count_if(variable_.mentions,
                                 [&](NodeId use) { return module_.contains(id, use); });
  }

  const NodeIds& declaring() const { return declaring_; }

 private:
  bool declares(NodeId target) {
    const auto write = std::ranges::find_if(
        variable_.writes, [&](NodeId id) { return module_.contains(target, id); });
    if (write == variable_.writes.end() || mentions(target) > 1) return false;
    declaring_.push_back(*write);
    return true;
  }

  bool covers_compound(NodeId statement) {
    if (const auto* loop = module_.get_if<syntax::For>(statement)) {
      return mentions(loop->iterable) == 0 &&
             (mentions(loop->target) > 0 ? declares(loop->target) : covers(loop->body));
    }
    if (const auto* loop = module_.get_if<syntax::While>(statement)) {
      return mentions(loop->condition) == 0 && covers(loop->body);
    }
    const auto* choice = module_.get_if<syntax::If>(statement);
    return choice != nullptr && std::ranges::all_of(choice->branches, [this](NodeId id) {
             const auto& branch = module_.get<syntax::Branch>(id);
             return (branch.condition == no_node || mentions(branch.condition) == 0) &&
                    covers(branch.body);
           });
  }

  const Module& module_;
  const Variable& variable_;
  NodeIds declaring_;
};

}  // namespace

Declarations place_declarations(const Scopes& scopes) {
  const Module& module = scopes.module();
  Declarations placed;
  for (const Variable* variable : scopes.variables()) {
    const auto* function = module.get_if<syntax::Function>(variable->scope);
    if (variable->parameter != no_node || module.is<syntax::Class>(variable->scope)) continue;
    if (function == nullptr) {
      const auto first = std::ranges::find_if(variable->writes, [&](NodeId write) {
        return variable->scope != no_node || module[write].function == no_node;
      });
      if (first != variable->writes.end()) placed.in_place.insert(*first);
      continue;
    }
    DeclarationPlacer placer(module, *variable);
    if (placer.covers(function->body)) {
      placed.in_place.insert_range(placer.declaring());
      continue;
    }
    const auto first =
        std::ranges::find_if(function->body, [&](NodeId id) { return placer.mentions(id) > 0; });
    if (first != function->body.end()) placed.ahead_of[*first].push_back(variable);
  }
  return placed;
}

}  // namespace hitbox::views
