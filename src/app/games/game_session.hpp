#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "app/games/pace.hpp"
#include "game/play.hpp"
#include "judge/run.hpp"
#include "reading/moment.hpp"

namespace hitbox::app {

/// One of a frame's collisions, being stepped through. Its run is made in slices.
struct Inspection {
  game::Collision collision;
  std::shared_ptr<judge::Run> run = std::make_shared<judge::Run>(collision.setup());
  /// Once the run has finished, it opens at the step that decided it.
  std::size_t step = std::numeric_limits<std::size_t>::max();

  reading::Moment moment() const { return {run, std::min(step, run->step_count())}; }
};

/// A page's game as the user has it. The workbench is given its frames, and it takes up what is
/// done to them there, so whatever changes or reads a scene works on a game too.
struct GameSession {
  struct Paused {};
  struct Running {
    bool one_frame = false;  ///< Only until the next frame is made.
    bool replaying = true;   ///< It follows the recorded frames, until the player takes over.
    Pace pace;
    double workbench_age = 0;  ///< Seconds since the workbench was given a frame.
    game::Keys held;
    game::Keys pressed;  ///< What is held, and what has been since the last frame.
  };
  /// The page shows its rule on the stage instead.
  struct OnStage {};
  /// A collision's lesson is on show, and this is the page to come back to.
  struct Away {
    lesson::Setup page;
    bool runs_learners_code;
  };

  game::Play play;
  lesson::PagePlay options;
  std::pair<std::string, std::string> code;  ///< The rule's id and text, as `play` was given them.
  std::variant<Paused, Running, Inspection, OnStage, Away> mode = Paused{};
  game::FramePointer frame_on_workbench = play.frames().back();
  /// Not run: the imported rule that the page is about, to be listed in place of its own.
  std::shared_ptr<const judge::Run> featured;
  bool moved_by_hand = false;  ///< Since the workbench was given that frame.
  bool by_itself = true;
  /// A key has been held since the game ran, so it must not start stepping through frames.
  bool steering = false;

  bool is_running() const { return std::holds_alternative<Running>(mode); }
  /// Null in any other mode.
  const Inspection* inspection() const { return std::get_if<Inspection>(&mode); }
  /// Whether it runs, and for more than one frame.
  bool is_playing() const { return is_running() && !std::get<Running>(mode).one_frame; }
  bool is_over() const { return game::is_over(play.frame().state); }
};

}  // namespace hitbox::app
