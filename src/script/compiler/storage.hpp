#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "script/compiler/imports.hpp"
#include "script/syntax/names.hpp"

namespace hitbox::script {

using Locals = std::vector<const syntax::Variable*>;

struct FunctionVariables {
  Locals locals;    ///< Parameters first, and last those of its comprehensions.
  Locals captures;  ///< Those of outer functions.
  bool yields = false;
  bool needs_class =
      false;  ///< Whether it is a method that calls `super()`, or must set up its fields.
};

/// Where a module's variables are kept: among the globals, or in the registers of some function.
/// One that an inner function uses lives in a cell, which each function on the way carries in to
/// the next. These are the "flat closures" of Cardelli, "Compiling a functional language" (1984).
class Storage {
 public:
  /// Throws `Error` for a `global`, `nonlocal` or `yield` that is out of place.
  Storage(const syntax::Module& module, const Imports& imports);

  syntax::Names names;
  std::set<std::string, std::less<>> globals{"__name__"};
  /// By `Function`, `Lambda` or generator; and under `no_node`, those of the top level.
  std::map<syntax::NodeId, FunctionVariables> functions{{syntax::no_node, {}}};
  std::map<syntax::NodeId, Locals> by_scope;
  std::set<const syntax::Variable*> in_cells;
  std::set<const syntax::Variable*> deleted;  ///< Those that `del` is ever used on.

  Locals variables_of(syntax::NodeId scope) const;
  /// The name, if the node is one that no variable hides from the built-ins; else nothing.
  std::string_view builtin_name(syntax::NodeId node) const;

 private:
  /// The function whose registers a scope uses.
  syntax::NodeId function_of(syntax::NodeId scope) const;
  bool has_own_registers(syntax::NodeId id) const;
  void check_global(syntax::NodeId statement) const;
  void note_use(syntax::NodeId id);
  void note_nonlocals(syntax::NodeId statement);
  void note_mention(const syntax::Variable& local, syntax::NodeId mention);

  const syntax::Module& module_;
};

}  // namespace hitbox::script
