#pragma once

#include <cstdint>

#include "script/compiler/code.hpp"

namespace hitbox::script {

/// One call that is under way.
struct Activation {
  /// What happens to its result.
  enum class Role : std::uint8_t {
    Function,     ///< It goes to the caller's instruction.
    Initializer,  ///< The new object goes instead, which is kept below the function.
    Generator,    ///< The caller's loop ends. The generator is kept in the function's place.
    Helper,       ///< It goes to the newest unfinished task.
  };

  const Code* code;
  const Instruction* next;  ///< For the running call, only up to date outside the quick loop.
  Value* registers;
  Role role;

  /// The instruction that it is in the middle of.
  const Instruction& current() const { return next[-1]; }
};

}  // namespace hitbox::script
