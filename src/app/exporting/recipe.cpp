#include "app/exporting/recipe.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "base/indices.hpp"
#include "judge/run.hpp"
#include "reading/key_steps.hpp"

namespace hitbox::app {
namespace {

Job<figure::Slide> ready_slide(figure::Slide slide) { co_return slide; }

std::vector<std::size_t> chosen_steps(const reading::Moment& moment, const Recipe& recipe) {
  if (recipe.content == Content::Moment) return {moment.step};
  if (recipe.content == Content::Steps) return diagram::telling_steps(*moment.run);
  if (recipe.content == Content::KeySteps && moment.run->step_count() > 0)
    return transformed(reading::key_steps(*moment.run), &reading::KeyStep::step);
  const std::size_t last = std::min(recipe.last, moment.run->step_count());
  const std::size_t first = std::min(recipe.first, last);
  return indices(last - first + 1, first);
}

exports::Sequence step_slides(const diagram::Shot& shot, const Recipe& recipe,
                              const platform::Threads& threads) {
  std::vector<std::size_t> steps = chosen_steps(shot.moment, recipe);
  if (recipe.question && recipe.content != Content::Moment) {
    steps.insert(steps.begin(), shot.moment.run->step_count());
  }
  const std::size_t count = steps.size();
  return {count, [shot, recipe, threads, steps = std::move(steps)](std::size_t index) {
            const std::size_t end = shot.moment.run->step_count();
            diagram::Shot each = shot;
            each.moment.step = steps[index];
            each.prompts = recipe.prompts;
            if (recipe.content != Content::Moment) {
              each.game.reset();
              each.dial.reset();
            }
            each.moment.hidden = recipe.question && index == 0;
            // The teacher's own caption was written for one step, with or without its outcome.
            if (std::min(each.moment.step, end) != std::min(shot.moment.step, end) ||
                each.moment.hidden != shot.moment.hidden) {
              each.caption.clear();
            }
            return diagram::draw_slide(std::move(each), recipe.style, threads);
          }};
}

Job<exports::Sequence> lesson_slides(const lesson::Setup& setup, const diagram::SlideStyle& style,
                                     const platform::Threads& threads) {
  auto shots = co_await diagram::lesson_shots(setup.course, *setup.lesson);
  if (style.layout != diagram::Layout::Slide) shots.erase(shots.begin());  // It is all words.
  co_return {shots.size(), [shots, style, threads](std::size_t index) {
               return diagram::draw_slide(shots[index], style, threads);
             }};
}

Job<exports::Sequence> worksheet_pages(const lesson::Setup& setup, const Recipe& recipe) {
  const auto pages = co_await diagram::draw_worksheet(setup.course, *setup.lesson,
                                                      recipe.style.language, recipe.worksheet);
  co_return {.count = pages.size(),
             .draw = [pages](std::size_t index) { return ready_slide(pages[index]); },
             .in_points = true};
}

/// A whole number of pixels to a unit, and room for the margins and the score line.
Vec2 size_to_fit(const Rect& action) {
  constexpr double usual_side = 720;
  const double scale = usual_side / std::max({action.w, action.h, 1.0});
  const Vec2 size = action.size() * (scale < 1 ? scale : std::round(scale));
  const double edge = std::ceil(0.04 * std::min(size.x, size.y)) + 4;
  return {std::round(size.x + edge), std::round(size.y + 2.8 * edge)};
}

/// At about 30 pictures a second, as viewers of GIFs cannot keep up with more.
exports::Sequence play_slides(const Recording& recording, const Recipe& recipe,
                              const platform::Threads& threads) {
  const double wanted = std::ceil(recipe.play_seconds * recording.frames_per_second);
  const double frames = std::min(wanted, static_cast<double>(recording.frames));
  const double stride = std::max({1.0, std::round(recording.frames_per_second / 30),
                                  std::ceil(frames / exports::most_slides)});
  const auto count = static_cast<std::size_t>(std::ceil(frames / stride));
  diagram::SlideStyle style = recipe.style;
  if (recipe.fits_size && style.layout == diagram::Layout::Stage)
    style.size = size_to_fit(recording.action);
  return {.count = count,
          .draw =
              [recording, count, stride, threads, style](std::size_t index) {
                const std::size_t from_end = (count - 1 - index) * static_cast<std::size_t>(stride);
                diagram::Shot shot = recording.shot(recording.frames - 1 - from_end);
                shot.game_view = recording.action;
                return diagram::draw_slide(std::move(shot), style, threads);
              },
          .seconds_per_slide = stride / recording.frames_per_second};
}

Job<exports::Sequence> subject_slides(const diagram::Shot& shot,
                                      const std::optional<Recording>& recording,
                                      const Recipe& recipe, const platform::Threads& threads) {
  const lesson::Setup& setup = shot.moment.run->setup();
  if (recipe.content == Content::Play) co_return play_slides(recording.value(), recipe, threads);
  if (recipe.content == Content::Worksheet) co_return co_await worksheet_pages(setup, recipe);
  exports::Sequence slides;
  if (recipe.content == Content::Lesson) {
    slides = co_await lesson_slides(setup, recipe.style, threads);
  } else {
    slides = step_slides(shot, recipe, threads);
    slides.eases = true;
  }
  slides.seconds_per_slide = recipe.seconds_per_slide;
  co_return slides;
}

/// For a frame of a learner's own game, which has no run.
SlideSource screen_source(Subject subject, const platform::Threads& threads) {
  return [own = std::make_shared<const Subject>(std::move(subject)),
          threads](Recipe recipe) -> Job<exports::Sequence> {
    exports::Sequence slides{1, [own, threads, style = recipe.style](std::size_t /*index*/) {
                               return diagram::draw_slide(own->shot, style, threads);
                             }};
    if (recipe.content == Content::Play)
      slides = play_slides(own->recording.value(), recipe, threads);
    slides.title = own->shot.title;
    slides.flat = recipe.flat;
    co_return slides;
  };
}

Job<figure::Slide> draw_deck_slide(const lesson::Course& course, const Deck& deck,
                                   std::size_t index, diagram::SlideStyle style,
                                   platform::Threads threads) {
  const DeckSlide& slide = deck[index];
  style.map = slide.map;
  try {
    diagram::Shot shot = saved_shot(
        co_await judge::run_to_end(lesson::open_saved(course, slide.moment, {})), slide.moment);
    shot.moment.hidden = slide.question;
    shot.folds_code = slide.folded;
    shot.prompts = slide.prompt;
    shot.dial = slide.dial;
    if (!slide.compare.empty())
      shot.compared = co_await judge::run_to_end(shot.moment.run->setup().with_rule(slide.compare));
    if (slide.moment.step == 0) shot.game = diagram::opening_sight(shot.moment.run->setup());
    co_return co_await diagram::draw_slide(std::move(shot), style, std::move(threads));
  } catch (const Error& error) {
    throw Error(fmt::format("slide {} of the deck cannot be drawn: {}", index + 1, error.what()));
  }
}

}  // namespace

diagram::Shot saved_shot(std::shared_ptr<const judge::Run> run, const scene::SceneFile& saved) {
  const std::size_t step = saved.step.value_or(run->step_count());
  return {{std::move(run), step}, saved.view, saved.title, saved.caption};
}

SlideSource slide_source(Subject subject, const platform::Threads& threads) {
  if (!subject.shot.moment.run) return screen_source(std::move(subject), threads);
  // A run that is unfinished or untraced cannot be shared, so the first job makes one of its own.
  const auto own = std::make_shared<Subject>(std::move(subject));
  reading::Moment& moment = own->shot.moment;
  const lesson::Setup setup = moment.run->setup();
  if (!moment.run->finished() || moment.run->trace() == nullptr) {
    moment.run = nullptr;
    moment.step = std::numeric_limits<std::size_t>::max();
  }
  std::optional<lesson::Setup> second;
  if (const auto compared = std::exchange(own->shot.compared, {})) second = compared->setup();
  return [own, setup, second, threads](Recipe recipe) -> Job<exports::Sequence> {
    diagram::Shot& shot = own->shot;
    if (!shot.moment.run) shot.moment.run = co_await judge::run_to_end(setup);
    if (second && !shot.compared) shot.compared = co_await judge::run_to_end(*second);
    exports::Sequence slides = co_await subject_slides(shot, own->recording, recipe, threads);
    const bool whole = recipe.content == Content::Lesson || recipe.content == Content::Worksheet;
    slides.title = whole || shot.title.empty() ? setup.lesson->title : shot.title;
    slides.flat = recipe.flat;
    co_return slides;
  };
}

SlideSource slide_source(const lesson::Course& course, Deck deck,
                         const platform::Threads& threads) {
  return [course, threads, shared = std::make_shared<const Deck>(std::move(deck))](
             Recipe recipe) -> Job<exports::Sequence> {
    co_return {shared->size(),
               [course, shared, threads, style = recipe.style](std::size_t index) {
                 return draw_deck_slide(course, *shared, index, style, threads);
               },
               "Collision detection",
               recipe.seconds_per_slide,
               false,
               recipe.flat};
  };
}

}  // namespace hitbox::app
