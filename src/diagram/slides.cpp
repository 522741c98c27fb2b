#include "diagram/slides.hpp"

#include "base/words.hpp"
#include "diagram/game/field.hpp"
#include "diagram/listing.hpp"
#include "diagram/marks.hpp"
#include "diagram/stage.hpp"
#include "judge/run.hpp"

namespace hitbox::diagram {
namespace {

/// What happened in a frame, as a teacher would say it.
std::string frame_sentence(const game::Frame& frame) {
  const std::vector<game::Collision>& collisions = frame.findings.collisions;
  if (frame.number == 0) return "The game is ready to play.";
  const std::string tests = counted(frame.findings.tests, "test");
  if (collisions.empty())
    return say("Frame {n}: {tests}, and no collision.", "n"_a = frame.number, "tests"_a = tests);
  const auto wrong = std::ranges::find_if(collisions, &game::Collision::wrong);
  const game::Collision& told = wrong != collisions.end() ? *wrong : collisions.front();
  return in_a_row(
      {say("Frame {n}: {tests}. For {bodies}, the code says {answer}.", "n"_a = frame.number,
           "tests"_a = tests, "bodies"_a = told.bodies, "answer"_a = told.answer),
       told.wrong ? told.objection : ""});
}

/// The call that went wrong in the frame, if that is in a rule from another lesson and the page
/// sets no task about its own.
const game::Collision* imported_fault(const Shot& shot) {
  const lesson::Setup& setup = shot.moment.run->setup();
  if (!shot.game->collisions || setup.page() == nullptr || setup.task() != nullptr) return nullptr;
  const std::vector<game::Collision>& collisions = shot.game->frame().findings.collisions;
  const auto wrong = std::ranges::find_if(collisions, &game::Collision::wrong);
  return wrong != collisions.end() && wrong->rule->lesson != setup.lesson ? &*wrong : nullptr;
}

/// Also gives the shot the moment whose code is to be listed.
Job<SlideFrame> draw_game_frame(Shot& shot, const SlideStyle& style) {
  const game::Frame& played = shot.game->frame();
  const std::string title = shot.moment.run->setup().lesson->title;
  // The listing is of the rule in use, and has no values: they belong to one call.
  shot.moment.hidden = true;
  if (shot.caption.empty()) shot.caption = frame_sentence(played);
  SlideFrame frame = draw_slide_frame(shot, style);
  const game::Collision* fault = imported_fault(shot);
  const std::optional<lesson::Setup> listed =
      fault != nullptr ? fault->setup() : game::featured_rule(shot.moment.run->setup());
  if (listed) {
    shot.title = frame.slide.title.text;
    shot.moment.run = co_await judge::run_to_end(*listed);
    std::string notes = std::move(frame.slide.notes);
    frame = draw_slide_frame(shot, style);
    frame.slide.notes = std::move(notes);
  }
  frame.slide.description =
      say("A frame of the game {game}. {score}. {events}", "game"_a = title,
          "score"_a = score_text(played.state), "events"_a = frame_sentence(played));
  co_return frame;
}

}  // namespace

Job<figure::Slide> draw_slide(Shot shot, SlideStyle style, platform::Threads threads) {
  SlideFrame frame =
      shot.game ? co_await draw_game_frame(shot, style) : draw_slide_frame(shot, style);
  figure::Figure& picture = frame.slide.picture;
  if (frame.stage_area.w > 0 && shot.game) {
    const Rect area = frame.stage_area.grown(-0.3 * frame.stage_style.em);
    add_figure(picture, draw_field(*shot.game, {area, frame.stage_style}).figure);
  } else if (frame.stage_area.w > 0) {
    StageOptions options{.area = frame.stage_area,
                         .view = shot.view ? *shot.view : fitted_view(*shot.moment.run, style.map),
                         .style = frame.stage_style};
    std::shared_ptr<const judge::VerdictMap> map;
    if (style.map && !shot.moment.hidden)
      map = co_await shot.maps->map_of(*shot.moment.run, stage_camera(*shot.moment.run, options),
                                       threads);
    options.map = map.get();
    add_figure(picture, draw_stage(shot.moment, options).figure);
  }
  if (frame.listing_area.w > 0) {
    const ListingOptions options{frame.listing_area, frame.listing_style, style.language};
    add_figure(picture, draw_listing(shot.moment, options).figure);
  }
  co_return std::move(frame.slide);
}

}  // namespace hitbox::diagram
