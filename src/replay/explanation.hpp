#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "base/job.hpp"
#include "judge/run.hpp"
#include "lesson/setup.hpp"
#include "replay/game.hpp"

namespace hitbox::replay {

/// A frame to step through, as a run like any other, for the stage, the listing and exports.
struct Explanation {
  /// Finished. Its bodies are the pair, or else all that the frame draws. Its key steps are the
  /// comparisons of the pair, and its verdict says why they did or did not hit.
  std::shared_ptr<const judge::Run> run;
  std::size_t step = 0;  ///< To open at: the comparison that decided it, if there is one.
  Rect view;             ///< For the stage.
  Rect on_screen;        ///< The same part of the game's screen.
};

/// A frame that `Game::trace` takes. A shape of the pair must be in it or in the one before.
Job<Explanation> explain(const Game& game, lesson::Course course, std::size_t frame,
                         std::optional<Pair> pair);

/// The page that explains a kind of finding.
lesson::Setup lesson_for(const lesson::Course& course, Finding::Kind kind);

/// An explanation's two bodies as they are at a step, as a scene of the first lesson that tests
/// such shapes for a hit. Nothing if it has no pair, or no lesson does.
std::optional<lesson::Setup> pair_in_lesson(const Explanation& explanation, std::size_t step);

}  // namespace hitbox::replay
