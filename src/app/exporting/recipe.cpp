#include "app/exporting/recipe.hpp"

#include <algorithm>
#include <cmath>
#include <future>
#include <limits>
#include <memory>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "diagram/game/game_slide.hpp"
#include "judge/run.hpp"

namespace hitbox::app {
namespace {

/// The shot with a run that threads can share. One that is not yet is made when first wanted.
std::shared_future<diagram::Shot> settled_shot(diagram::Shot shot) {
  const judge::Run& run = *shot.moment.run;
  std::optional<lesson::Setup> again;
  if (!run.finished() || run.trace() == nullptr) {
    again = run.setup();
    shot.moment.step = std::numeric_limits<std::size_t>::max();
  }
  return std::async(std::launch::deferred, [shot, again]() mutable {
    if (again) shot.moment.run = judge::finished_run(*again);
    return shot;
  });
}

std::vector<std::size_t> chosen_steps(const reading::Moment& moment, const Recipe& recipe) {
  if (recipe.content == Content::Moment) return {moment.step};
  if (recipe.content == Content::Steps) return diagram::telling_steps(*moment.run);
  const std::size_t last = std::min(recipe.last, moment.run->step_count());
  const std::size_t first = std::min(recipe.first, last);
  std::vector<std::size_t> steps(last - first + 1);
  std::ranges::iota(steps, first);
  return steps;
}

exports::Sequence step_slides(const diagram::Shot& shot, const Recipe& recipe) {
  std::vector<std::size_t> steps = chosen_steps(shot.moment, recipe);
  if (recipe.question && recipe.content != Content::Moment) {
    steps.insert(steps.begin(), shot.moment.run->step_count());
  }
  const std::size_t count = steps.size();
  return {count, [shot, recipe, steps = std::move(steps)](std::size_t index) {
            const std::size_t end = shot.moment.run->step_count();
            diagram::Shot each = shot;
            each.moment.step = steps[index];
            if (recipe.content != Content::Moment) each.game.reset();
            each.moment.hidden = recipe.question && index == 0;
            // The teacher's own caption was written for one step, with or without its outcome.
            if (std::min(each.moment.step, end) != std::min(shot.moment.step, end) ||
                each.moment.hidden != shot.moment.hidden) {
              each.caption.clear();
            }
            return diagram::draw_slide(each, recipe.style);
          }};
}

exports::Sequence lesson_slides(const lesson::Setup& setup, const diagram::SlideStyle& style) {
  const auto shots = diagram::lesson_shots(setup.course, *setup.lesson);
  return {shots.size(),
          [shots, style](std::size_t index) { return diagram::draw_slide(shots[index], style); }};
}

exports::Sequence worksheet_pages(const lesson::Setup& setup, const Recipe& recipe) {
  const auto pages =
      diagram::draw_worksheet(setup.course, *setup.lesson, recipe.style.language, recipe.answers);
  return {.count = pages.size(),
          .draw = [pages](std::size_t index) { return pages[index]; },
          .in_points = true};
}

/// At about 30 pictures a second, as viewers of GIFs cannot keep up with more.
exports::Sequence play_slides(const Recording& recording, const Recipe& recipe) {
  const double wanted = std::ceil(recipe.play_seconds * recording.frames_per_second);
  const double frames = std::min(wanted, static_cast<double>(recording.frames));
  const double stride = std::max({1.0, std::round(recording.frames_per_second / 30),
                                  std::ceil(frames / exports::most_slides)});
  const auto count = static_cast<std::size_t>(std::ceil(frames / stride));
  return {.count = count,
          .draw =
              [recording, count, stride, style = recipe.style](std::size_t index) {
                const std::size_t from_end = (count - 1 - index) * static_cast<std::size_t>(stride);
                return diagram::draw_slide(recording.shot(recording.frames - 1 - from_end), style);
              },
          .seconds_per_slide = stride / recording.frames_per_second};
}

exports::Sequence subject_slides(const diagram::Shot& shot,
                                 const std::optional<Recording>& recording, const Recipe& recipe) {
  const lesson::Setup& setup = shot.moment.run->setup();
  if (recipe.content == Content::Play) return play_slides(recording.value(), recipe);
  if (recipe.content == Content::Worksheet) return worksheet_pages(setup, recipe);
  exports::Sequence slides = recipe.content == Content::Lesson ? lesson_slides(setup, recipe.style)
                                                               : step_slides(shot, recipe);
  slides.seconds_per_slide = recipe.seconds_per_slide;
  return slides;
}

figure::Slide draw_deck_slide(const lesson::Course& course, const Deck& deck, std::size_t index,
                              diagram::SlideStyle style) {
  const DeckSlide& slide = deck[index];
  style.map = slide.map;
  try {
    diagram::Shot shot =
        saved_shot(judge::finished_run(lesson::open_saved(course, slide.moment, {})), slide.moment);
    shot.moment.hidden = slide.question;
    if (slide.moment.step == 0) shot.game = diagram::opening_sight(shot.moment.run->setup());
    return diagram::draw_slide(shot, style);
  } catch (const Error& error) {
    throw Error(fmt::format("slide {} of the deck cannot be drawn: {}", index + 1, error.what()));
  }
}

}  // namespace

diagram::Shot saved_shot(std::shared_ptr<const judge::Run> run, const scene::SceneFile& saved) {
  const std::size_t step = saved.step.value_or(run->step_count());
  return {{std::move(run), step}, saved.view, saved.title, saved.caption};
}

SlideSource slide_source(Subject subject) {
  return [settled = settled_shot(std::move(subject.shot)),
          recording = std::move(subject.recording)](const Recipe& recipe) {
    const diagram::Shot& shot = settled.get();
    exports::Sequence slides = subject_slides(shot, recording, recipe);
    const bool whole = recipe.content == Content::Lesson || recipe.content == Content::Worksheet;
    slides.title =
        whole || shot.title.empty() ? shot.moment.run->setup().lesson->title : shot.title;
    return slides;
  };
}

SlideSource slide_source(lesson::Course course, Deck deck) {
  return [course = std::move(course),
          shared = std::make_shared<const Deck>(std::move(deck))](const Recipe& recipe) {
    return exports::Sequence{shared->size(),
                             [course, shared, style = recipe.style](std::size_t index) {
                               return draw_deck_slide(course, *shared, index, style);
                             },
                             "Collision detection", recipe.seconds_per_slide};
  };
}

}  // namespace hitbox::app
