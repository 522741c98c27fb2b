#pragma once

#include <vector>

#include "cli/command.hpp"

namespace hitbox::cli {

Command window_command();
Command list_command();
Command run_command();
Command export_command();
Command code_command();
Command link_command();
Command assign_command();
Command check_command();
Command play_command();
Command exec_command();
Command new_command();
Command validate_command();

/// In the order of the help.
inline std::vector<Command> subcommands() {
  return {
      list_command(), run_command(),    export_command(),   link_command(),
      code_command(), assign_command(), check_command(),    play_command(),
      exec_command(), new_command(),    validate_command(),
  };
}

}  // namespace hitbox::cli
