#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "game/game_request.hpp"
#include "replay/game.hpp"

namespace hitbox::cli {

/// The game in the file that the request names, after the frames that are asked for or as many as
/// it lasts, with all its findings. `print` gets its output as that comes. Throws `Error` for bad
/// input.
std::unique_ptr<replay::Game> played_own_game(
    const lesson::Request& request, const game::GameRequest& asked,
    const std::function<void(std::string_view)>& print = {});

/// Two shapes of the last frame, or of the one before, from "ball,paddle". Throws `Error`.
replay::Pair pair_named(const replay::Game& game, std::string_view names);

Status play_own_game(const lesson::Request& request, const game::GameRequest& asked,
                     const std::optional<std::string>& why, bool as_json);

}  // namespace hitbox::cli
