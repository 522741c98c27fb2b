#pragma once

#include <optional>

#include "app/exporting/subject.hpp"
#include "base/error.hpp"
#include "game/game_request.hpp"
#include "game/play.hpp"
#include "replay/explanation.hpp"

namespace hitbox::app {

/// Makes the subject the present frame, with a recording of the play that led there.
void add_play(Subject& subject, const game::Play& play, const lesson::PagePlay& options);
/// Plays the game, and likewise. Gives the fault in its code, if that cut the play short.
std::optional<Error> add_played_game(Subject& subject, const game::OpenedGame& game);

/// The shot's `screen`, with a recording of the play that led there. It gets a title and a caption,
/// unless it has them.
Subject own_game_subject(const replay::Game& game, diagram::Shot shot, double speed);
/// A step of an explanation, with the sight as its small picture.
Subject explanation_subject(const replay::Game& game, diagram::ScreenSight sight,
                            const replay::Explanation& explanation, std::size_t step);

}  // namespace hitbox::app
