#pragma once

#include <map>
#include <set>
#include <vector>

#include "views/braced/scopes.hpp"

namespace hitbox::views {

/// Where local variables are declared. Python's last to the end of their function, and those of
/// JavaScript and C++ only to the end of their block.
struct Declarations {
  /// The names that are declared where they are first set.
  std::set<NodeId> in_place;
  /// Variables that need a line of their own, by the statement that follows it.
  std::map<NodeId, std::vector<const Variable*>> ahead_of;
};

Declarations place_declarations(const Scopes& scopes);

}  // namespace hitbox::views
