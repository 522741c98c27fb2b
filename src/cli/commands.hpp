#pragma once

#include <vector>

#include "cli/command.hpp"

namespace hitbox::cli {

Command window_command();
Command list_command();
Command run_command();

/// In the order of the help.
inline std::vector<Command> subcommands() {
  return {
      list_command(),
      run_command(),
  };
}

}  // namespace hitbox::cli
