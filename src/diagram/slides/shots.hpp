#pragma once

#include <optional>
#include <vector>

#include "diagram/slides.hpp"

namespace hitbox::diagram {

struct PageShots {
  Shot question;               ///< The page as a learner first sees it.
  std::optional<Shot> answer;  ///< Its task done, with the explanation as the caption.
};

std::vector<PageShots> page_shots(const lesson::Course& course, const lesson::Lesson& lesson);

}  // namespace hitbox::diagram
