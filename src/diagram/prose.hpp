#pragma once

#include <string>
#include <string_view>

#include "diagram/theme.hpp"

namespace hitbox::diagram {

/// Sets Markdown (paragraphs, emphasis, code, lists, headings) in a column from the top-left
/// corner. The figure has no background, and its size is the width given and the height needed.
figure::Figure draw_prose(std::string_view markdown, double width, const Style& style);

/// The words without their markup, with an empty line between paragraphs.
std::string plain_text(std::string_view markdown);

}  // namespace hitbox::diagram
