#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "script/compiler/imports.hpp"
#include "script/syntax/tree.hpp"

namespace hitbox::script {

/// A variable of a function or of a comprehension.
struct Local {
  std::string name;
  syntax::NodeId function = syntax::no_node;
  bool captured = false;  ///< Whether an inner function uses it, so that it lives in a cell.
  bool deleted = false;   ///< Whether `del` is ever used on it.
};

/// A module, function or comprehension.
struct Scope {
  const Scope* parent = nullptr;
  /// The `Function`, `Lambda` or generator whose registers it uses; none at the top level.
  syntax::NodeId function = syntax::no_node;
  std::map<std::string, Local*, std::less<>> locals;
  std::set<std::string, std::less<>> globals;  ///< Named in a `global` statement.

  /// Null for a global or a built-in.
  Local* find(std::string_view name) const;
};

struct FunctionVariables {
  std::vector<const Local*> locals;    ///< Parameters first.
  std::vector<const Local*> captures;  ///< Those of outer functions.
};

/// What each name in a module refers to.
class Scopes {
 public:
  Scopes(const syntax::Module& module, const Imports& imports);

  /// The names that the module binds at its top level, or through `global`.
  const std::set<std::string, std::less<>>& globals() const { return globals_; }
  /// By `Function`, `Lambda` or generator; and under `no_node`, those of the top level.
  const std::map<syntax::NodeId, FunctionVariables>& functions() const { return functions_; }
  /// Of a function or comprehension, or with `no_node` of the module.
  const Scope& of(syntax::NodeId node) const { return scopes_.at(node); }

  /// The name, if the node is one that no variable hides from the built-ins; else nothing.
  std::string_view builtin_name(syntax::NodeId node, const Scope& scope) const;

 private:
  void declare(const std::string& name, Scope& scope);
  void declare_target(syntax::NodeId target, Scope& scope);
  void declare_in(const syntax::NodeIds& body, Scope& scope);
  void declare_globals(syntax::NodeId statement, Scope& scope);

  void resolve(syntax::NodeId node, const Scope& scope);
  void resolve_name(syntax::NodeId node, const Scope& scope);
  void resolve_function(syntax::NodeId node, const syntax::NodeIds& parameters,
                        const syntax::NodeIds& body, const Scope& outer);
  void resolve_comprehension(syntax::NodeId node, const Scope& outer);
  bool is_used_up_at_once(syntax::NodeId generator, const Scope& scope) const;

  const syntax::Module& module_;
  const Imports& imports_;
  std::deque<Local> locals_;
  std::map<syntax::NodeId, Scope> scopes_;
  std::map<syntax::NodeId, FunctionVariables> functions_;
  std::set<std::string, std::less<>> globals_;
};

}  // namespace hitbox::script
