#pragma once

#include "script/runtime/runtime.hpp"

namespace hitbox::script {

/// Rearranges the arguments, in place, into one for each parameter, using defaults where needed.
/// There must be room for both, end to end. Throws `Error` if they do not fit the function.
void bind_parameters(Runtime& runtime, const Closure& function, const Arguments& arguments);

}  // namespace hitbox::script
