#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "figure/figure.hpp"

/// Measures and places text, from unhinted advances with kerning. Safe to call from any thread.
namespace hitbox::figure {

/// One line of text, with the left end of its baseline at `origin`.
Text set_text(std::string_view utf8, Font font, Color color, Vec2 origin = {});

double text_width(std::string_view utf8, Font font);

/// The baseline that centres capitals and digits on the height `middle`.
double centered_baseline(double middle, Font font);

/// Breaks text into lines no wider than `width`: at newlines, at spaces, and inside a word only
/// when it is too long for a line of its own.
std::vector<std::string> wrap_text(std::string_view utf8, Font font, double width);

/// The text, cut short with an ellipsis if it is wider than `width`.
std::string shorten_text(std::string_view utf8, Font font, double width);

}  // namespace hitbox::figure
