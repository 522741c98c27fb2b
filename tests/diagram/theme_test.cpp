#include "diagram/theme.hpp"

#include <catch2/catch_test_macros.hpp>

namespace hitbox::diagram {
namespace {

/// As WCAG 2 defines it.
double contrast_ratio(figure::Color a, figure::Color b) {
  const auto luminance = [](figure::Color color) {
    const auto linear = [](double level) {
      return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.r / 255.0) + 0.7152 * linear(color.g / 255.0) +
           0.0722 * linear(color.b / 255.0);
  };
  return (std::max(luminance(a), luminance(b)) + 0.05) /
         (std::min(luminance(a), luminance(b)) + 0.05);
}

}  // namespace

TEST_CASE("text has 4.5:1 contrast in every theme") {
  CHECK(contrast_ratio(figure::Color::hex(0x777777), figure::Color::hex(0xffffff)) < 4.5);
  for (const ThemeName name : {ThemeName::Light, ThemeName::Dark, ThemeName::Print}) {
    const Theme& colors = theme(name);
    std::vector inks{colors.ink, colors.quiet,   colors.accent, colors.good,
                     colors.bad, colors.keyword, colors.string};
    inks.append_range(colors.bodies);
    for (const figure::Color ink : inks) {
      for (const figure::Color ground :
           {colors.paper, colors.panel, colors.highlight, colors.on_color}) {
        CAPTURE(theme_id(name), +ink.r, +ink.g, +ink.b, +ground.r);
        CHECK(contrast_ratio(ink, ground) >= 4.5);
      }
    }
    CHECK(theme_from_id(theme_id(name)) == name);
  }
}

TEST_CASE("a field's edge and the marks of state stand out in every theme") {
  for (const ThemeName name : {ThemeName::Light, ThemeName::Dark, ThemeName::Print}) {
    const Theme& colors = theme(name);
    CAPTURE(theme_id(name));
    for (const figure::Color ground : {colors.paper, colors.panel}) {
      CHECK(contrast_ratio(colors.edge(), ground) >= 3);
      CHECK(contrast_ratio(colors.marker, ground) >= 3);
    }
    CHECK(contrast_ratio(colors.marker, colors.highlight) >= 3);
    CHECK(contrast_ratio(colors.accent, colors.border) >= 3);  // A slider, on its track.
    CHECK(contrast_ratio(colors.ink, colors.chip) >= 4.5);
  }
}

}  // namespace hitbox::diagram
