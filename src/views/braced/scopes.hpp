#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "script/syntax/names.hpp"
#include "views/linking.hpp"

namespace hitbox::views {

/// Here a field of `self` is one too, and its scope is its class.
using syntax::Variable;

/// What a program's names and calls refer to. Its functions, classes and imports are no variables.
class Scopes {
 public:
  explicit Scopes(const Linked& linked);

  const Module& module() const { return module_; }
  /// The nodes that can run, parents first: none from hints or from what linking left out.
  const NodeIds& nodes() const { return names_.nodes(); }
  const std::vector<const Variable*>& variables() const { return variables_; }

  /// For a name, a parameter or a field of `self`. Null for anything else.
  const Variable* variable(NodeId id) const;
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

  /// The class and the name, for `self.name` in a method.
  std::optional<Key> member_of_self(NodeId id) const;

  const Module& module_;
  syntax::Names names_;
  std::map<Key, Variable> fields_;
  std::vector<const Variable*> variables_;
  std::map<Key, NodeId> functions_;
  std::map<std::string, std::string> imported_;
  std::map<NodeId, NodeIds> calls_;
};

}  // namespace hitbox::views
