#pragma once

#include <cstddef>
#include <optional>

#include "game/play.hpp"
#include "reading/moment.hpp"

namespace hitbox::app {

/// One of a frame's collisions, being stepped through.
struct Inspection {
  game::Collision collision;
  reading::Moment moment;
};

/// A page's game as the user has it. Its scene and the workbench's are kept the
/// same, so whatever changes or reads a scene works on a game too.
struct GameSession {
  lesson::Setup setup;  ///< As the workbench last had it.
  lesson::PagePlay options;
  std::size_t visit = 0;  ///< The `App::visit` that it belongs to.
  game::Play play{setup};
  game::FramePointer frame_on_workbench;
  double workbench_age = 0;        ///< For how many seconds the game has run since that frame.
  bool moved_by_hand = false;      ///< Since that frame.
  bool runs_learners_code = true;  ///< As it was when another lesson was put on show.

  bool shown = true;  ///< Else the page shows its rule on the stage.
  bool running = false;
  bool one_frame = false;  ///< It is running only until the next frame is made.
  bool by_itself = true;
  bool replaying = false;  ///< It follows the recorded frames, until the player takes over.
  /// The part of a frame that time has earned. None until the clock has been read.
  std::optional<double> credit;

  game::Keys held;
  game::Keys pressed;  ///< What is held, and what has been since the last frame.
  /// A key has been held since the game ran, so it must not start stepping through frames.
  bool steering = false;

  std::optional<Inspection> inspection;
};

}  // namespace hitbox::app
