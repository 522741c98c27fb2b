#pragma once

#include <optional>
#include <vector>

#include "diagram/slides.hpp"

namespace hitbox::diagram {

struct PageShots {
  Shot question;  ///< The page as a learner first sees it.
  /// Its task done, with the explanation as the caption. A task that is done by playing has none.
  std::optional<Shot> answer;
};

/// A question and its answer have the same view, which holds the bodies of both.
Job<std::vector<PageShots>> page_shots(const lesson::Course& course, const lesson::Lesson& lesson);

/// The page's prediction on a scene with other numbers, which are the same for the same variant.
/// If none is found that asks the same thing, it is the page's own scene.
Job<PageShots> fresh_shots(lesson::Setup setup, std::uint64_t variant);

}  // namespace hitbox::diagram
