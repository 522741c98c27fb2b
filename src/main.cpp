#include "cli/program.hpp"

int main(int argc, char** argv) { return hitbox::cli::run_program(argc, argv); }
