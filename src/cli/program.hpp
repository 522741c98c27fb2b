#pragma once

namespace hitbox::cli {

/// Does what the command line asks, and gives the exit status.
int run_program(int argument_count, char** arguments);

}  // namespace hitbox::cli
