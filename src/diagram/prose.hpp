#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "diagram/markdown.hpp"
#include "diagram/theme.hpp"

namespace hitbox::diagram {

/// As much of a link as is on one line.
struct ProseLink {
  Rect area;
  std::string words;
  std::string address;
};

struct ProseOptions {
  const lesson::Lesson* lesson = nullptr;   ///< Whose pictures it may show.
  std::vector<ProseLink>* links = nullptr;  ///< Gets the links, where they can be clicked.
};

/// Sets Markdown in a column from the top-left corner. The figure has no background, and its size
/// is the width given and the height needed.
figure::Figure draw_prose(std::string_view markdown, double width, const Style& style,
                          const ProseOptions& options = {});

}  // namespace hitbox::diagram
