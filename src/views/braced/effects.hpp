#pragma once

#include <set>
#include <vector>

#include "views/braced/typing.hpp"

namespace hitbox::views {

/// What a program changes. Python shares a list between all that name it, while C++ copies it, and
/// only changes can tell the two apart. Each answer errs on the safe side: two lists may be the
/// same one if their types are, unless one belongs to a variable that only ever holds new ones.
class Effects {
 public:
  Effects(const Scopes& scopes, const Typing& typing);

  /// Whether running the node can change anything that outlives its function.
  bool has_effects(NodeId id) const;
  /// Whether the expression makes a new value, rather than naming one that is kept somewhere.
  bool is_fresh(NodeId id) const;
  /// Whether a function may change a value of this type that it was given.
  bool changes_given(const Type& type) const;
  /// Whether a copy of this value, kept from here on, behaves as sharing it would.
  bool may_copy(NodeId id) const;
  /// Whether running `during` may change the length of this list.
  bool may_resize(NodeId list, NodeId during) const;
  /// Whether running `during` may put other items in this list.
  bool may_rearrange(NodeId list, NodeId during) const;
  /// Whether running `during` may change what the expression gives.
  bool may_alter(NodeId expression, NodeId during) const;
  /// Whether any body is moved or resized.
  bool moves_bodies() const;

 private:
  struct Change {
    NodeId node = no_node;
    NodeId container = no_node;
    bool resizes = false;
  };

  const Variable* root_of(NodeId id) const;
  /// A local variable that only ever holds values made for it.
  bool is_owner(const Variable* variable) const;
  /// Whether the first is an owner whose lists the second cannot be naming.
  bool is_apart(const Variable* owner, const Variable* other) const;
  bool happens_during(NodeId node, NodeId during) const;
  bool may_follow(NodeId change, NodeId copy, const Variable& owner) const;

  const Scopes& scopes_;
  const Module& module_;
  const Typing& typing_;
  std::vector<Change> changes_;
  NodeIds field_writes_;
  std::set<NodeId> effectful_;  ///< Each node with an effect, and all that hold or call it.
};

}  // namespace hitbox::views
