#pragma once

#include "script/runtime/runtime.hpp"

// Errors for names with no value, each with the likeliest cure.

namespace hitbox::script {

[[noreturn]] void fail_unknown_name(const Runtime& runtime, const Activation& user,
                                    const Global& global);
[[noreturn]] void fail_unset_variable(const Runtime& runtime, const Code& code, Register variable);

}  // namespace hitbox::script
