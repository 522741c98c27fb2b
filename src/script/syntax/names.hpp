#pragma once

#include <deque>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "script/syntax/tree.hpp"

namespace hitbox::script::syntax {

struct Variable {
  std::string name;
  NodeId scope = no_node;  ///< What `Names::scope_round` gives; none at the top level.
  NodeId parameter = no_node;
  bool is_defined = false;  ///< Whether a `def`, a `class` or an import binds it.
  NodeIds mentions;         ///< Every node that names it.
  NodeIds writes;           ///< Those that are assigned to or deleted.
  // With braces: the names that declare it, and the word that does so last.
  NodeIds declarations;
  Declares declares = Declares::Nothing;
};

/// What each name in a module refers to, for the compiler and for the views.
///
/// The rules are those under "Naming and binding" in Python's reference: a name that is bound
/// anywhere in a scope belongs to all of that scope, unless `global` or `nonlocal` names it, and
/// any other is sought in the scopes round it. So one pass finds what each scope binds, and a
/// second looks up each name. What a class's body binds is a member, and no variable; `import *`
/// binds nothing here.
///
/// With braces, only a declaration binds, and each block, branch and loop is a scope too. `var` and
/// `function` belong to the function round them. A name that is assigned to and never declared
/// belongs to the top level. In Java a local variable begins at its declaration.
class Names {
 public:
  /// Of these top-level statements, without their hints and any nodes that `leaves_out` picks.
  Names(const Module& module, const NodeIds& statements,
        const std::function<bool(NodeId)>& leaves_out = {});

  /// All that were looked at, parents first.
  const NodeIds& nodes() const { return nodes_; }
  /// In the order in which they are first bound, with a function's parameters before its others.
  const std::deque<Variable>& variables() const { return variables_; }
  /// For a name or a parameter. Null for anything else, and for a name that nothing binds.
  const Variable* variable(NodeId id) const { return id == no_node ? nullptr : named_[id]; }
  /// The innermost scope in which the node runs. A default runs outside its function, and the first
  /// iterable outside its comprehension.
  NodeId scope_round(NodeId id) const { return scopes_[id]; }
  /// What the name means in a scope, or null.
  const Variable* find(NodeId scope, const std::string& name) const { return look_up(scope, name); }

 private:
  void gather(NodeId id, NodeId scope, const std::function<bool(NodeId)>& leaves_out);
  void note_bindings(NodeId id, NodeId scope);
  void note_declarations(NodeId id, NodeId scope);
  Variable* look_up_mention(NodeId name) const;
  Variable& declare(NodeId scope, const std::string& name);
  Variable* look_up(NodeId scope, const std::string& name) const;

  const Module& module_;
  NodeIds nodes_;
  NodeIds scopes_;                ///< By node.
  std::vector<Variable*> named_;  ///< By node.
  std::deque<Variable> variables_;
  std::map<std::pair<NodeId, std::string>, Variable*> by_name_;
  std::set<std::pair<NodeId, std::string>> nonlocals_;
  NodeIds nonlocal_writes_;
};

/// The names, fields and items that a node itself stores to or deletes.
NodeIds places_written(const Module& module, NodeId id);

}  // namespace hitbox::script::syntax
