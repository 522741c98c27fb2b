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
  if (listed && shot.purpose == Shot::Purpose::Page) {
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

Job<figure::Figure> draw_slide_stage(const Shot& shot, std::size_t pane, StageOptions options,
                                     bool with_map, platform::Threads threads) {
  const reading::Moment moment = shot.moments()[pane];
  options.view = shot.view ? *shot.view : fitted_view(*shot.moment.run, with_map);
  options.thumbnail = shot.purpose == Shot::Purpose::Opening;
  options.dial = shot.dial;
  options.crops = true;
  std::shared_ptr<const judge::VerdictMap> map;
  if (with_map && !moment.hidden && !options.thumbnail)
    map = co_await (*shot.maps)[pane].map_of(*moment.run, stage_camera(*moment.run, options),
                                             threads);
  options.map = map.get();
  Stage stage = draw_stage(moment, options);
  if (shot.screen) add_small_screen(stage, *shot.screen, options.style);
  co_return std::move(stage.figure);
}

}  // namespace

std::vector<reading::Moment> Shot::moments() const {
  if (!compared || game) return {moment};
  return {moment, matching_moment(moment, compared)};
}

Job<figure::Slide> draw_slide(Shot shot, SlideStyle style, platform::Threads threads) {
  constexpr double slide_points = 960;
  SlideFrame frame =
      shot.game ? co_await draw_game_frame(shot, style) : draw_slide_frame(shot, style);
  figure::Figure& picture = frame.slide.picture;
  for (std::size_t pane = 0; pane < frame.panes.size(); ++pane) {
    const auto [stage, listing] = frame.panes[pane];
    const std::string_view prefix = pane == 0 ? "" : "second ";
    if (stage.w > 0 && (shot.game || !shot.moment.run)) {
      const FieldOptions options{.area = stage.grown(-0.3 * frame.stage_style.em),
                                 .style = frame.stage_style,
                                 .view = shot.game_view};
      add_figure(picture,
                 (shot.game ? draw_field(*shot.game, options) : draw_screen(*shot.screen, options))
                     .figure);
    } else if (stage.w > 0) {
      const StageOptions options{.area = stage, .style = frame.stage_style};
      add_figure(picture, co_await draw_slide_stage(shot, pane, options, style.map, threads),
                 prefix);
    }
    if (listing.w <= 0) continue;
    const ListingOptions options{.area = listing,
                                 .style = frame.listing_style,
                                 .language = style.language,
                                 .pitch_step = std::max(style.size.x, style.size.y) / slide_points};
    add_figure(picture, draw_listing(shot.moments()[pane], options).figure, prefix);
  }
  co_return std::move(frame.slide);
}

}  // namespace hitbox::diagram
