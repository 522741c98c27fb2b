#include "app/exporting/recording.hpp"

#include <deque>
#include <memory>

#include "diagram/game/field.hpp"

namespace hitbox::app {

void add_play(Subject& subject, const game::Play& play, const lesson::PagePlay& options) {
  const auto frames = std::make_shared<std::deque<game::FramePointer>>(play.frames());
  frames->resize(play.now() - play.first() + 1);
  subject.shot.game = {frames_up_to(*frames, frames->size() - 1), options.hitboxes, options.trails};
  if (frames->size() == 1) return;
  const auto shot_of = [frames, still = subject.shot](std::size_t index) {
    diagram::Shot shot = still;
    shot.game->frames = frames_up_to(*frames, index);
    shot.game->collisions = false;
    return shot;
  };
  subject.recording = {frames->size(), game::frames_per_second * options.speed, shot_of,
                       diagram::action_in(*frames)};
}

std::optional<Error> add_played_game(Subject& subject, const game::OpenedGame& game) {
  game::Play play(game.setup);
  while (play.now() < game.frames && !play.error() && !game::is_over(play.frame().state)) {
    play.advance(game.keys.at(play.now()));
  }
  const lesson::Page* page = game.setup.page();
  add_play(subject, play,
           page != nullptr ? page->play.value_or(lesson::PagePlay{}) : lesson::PagePlay{});
  return play.error();
}

}  // namespace hitbox::app
