#pragma once

#include <string>
#include <vector>

#include "script/program.hpp"

namespace hitbox::tasks {

struct Mutant {
  std::string change;  ///< "line 3: `a.x` -> `a.y`"
  script::Source code;
};

/// The code with one small change, in every way: an operator, a comparison, a field, a variable, a
/// constant, a dropped statement, branch or condition, and a shortened loop.
std::vector<Mutant> mutants_of(const script::Source& code);

}  // namespace hitbox::tasks
