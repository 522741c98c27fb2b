#pragma once

#include <vector>

#include "cli/command.hpp"
#include "lesson/game/game_request.hpp"

namespace hitbox::cli {

/// --frames, --keys and --import. Give the request to `lesson::open_game`.
std::vector<Option> game_options(lesson::GameRequest& request);

}  // namespace hitbox::cli
