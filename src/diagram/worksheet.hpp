#pragma once

#include <string>
#include <vector>

#include "base/job.hpp"
#include "figure/slide.hpp"
#include "lesson/course.hpp"
#include "views/listing.hpp"

namespace hitbox::diagram {

struct WorksheetOptions {
  enum class Pages { Questions, Both, Key };

  Pages pages = Pages::Questions;
  std::vector<std::string> tasks;  ///< Their ids. With none, it has all.
  int variant = 0;                 ///< Each but 0 gives the predictions other numbers.

  friend bool operator==(const WorksheetOptions&, const WorksheetOptions&) = default;
};

/// Whether the page has a task that is not done by playing, or by moves that add up.
bool suits_paper(const lesson::Page& page);

/// A4 pages, in points. Throws `Error` if there is no task for them, or one is asked for that
/// cannot be on them.
Job<std::vector<figure::Slide>> draw_worksheet(const lesson::Course& course,
                                               const lesson::Lesson& lesson,
                                               views::Language language, WorksheetOptions options);

}  // namespace hitbox::diagram
