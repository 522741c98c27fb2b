#pragma once

#include <string>
#include <string_view>

#include "lesson/lesson.hpp"

/// A page's Markdown, for a reader who has a pencil and no screen, or another scene.
namespace hitbox::diagram {

/// Beside other numbers: the task's `any_scene`, or else what does not speak of the page's scene.
std::string text_for_variant(const lesson::Page& page);

/// Without the sentences that say to drag, press or watch something.
std::string text_for_paper(std::string_view markdown);
/// Likewise, but what is to be dragged is to be moved, and something is always left.
std::string prompt_for_paper(std::string_view markdown);

/// Text that Markdown will leave as it is.
std::string verbatim(std::string_view text);

}  // namespace hitbox::diagram
