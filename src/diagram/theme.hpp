#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "figure/figure.hpp"

namespace hitbox::diagram {

enum class ThemeName { Light, Dark, Print };

/// "light", "dark" or "print".
std::string_view theme_id(ThemeName name);
std::optional<ThemeName> theme_from_id(std::string_view id);

/// Every colour of text has 4.5:1 contrast on `paper`, `panel` and `highlight`.
struct Theme {
  figure::Color paper;      ///< Behind the stage and the code.
  figure::Color panel;      ///< Behind the lesson's text and the bars.
  figure::Color border;     ///< Between panels, and round buttons.
  figure::Color grid;       ///< The stage's graph paper.
  figure::Color ink;        ///< Text.
  figure::Color quiet;      ///< Lesser text, rulers and arrows.
  figure::Color accent;     ///< Main buttons, the selection and hover.
  figure::Color good;       ///< True, a hit, the winning side.
  figure::Color bad;        ///< Errors and disagreement.
  figure::Color on_color;   ///< Text on a fill of `accent`, `good`, `bad` or `quiet`.
  figure::Color highlight;  ///< Behind the current line.
  figure::Color marker;     ///< The bar beside the current line, and the current cell.
  figure::Color overlap;    ///< Laid over what two bodies share. Stripes only ever mean "wrong".
  figure::Color chip;       ///< Behind a value, or code in a sentence.
  figure::Color keyword;
  figure::Color string;
  std::array<figure::Color, 7> bodies;  ///< Blue, orange, green, purple, red, gold, grey.

  /// Round a field, which has nothing else to show that it is one: 3:1 on `paper` and `panel`.
  figure::Color edge() const { return mixed(border, quiet, 0.65); }
};

const Theme& theme(ThemeName name);

/// How a picture is set. Every length in it follows from `em`.
struct Style {
  ThemeName theme_name = ThemeName::Light;
  /// The size of labels and code in pixels: about 16 in a 1280x720 window, 22 at 1920x1080.
  double em = 16;
  double least_size = 0;  ///< Of any text, for paper.

  const Theme& colors() const { return theme(theme_name); }
  figure::Font font(figure::Face face, double ems = 1) const {
    return {face, std::max(em * ems, least_size)};
  }
};

}  // namespace hitbox::diagram
