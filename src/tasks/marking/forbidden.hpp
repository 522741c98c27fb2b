#pragma once

#include <optional>
#include <span>
#include <string>

#include "base/error.hpp"
#include "script/syntax/tree.hpp"

namespace hitbox::tasks {

/// The first use of a name that a task forbids, with what to tell the learner. Forbidding `sqrt`
/// forbids `** 0.5` too.
std::optional<Error> forbidden_use(const script::syntax::Module& module,
                                   std::span<const std::string> forbidden);

}  // namespace hitbox::tasks
