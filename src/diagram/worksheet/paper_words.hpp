#pragma once

#include <string>
#include <string_view>

/// A page's Markdown, for a reader who has a pencil and no screen.
namespace hitbox::diagram {

/// Without the sentences that say to drag, press or watch something, nor, beside another scene than
/// the page's, those that speak of its numbers.
std::string text_for_paper(std::string_view markdown, bool has_other_scene = false);
/// Likewise, but what is to be dragged is to be moved, and something is always left.
std::string prompt_for_paper(std::string_view markdown);

/// Text that Markdown will leave as it is.
std::string verbatim(std::string_view text);

}  // namespace hitbox::diagram
