#include "app/games/rerun.hpp"

#include <utility>

namespace hitbox::app {

Rerun::Rerun(replay::GameFile file, replay::InputLog keys)
    : game_(std::make_shared<replay::Game>(std::move(file))), keys_(std::move(keys)) {}

bool Rerun::advance(Work& budget) {
  // The search must keep up, since a long game's first frames are not kept to its end.
  constexpr std::size_t frames_between_searches = 300;
  while (budget > 0) {
    const bool has_played = game_->has_ended() || game_->last() >= frames();
    if (has_played || game_->last() >= searched_ + frames_between_searches) {
      if (!game_->look_for_findings(budget)) return false;
      searched_ = game_->last();
      if (has_played) return true;
    }
    if (!game_->advance(keys_.at(game_->last() + 1), budget)) return false;
  }
  return false;
}

}  // namespace hitbox::app
