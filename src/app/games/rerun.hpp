#pragma once

#include <algorithm>
#include <memory>

#include "replay/game.hpp"

namespace hitbox::app {

/// Plays recorded keys to a new game, as fast as it will go, and looks for its findings.
class Rerun {
 public:
  Rerun(replay::GameFile file, replay::InputLog keys);

  bool advance(Work& budget);
  const std::shared_ptr<replay::Game>& game() const { return game_; }
  /// How many frames it is to play.
  std::size_t frames() const { return std::max<std::size_t>(keys_.size(), 1); }

 private:
  std::shared_ptr<replay::Game> game_;
  replay::InputLog keys_;
  std::size_t searched_ = 0;  ///< The last frame that the search for findings has caught up with.
};

}  // namespace hitbox::app
