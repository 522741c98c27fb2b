#pragma once

#include <set>
#include <string>

#include "script/syntax/tree.hpp"

namespace hitbox::script::syntax {

using NameSet = std::set<std::string, std::less<>>;

struct TopLevelNames {
  NameSet sets;  ///< Changing a part of something, as `sizes.append(4)` does, counts too.
  NameSet uses;  ///< Inside functions as well.
};

/// Of these top-level statements.
TopLevelNames top_level_names(const Module& module, const NodeIds& statements);

/// The lines with which an author tries their own functions out: if the top level calls one of
/// them, all its statements that no function needs.
NodeIds test_lines_of(const Module& module);

}  // namespace hitbox::script::syntax
