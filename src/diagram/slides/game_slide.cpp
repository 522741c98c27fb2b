#include "diagram/slides/game_slide.hpp"

#include <algorithm>
#include <utility>

#include "base/words.hpp"
#include "diagram/game/field.hpp"
#include "diagram/listing.hpp"
#include "diagram/marks.hpp"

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

}  // namespace

Job<figure::Slide> draw_game_slide(const Shot& shot, const SlideStyle& style) {
  const game::Frame& frame = shot.game->frame();
  Shot framed = shot;
  // The listing is of the rule in use, and has no values: they belong to one call.
  framed.moment.step = 0;
  framed.moment.hidden = true;
  if (framed.caption.empty()) framed.caption = frame_sentence(frame);
  SlideFrame parts = draw_slide_frame(framed, style);
  figure::Slide& slide = parts.slide;
  if (const game::Collision* fault = imported_fault(shot)) {
    framed.title = slide.title.text;
    framed.moment.run = co_await judge::run_to_end(fault->setup());
    std::string notes = std::move(slide.notes);
    parts = draw_slide_frame(framed, style);
    slide.notes = std::move(notes);
  }
  slide.description = say("A frame of the game {game}. {score}. {events}",
                          "game"_a = shot.moment.run->setup().lesson->title,
                          "score"_a = score_text(frame.state), "events"_a = frame_sentence(frame));
  if (parts.stage_area.w > 0) {
    const FieldOptions options{parts.stage_area.grown(-0.3 * parts.stage_style.em),
                               parts.stage_style};
    add_figure(slide.picture, draw_field(*shot.game, options).figure);
  }
  if (parts.listing_area.w > 0) {
    const ListingOptions options{parts.listing_area, parts.listing_style, style.language};
    add_figure(slide.picture, draw_listing(framed.moment, options).figure);
  }
  co_return std::move(slide);
}

std::optional<game::Sight> opening_sight(const lesson::Setup& setup) {
  if (setup.page() == nullptr || !setup.page()->play || !game::can_play(setup)) return std::nullopt;
  return game::Sight{{game::make_frame(0, setup.scene, {}, nullptr)}, setup.page()->play->hitboxes};
}

}  // namespace hitbox::diagram
