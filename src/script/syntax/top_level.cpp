#include "script/syntax/top_level.hpp"

#include <algorithm>
#include <ranges>

#include "script/syntax/names.hpp"

namespace hitbox::script::syntax {

TopLevelNames top_level_names(const Module& module, const NodeIds& statements) {
  const Names names(module, statements);
  TopLevelNames found;
  for (const Variable& variable : names.variables()) {
    if (variable.scope != no_node) continue;
    const auto is_at_top = [&](NodeId id) { return names.scope_round(id) == no_node; };
    if (variable.is_defined || std::ranges::any_of(variable.writes, is_at_top))
      found.sets.insert(variable.name);
  }
  for (const NodeId id : names.nodes()) {
    // A star from a module that we lack, such as pygame, can only be for test lines.
    const auto* import = module.get_if<Import>(id);
    if (import != nullptr && (import->from == "math" || import->from == "random")) {
      found.sets.insert(import->names.front().bound_name());
    }
    const auto* name = module.get_if<Name>(id);
    const Variable* variable = names.variable(id);
    if (name == nullptr || (variable != nullptr && variable->scope != no_node)) continue;
    found.uses.insert(name->name);
    const Node& node = module[id];
    const bool starts_its_line = node.range.begin == module[node.statement].range.begin;
    const bool has_part = module.is<Attribute, Subscript>(node.parent);
    if (starts_its_line && has_part && node.function == no_node) found.sets.insert(name->name);
  }
  return found;
}

NodeIds test_lines_of(const Module& module) {
  NodeIds definitions;
  NodeIds others;
  for (const NodeId id : module.body) {
    if (module.is<Import>(id)) continue;
    const auto* line = module.get_if<Declaration>(id);
    const bool names_a_function =
        line != nullptr &&
        module.is<Lambda, FunctionValue>(module.get<Assign>(line->variables[0]).value);
    (module.is<Function, Class>(id) || names_a_function ? definitions : others).push_back(id);
  }
  if (others.empty()) return {};
  auto [defined, needed] = top_level_names(module, definitions);
  const auto any_among = [](const NameSet& names, const NameSet& set) {
    return std::ranges::any_of(names, [&](const std::string& name) { return set.contains(name); });
  };
  // What a needed statement uses is needed in turn, and was given its value higher up.
  NodeIds tests;
  bool calls_own = false;
  for (const NodeId statement : others | std::views::reverse) {
    TopLevelNames names = top_level_names(module, {statement});
    if (any_among(names.sets, needed)) {
      needed.merge(names.uses);
    } else {
      tests.push_back(statement);
      calls_own |= any_among(names.uses, defined);
    }
  }
  return calls_own ? tests : NodeIds{};
}

}  // namespace hitbox::script::syntax
