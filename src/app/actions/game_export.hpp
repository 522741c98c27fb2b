#pragma once

#include <optional>

#include "app/exporting/subject.hpp"
#include "base/error.hpp"
#include "game/game_request.hpp"

namespace hitbox::app {

struct App;

/// If a game is on show, makes the subject its frame and the play that led there, or the collision
/// that is being stepped through.
Subject with_game(Subject subject, const App& app);

/// Plays the game, and likewise. Gives the fault in its code, if that cut the play short.
std::optional<Error> add_played_game(Subject& subject, const game::OpenedGame& game);

}  // namespace hitbox::app
