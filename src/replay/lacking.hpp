#pragma once

#include "script/program.hpp"

namespace hitbox::replay {

/// Compiles a game. It may import well-known modules that we lack, such as `json` for its high
/// scores, and stops only at a line that uses one. Throws `Error`.
script::Program compile_game(const script::Source& code);

}  // namespace hitbox::replay
