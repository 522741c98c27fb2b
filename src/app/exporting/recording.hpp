#pragma once

#include <optional>

#include "app/exporting/subject.hpp"
#include "base/error.hpp"
#include "game/game_request.hpp"
#include "game/play.hpp"

namespace hitbox::app {

/// Makes the subject the present frame, with a recording of the play that led there.
void add_play(Subject& subject, const game::Play& play, const lesson::PagePlay& options);
/// Plays the game, and likewise. Gives the fault in its code, if that cut the play short.
std::optional<Error> add_played_game(Subject& subject, const game::OpenedGame& game);

}  // namespace hitbox::app
