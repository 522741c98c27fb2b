#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "figure/figure.hpp"

namespace hitbox::exports {

/// Any text, as XML or HTML that shows just that text, in an element or a quoted attribute.
std::string escaped(std::string_view text);

/// Such as "0072B2". The opacity is left out.
std::string hex_digits(figure::Color color);

/// Whether text on this paper should be light.
constexpr bool is_dark(figure::Color paper) { return paper.g < 128; }

using Fillings = std::initializer_list<std::pair<std::string_view, std::string>>;

/// The file of assets/export/ with each `{{name}}` replaced by its filling, which must be markup.
std::string filled_template(std::string_view file, Fillings fillings = {});

}  // namespace hitbox::exports
