#pragma once

#include <vector>

#include "script/outcome.hpp"
#include "script/syntax/tree.hpp"

namespace hitbox::script {

/// The work that each piece of code counts for. It comes from the tree alone, so it does not depend
/// on how the code is compiled. It is counted ahead, at each call, turn of a loop and long branch.
class Weights {
 public:
  explicit Weights(const syntax::Module& module);

  /// Without what its loops, functions and long branches count for themselves.
  Work of(syntax::NodeId node) const { return node == syntax::no_node ? 0 : weights_[node]; }
  Work of(const syntax::NodeIds& nodes) const;
  /// Whether a branch with this body counts its own work.
  bool is_long(const syntax::NodeIds& body) const { return of(body) > 32; }

 private:
  void weigh(const syntax::Module& module, syntax::NodeId node);

  std::vector<Work> weights_;
};

}  // namespace hitbox::script
