#include "script/syntax/names.hpp"

#include "base/overloaded.hpp"

namespace hitbox::script::syntax {
namespace {

void add_places(const Module& module, NodeId target, NodeIds& places) {
  if (target == no_node) return;
  if (module.is<Name, Attribute, Subscript>(target)) return places.push_back(target);
  if (const auto* part = module.get_if<Defaulted>(target))
    return add_places(module, part->place, places);
  if (const auto* part = module.get_if<Property>(target))
    return add_places(module, part->value, places);
  for (const NodeId part : module.children(target)) add_places(module, part, places);
}

void add_captures(const Module& module, NodeId pattern, NodeIds& places) {
  if (module.is<Name>(pattern) && module.name_at(pattern) != "_") places.push_back(pattern);
  if (module.is<Attribute>(pattern)) return;
  for (const NodeId part : module.children(pattern)) {
    if (part != module.callee_of(pattern)) add_captures(module, part, places);
  }
}

bool is_hint(const Module& module, NodeId holder, NodeId part) {
  return std::visit(
      [part](const auto& node) {
        if constexpr (requires { node.hint; }) return node.hint == part;
        if constexpr (requires { node.result_hint; }) return node.result_hint == part;
        return false;
      },
      module[holder].form);
}

bool is_block_scope(const Module& module, NodeId id) {
  return module.has_braces() &&
         module.is<Block, Branch, While, DoWhile, CountingFor, For, Switch, Try, Handler>(id);
}

/// Whether this part of a node runs outside the scope that the node is in, or that it opens.
bool runs_outside(const Module& module, NodeId holder, NodeId part) {
  if (module.has_braces()) {
    return match(
        module[holder].form,
        [&](const OneOf<Branch, While, DoWhile> auto& n) { return part == n.condition; },
        [&](const For& n) { return part == n.iterable; },
        [&](const Switch& n) { return part == n.subject; },
        [&](const Try&) { return module.is<Handler, Branch>(part); },
        [](const auto&) { return false; });
  }
  const auto* loops = module.get_if<Comprehension>(module[holder].parent);
  if (module.is<Class>(module[holder].parent)) return false;
  return module.is<Parameter, Decorator>(holder) ||
         (loops != nullptr && loops->clauses.front() == holder &&
          module.get<ForClause>(holder).iterable == part);
}

}  // namespace

NodeIds places_written(const Module& module, NodeId id) {
  NodeIds places;
  std::visit(
      [&](const auto& node) {
        if constexpr (requires { node.target; }) add_places(module, node.target, places);
        if constexpr (requires { node.pattern; }) add_captures(module, node.pattern, places);
        if constexpr (requires { node.targets; }) {
          for (const NodeId target : node.targets) add_places(module, target, places);
        }
      },
      module[id].form);
  return places;
}

Names::Names(const Module& module, const NodeIds& statements,
             const std::function<bool(NodeId)>& leaves_out)
    : module_(module), scopes_(module.nodes.size(), no_node), named_(module.nodes.size()) {
  for (const NodeId statement : statements) gather(statement, no_node, leaves_out);
  for (const NodeId id : nonlocal_writes_) {
    if (module.has_braces() && look_up_mention(id) == nullptr)
      declare(no_node, module.get<Name>(id).name);
  }
  for (const NodeId id : nodes_) {
    if (!module.is<Name>(id)) continue;
    named_[id] = look_up_mention(id);
    if (named_[id] != nullptr) named_[id]->mentions.push_back(id);
  }
  for (const NodeId id : nonlocal_writes_) {
    if (named_[id] != nullptr) named_[id]->writes.push_back(id);
  }
}

void Names::gather(NodeId id, NodeId scope, const std::function<bool(NodeId)>& leaves_out) {
  if (leaves_out && leaves_out(id)) return;
  nodes_.push_back(id);
  scopes_[id] = scope;
  // A comprehension's variables come before those of any that are inside it.
  if (module_.has_braces()) {
    note_declarations(id, scope);
  } else if (const auto* loops = module_.get_if<Comprehension>(id)) {
    for (const NodeId clause : loops->clauses) note_bindings(clause, id);
  } else if (module_.is<NamedValue>(id)) {
    NodeId outer = scope;
    while (module_.is<Comprehension>(outer)) outer = scopes_[outer];
    note_bindings(id, outer);
  } else if (!module_.is<ForClause>(id) && !module_.is<Class>(module_[id].parent)) {
    note_bindings(id, scope);
  }
  if (module_.is<Function, Lambda, Comprehension>(id) || is_block_scope(module_, id)) scope = id;
  for (const NodeId part : module_.children(id)) {
    const bool is_outside = scope != no_node && runs_outside(module_, id, part);
    if (!is_hint(module_, id, part)) gather(part, is_outside ? scopes_[scope] : scope, leaves_out);
  }
}

void Names::note_bindings(NodeId id, NodeId scope) {
  for (const NodeId place : places_written(module_, id)) {
    const auto* name = module_.get_if<Name>(place);
    if (name == nullptr) continue;
    const bool is_outer = nonlocals_.contains({scope, name->name});
    (is_outer ? nonlocal_writes_ : declare(scope, name->name).writes).push_back(place);
  }
  const auto define = [&](const std::string& name) {
    if (!nonlocals_.contains({scope, name})) declare(scope, name).is_defined = true;
  };
  match(
      module_[id].form,
      [&](const Parameter& n) { (named_[id] = &declare(scope, n.name))->parameter = id; },
      [&](const OneOf<Function, Class> auto& n) { define(n.name); },
      [&](const Import& n) {
        for (const ImportedName& imported : n.names) {
          if (imported.name != "*") define(imported.bound_name());
        }
      },
      [&](const Global& n) {
        for (const std::string& name : n.names) {
          if (n.is_nonlocal) {
            nonlocals_.emplace(scope, name);
          } else {
            by_name_[{scope, name}] = &declare(no_node, name);
          }
        }
      },
      [](const auto&) {});
}

void Names::note_declarations(NodeId id, NodeId scope) {
  const NodeId parent = module_[id].parent;
  NodeId function = scope;
  while (is_block_scope(module_, function)) function = scopes_[function];
  const auto* declaration = module_.get_if<Declaration>(parent);
  if (declaration != nullptr && module_.is<Class>(module_[parent].parent)) return;
  const Declares declares = declaration != nullptr               ? declaration->declares
                            : module_.is<For>(id)                ? module_.get<For>(id).declares
                            : module_.is<Handler, Parameter>(id) ? Declares::Let
                                                                 : Declares::Nothing;
  const NodeId owner = declares == Declares::Var      ? function
                       : module_.is<For, Handler>(id) ? id
                                                      : scope;
  for (const NodeId place : places_written(module_, id)) {
    if (!module_.is<Name>(place)) continue;
    nonlocal_writes_.push_back(place);
    if (declares == Declares::Nothing) continue;
    Variable& variable = declare(owner, module_.get<Name>(place).name);
    variable.declarations.push_back(place);
    variable.declares = declares;
  }
  const auto declare_parameters = [&](const NodeIds& parameters) {
    for (const NodeId each : parameters)
      (named_[each] = &declare(id, module_.get<Parameter>(each).name))->parameter = each;
  };
  const bool is_variable = !module_.is<Class, FunctionValue>(parent);
  match(
      module_[id].form, [&](const Lambda& n) { declare_parameters(n.parameters); },
      [&](const Function& n) {
        if (is_variable) declare(function, n.name).is_defined = true;
        declare_parameters(n.parameters);
      },
      [&](const OneOf<Class, Import> auto&) {
        if (is_variable) note_bindings(id, scope);
      },
      [](const auto&) {});
}

Variable* Names::look_up_mention(NodeId name) const {
  const auto comes_later = [&](const Variable* variable) {
    return module_.language == Language::Java && variable != nullptr &&
           variable->scope != no_node && !variable->declarations.empty() &&
           module_[variable->declarations[0]].range.begin.byte > module_[name].range.begin.byte;
  };
  Variable* found = look_up(scopes_[name], module_.get<Name>(name).name);
  while (comes_later(found)) found = look_up(scopes_[found->scope], found->name);
  return found;
}

Variable& Names::declare(NodeId scope, const std::string& name) {
  Variable*& slot = by_name_[{scope, name}];
  if (slot == nullptr) slot = &variables_.emplace_back(name, scope);
  return *slot;
}

Variable* Names::look_up(NodeId scope, const std::string& name) const {
  if (const auto found = by_name_.find({scope, name}); found != by_name_.end())
    return found->second;
  return scope == no_node ? nullptr : look_up(scopes_[scope], name);
}

}  // namespace hitbox::script::syntax
