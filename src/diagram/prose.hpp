#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "diagram/theme.hpp"

namespace hitbox::diagram {

/// Sets Markdown (paragraphs, emphasis, code, lists, headings, quotes, links) in a column from the
/// top-left corner. The figure has no background, and its size is the width given and the height
/// needed.
figure::Figure draw_prose(std::string_view markdown, double width, const Style& style);

struct ProseFault {
  int line = 0;  ///< In the Markdown, from 1.
  std::string message;

  friend bool operator==(const ProseFault&, const ProseFault&) = default;
};

/// What `draw_prose` would leave out or show wrongly, such as a picture or a table. For one thread
/// at a time.
std::vector<ProseFault> prose_faults(std::string_view markdown);

/// The words without their markup, with an empty line between paragraphs.
std::string plain_text(std::string_view markdown);

}  // namespace hitbox::diagram
