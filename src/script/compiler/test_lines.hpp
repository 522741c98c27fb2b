#pragma once

#include "script/syntax/tree.hpp"

namespace hitbox::script {

/// The lines with which an author tries their own functions out: if the top level calls one of
/// them, all its statements that no function needs.
syntax::NodeIds test_lines_of(const syntax::Module& module);

}  // namespace hitbox::script
