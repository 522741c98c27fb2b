#pragma once

#include <vector>

#include "cli/command.hpp"
#include "game/game_request.hpp"

namespace hitbox::cli {

/// --frames, --keys and --import. Give the request to `lesson::open_game`.
std::vector<Option> game_options(game::GameRequest& request);

}  // namespace hitbox::cli
