#pragma once

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <random>
#include <string>
#include <vector>

#include "export/png.hpp"
#include "figure/figure.hpp"
#include "figure/image.hpp"
#include "figure/text.hpp"

/// Figures that use every primitive in every style, for comparing back ends.
namespace hitbox::test {

constexpr figure::Color white = figure::Color::hex(0xFFFFFF);
constexpr figure::Color ink = figure::Color::hex(0x1A2233);
constexpr figure::Color blue = figure::Color::hex(0x0072B2);
constexpr figure::Color orange = figure::Color::hex(0xC24E00);
constexpr figure::Color green = figure::Color::hex(0x007A5A);

inline figure::Figure sample_shapes() {
  using namespace figure;
  Figure picture{{480, 320}, white};
  for (const double row : {0.0, 1.0}) {
    const Stroke stroke{orange, 2.5, 7 * row, 5 * row};
    const double y = 10.3 + 80 * row;
    picture.add(Box{{10.6, y, 80, 66}, orange.faded(0.2), stroke});
    picture.add(Box{{105, y, 80, 66}, {}, stroke, 12});
    picture.add(Circles{{{{230, y + 33}, 32}, {{262, y + 40}, 14.5}}, blue.faded(0.3), stroke});
    picture.add(Path{{{300, y}, {370, y + 8}, {335, y + 30}, {372, y + 66}, {296, y + 60}},
                     true,
                     green.faded(0.3),
                     stroke});
    picture.add(
        Path{{{390, y + 60}, {410, y + 5}, {440, y + 55}, {470, y + 10}}, false, {}, stroke});
    picture.add(Lines{
        {{{10, 175 + 9 * row}, {470, 175 + 9 * row}}, {{20 + 20 * row, 200}, {120, 310}}}, stroke});
  }
  picture.add(Lines{{{{150.5, 200}, {150.5, 310}}, {{160, 200}, {170, 310}}}, {ink, 0.6}});
  picture.add(Path{{{190, 200}, {204, 205}, {190, 210}}, true, ink});
  picture.add(Clip{Rect{220, 200.4, 120.6, 100}});
  picture.add(Circles{{{{330, 290}, 70}}, blue, {ink, 8}});
  picture.add(Clip{});
  picture.add(Box{{360, 210, 100, 30}, green, {}, 50});
  return picture;
}

inline figure::Figure sample_text() {
  using namespace figure;
  Figure picture{{480, 320}, white};
  double y = 24;
  for (const Face face :
       {Face::Regular, Face::Medium, Face::Bold, Face::Italic, Face::Code, Face::CodeBold}) {
    picture.add(set_text("AVATAR left ← 0 ≤ x → é (gjÅ)", {face, 13 + y / 16}, ink, {8.3, y}));
    y += 32;
  }
  picture.add(Box{{20, 230, 200, 50}, green, {}, 8});
  picture.add(set_text("over a chip", {Face::Bold, 30}, white, {40, 265}));
  picture.add(Box{{150, 220, 40, 70}, orange.faded(0.8)});
  picture.add(set_text("Big", {Face::Regular, 120}, blue.faded(0.6), {330, 300}));
  return picture;
}

inline figure::Figure sample_cells() {
  using namespace figure;
  const auto grid = [](Rect rect, int columns, int rows, double gap) {
    Cells cells{rect, columns, rows, {}, {{}, {green}, {blue.faded(0.4), ink}, {{}, orange}}, gap};
    std::mt19937 random(columns);
    for (int cell = 0; cell < columns * rows; ++cell) cells.inks.push_back(random() % 4);
    return cells;
  };
  return {{480, 320},
          white,
          {grid({10.2, 10.2, 220, 140}, 11, 7, 1), grid({250, 10, 220, 140}, 10, 5, 3),
           grid({-50.2, 170, 280, 200}, 20, 10, 0), grid({250, 170, 220, 140}, 110, 70, 1)}};
}

/// Shapes as they come from zooming far in, and numbers that should never have been made.
inline figure::Figure sample_giants() {
  using namespace figure;
  constexpr double far = 1e9;
  constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  const Stroke dashed{ink, 3, 8, 6};
  return {{480, 320},
          white,
          {Box{{-far, -far, far + 100, far + 80}, orange.faded(0.3), dashed, 20},
           Circles{{{{240, far + 250}, far}, {{far, far}, 5}, {{nan, 0}, 5}, {{400, 60}, 30}},
                   blue.faded(0.3),
                   dashed},
           Path{{{200, 100}, {far, 100 + far / 4}, {far, 100 + far / 2}},
                true,
                green.faded(0.4),
                {green, 2}},
           Lines{{{{-far, 20 - far}, {far, 20 + far}}, {{0, nan}, {9, 9}}}, dashed},
           Box{{nan, 0, 10, 10}, ink}, set_text("far away", {}, ink, {far, 50})}};
}

inline figure::Figure sample_large_shapes() {
  using namespace figure;
  return {{480, 320},
          white,
          {set_text("underneath", {Face::Bold, 40}, ink, {40, 120}),
           Box{{10.3, 10.5, 300, 200.7}, orange.faded(0.3), {orange, 3}, 30},
           Circles{{{{330.5, 170.2}, 140}}, blue.faded(0.3), {blue, 2}},
           Path{{{20, 150}, {400, 200}, {300, 310}, {30, 300}}, true, green.faded(0.5)},
           Box{{200.5, 40.5, 150, 140}, white},
           Picture{{20, 20, 64, 32},
                   std::make_shared<const std::string>(
                       exports::png_bytes(Figure{{64, 32},
                                                 {},
                                                 {Box{{0, 0, 40, 32}, green},
                                                  Box{{20, 0, 44, 16}, blue.faded(0.5)}}})
                           .finish())}}};
}

inline std::vector<figure::Figure> sample_figures() {
  return {sample_shapes(), sample_text(), sample_cells(), sample_giants(), sample_large_shapes()};
}

inline int color_distance(figure::Color a, figure::Color b) {
  return std::max(
      {std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
}

/// How many pixels of `a` are further than `tolerance` from those of `b`, in some channel.
inline int differing_pixels(const figure::Image& a, const figure::Image& b, int tolerance) {
  int count = 0;
  for (int y = 0; y < a.height; ++y) {
    for (int x = 0; x < a.width; ++x)
      count += color_distance(a.at(x, y), b.at(x, y)) > tolerance ? 1 : 0;
  }
  return count;
}

}  // namespace hitbox::test
