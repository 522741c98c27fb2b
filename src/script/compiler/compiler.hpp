#pragma once

#include <memory>

#include "script/program.hpp"
#include "script/runtime/code.hpp"

namespace hitbox::script {

/// Parses and compiles a source and all that it imports. Throws `Error` at the first fault.
std::shared_ptr<const Compiled> compile_program(const Source& source, const Resolver& resolver,
                                                TestLines tests);

}  // namespace hitbox::script
