#pragma once

#include <cstddef>
#include <functional>

#include "app/exporting/deck.hpp"
#include "app/exporting/subject.hpp"
#include "diagram/slides.hpp"
#include "diagram/worksheet.hpp"
#include "export/formats.hpp"
#include "lesson/course.hpp"

/// From what the user chose to the slides of an export, for the dialog and the command line alike.
namespace hitbox::app {

enum class Content {
  Moment,
  Steps,  ///< All of a short run, and the telling ones of a long one.
  KeySteps,
  Range,
  Lesson,
  Worksheet,
  Play,  ///< The subject's recording.
};

struct Recipe {
  Content content = Content::Moment;
  std::size_t first = 1;  ///< Of a range of steps, which is cut to those that the run has.
  std::size_t last = 1;
  bool question = false;   ///< Steps follow a question slide; a single moment becomes one.
  bool prompts = false;    ///< See `diagram::Shot`.
  bool flat = false;       ///< See `exports::Sequence`.
  bool fits_size = false;  ///< Play with no title or code takes the shape of its action.
  diagram::WorksheetOptions worksheet;
  double play_seconds = 10;  ///< How much of the recording's end to take.
  double seconds_per_slide = 1.2;
  diagram::SlideStyle style;

  friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// Gives a recipe's slides. It, and they, own all that they read, so any thread may call them.
/// Only one of its jobs may be under way at a time. They may throw `Error`.
using SlideSource = std::function<Job<exports::Sequence>(Recipe)>;

SlideSource slide_source(Subject subject, const platform::Threads& threads);
/// It takes only the recipe's style, pace and flatness.
SlideSource slide_source(const lesson::Course& course, Deck deck, const platform::Threads& threads);

/// The shot that a saved scene shows, given its run.
diagram::Shot saved_shot(std::shared_ptr<const judge::Run> run, const scene::SceneFile& saved);

}  // namespace hitbox::app
