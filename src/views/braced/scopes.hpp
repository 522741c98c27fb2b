#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "views/linking.hpp"

namespace hitbox::views {

/// A variable, or a field of `self`.
struct Variable {
  std::string name;
  NodeId scope = no_node;  ///< A function, lambda, comprehension or class; none at the top level.
  NodeId parameter = no_node;
  NodeIds mentions;  ///< Every node that names it.
  NodeIds writes;    ///< Those that are assigned to.
};

/// What each name in a program refers to.
class Scopes {
 public:
  explicit Scopes(const Linked& linked);

  const Module& module() const { return module_; }
  /// The nodes that can run, parents first: none from hints or from what linking left out.
  const NodeIds& nodes() const { return nodes_; }
  const std::deque<Variable>& variables() const { return variables_; }

  /// For a name, a parameter or a field of `self`. Null for anything else.
  const Variable* variable(NodeId id) const { return id == no_node ? nullptr : named_[id]; }
  /// The value in `name = value`, given the name. None if it is set in any other way.
  NodeId assigned_value(NodeId write) const;

  bool is_self(NodeId id) const;
  /// Without `self`.
  NodeIds parameters(NodeId function) const;
  /// The program's own function or method that a call runs, if it is one.
  NodeId callee(NodeId call) const;
  /// One for each of the callee's parameters, defaults included. Nothing if they do not match.
  std::optional<NodeIds> arguments(NodeId call) const;
  NodeIds calls_of(NodeId function) const;
  bool has_top_level_function(const std::string& name) const;
  /// The function that a lesson runs, if there is one.
  NodeId entry(const Context& context) const;
  /// For a name that the program does not define: such as "abs" or "math.sqrt". Otherwise empty.
  std::string library_name(NodeId id) const;

 private:
  using Key = std::pair<NodeId, std::string>;

  void gather(NodeId id);
  void note_import(const syntax::Import& imports);
  void note_write(NodeId target);
  Variable& declare(NodeId scope, const std::string& name);
  NodeId scope_round(NodeId id) const;
  NodeId class_round(NodeId id) const;
  Variable* look_up(NodeId id);

  const Module& module_;
  NodeIds nodes_;
  std::deque<Variable> variables_;
  std::map<Key, Variable*> by_name_;
  std::map<Key, NodeId> functions_;
  std::map<std::string, std::string> imported_;
  std::map<NodeId, NodeIds> calls_;
  std::vector<Variable*> named_;
};

}  // namespace hitbox::views
