#include "app/exporting/recording.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <memory>

#include "base/say.hpp"
#include "diagram/game/field.hpp"

namespace hitbox::app {

namespace {

/// The game goes on while another thread draws these frames, so their names are copied.
diagram::ScreenSight detached(diagram::ScreenSight sight, const replay::Game& game,
                              std::span<const replay::FramePointer> frames) {
  const auto names = std::make_shared<std::map<replay::ShapeId, std::string>>();
  for (const replay::FramePointer& frame : frames) {
    for (const device::Mark& mark : frame->screen.marks) {
      if (mark.drawer != replay::no_shape && !names->contains(mark.drawer))
        names->emplace(mark.drawer, game.name_of(mark.drawer));
    }
  }
  sight.name_of = [names](replay::ShapeId shape) { return names->at(shape); };
  return sight;
}

std::string frame_caption(const replay::Game& game, std::size_t frame) {
  const replay::Finding* finding = find_item(game.findings(), frame, &replay::Finding::frame);
  return in_a_row({say("Frame {n}.", "n"_a = frame), finding != nullptr ? finding->sentence : ""});
}

/// A game may wait for seconds in one frame, so this is the middle one's.
double usual_rate(std::span<const replay::FramePointer> frames) {
  std::vector<double> rates = transformed(
      frames, [](const replay::FramePointer& frame) { return frame->screen.frames_per_second; });
  std::ranges::nth_element(rates, rates.begin() + std::ssize(rates) / 2);
  return rates[rates.size() / 2];
}

}  // namespace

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

Subject own_game_subject(const replay::Game& game, diagram::Shot shot, double speed) {
  const std::size_t now = shot.screen->frame->number;
  const auto frames = std::make_shared<std::vector<replay::FramePointer>>();
  for (std::size_t number = std::min(now, std::max<std::size_t>(game.first(), 1)); number <= now;
       ++number)
    frames->push_back(game.frame(number));
  shot.screen = detached(*std::move(shot.screen), game, *frames);
  if (shot.title.empty()) shot.title = platform::Path(game.file().code.file).filename().string();
  Subject subject{shot};
  if (shot.caption.empty()) subject.shot.caption = frame_caption(game, now);
  if (frames->size() == 1) return subject;
  const auto shot_of = [frames, shot](std::size_t index) {
    diagram::Shot each = shot;
    each.screen->frame = (*frames)[index];
    if (each.caption.empty()) each.caption = say("Frame {n}.", "n"_a = each.screen->frame->number);
    return each;
  };
  subject.recording = {frames->size(), usual_rate(*frames) * speed, shot_of,
                       Rect::between({}, frames->back()->screen.size)};
  return subject;
}

Subject explanation_subject(const replay::Game& game, diagram::ScreenSight sight,
                            const replay::Explanation& explanation, std::size_t step) {
  const replay::FramePointer shown = sight.frame;
  sight.marked = explanation.on_screen;
  return {{.moment = {explanation.run, step},
           .view = explanation.view,
           .screen = detached(std::move(sight), game, {&shown, 1})}};
}

}  // namespace hitbox::app
