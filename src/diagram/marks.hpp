#pragma once

#include <string_view>

#include "base/say.hpp"
#include "diagram/camera.hpp"
#include "figure/figure.hpp"
#include "geometry/shape.hpp"

/// Small drawings that the stage, the listing and the slides are made from. All in pixels.
namespace hitbox::diagram {

void add_line(figure::Figure& figure, Vec2 from, Vec2 to, figure::Stroke stroke);

/// A shape of the scene. A point is a disc of `point_radius`, and a sprite is its box.
void add_shape(figure::Figure& figure, const geometry::Shape& shape, const Camera& camera,
               figure::Color fill, figure::Stroke stroke, double point_radius);

enum class Heads { End, Both };

/// The heads shrink with an arrow that is too short for them.
void add_arrow(figure::Figure& figure, Vec2 from, Vec2 to, figure::Stroke stroke,
               Heads heads = Heads::End);

std::vector<Vec2> corners(const Rect& rect);

/// A short text, on a rounded fill if `fill` is not transparent.
struct Pill {
  std::string text;
  figure::Font font;
  figure::Color ink;
  figure::Color fill;
  figure::Color outline;

  Vec2 size() const;
};

/// Centres the pill's text in `area`.
void add_pill(figure::Figure& figure, const Pill& pill, const Rect& area);

/// One line of text, whose middle height is at `place`. `anchor` tells what lies there: 0 for its
/// left end, 0.5 for its centre and 1 for its right end. Gives the area that it takes.
Rect add_text(figure::Figure& figure, std::string_view text, figure::Font font, figure::Color color,
              Vec2 place, double anchor = 0);

/// Moves all the items of `part` onto `figure`. A prefix keeps its parts' names apart from others'.
void add_figure(figure::Figure& figure, figure::Figure part, std::string_view prefix = {});

}  // namespace hitbox::diagram
