#include "diagram/marks.hpp"

#include <iterator>

#include "figure/text.hpp"

namespace hitbox::diagram {

void add_line(figure::Figure& figure, Vec2 from, Vec2 to, figure::Stroke stroke) {
  figure.add(figure::Lines{{{from, to}}, stroke});
}

void add_shape(figure::Figure& figure, const geometry::Shape& shape, const Camera& camera,
               figure::Color fill, figure::Stroke stroke, double point_radius) {
  const Vec2 place = camera.to_picture(geometry::position(shape));
  if (std::holds_alternative<geometry::Point>(shape)) {
    figure.add(figure::Circles{{{place, point_radius}}, fill, stroke});
  } else if (const auto* circle = std::get_if<geometry::Circle>(&shape)) {
    figure.add(figure::Circles{{{place, circle->r * camera.scale()}}, fill, stroke});
  } else if (const auto* line = std::get_if<geometry::Segment>(&shape)) {
    add_line(figure, place, camera.to_picture(line->end()), stroke);
  } else if (const auto* turned = std::get_if<geometry::TurnedBox>(&shape)) {
    add_shape(figure, turned->corners(), camera, fill, stroke, point_radius);
  } else if (const auto* polygon = std::get_if<geometry::Polygon>(&shape)) {
    figure::Path path{polygon->points, true, fill, stroke};
    for (Vec2& point : path.points) point = camera.to_picture(point);
    figure.add(std::move(path));
  } else {
    figure.add(figure::Box{camera.to_picture(geometry::bounds(shape)), fill, stroke});
  }
}

void add_arrow(figure::Figure& figure, Vec2 from, Vec2 to, figure::Stroke stroke, Heads heads) {
  const double reach = length(to - from);
  if (reach < 1) return;
  const bool both = heads == Heads::Both;
  const double head = std::min(3 * stroke.width + 4, reach * (both ? 0.45 : 0.7));
  const Vec2 along = (to - from) * (head / reach);
  const Vec2 across = Vec2{-along.y, along.x} * 0.45;
  const auto add_head = [&](Vec2 tip, Vec2 base) {
    figure.add(figure::Path{{tip, base + across, base - across}, true, stroke.color});
  };
  add_line(figure, both ? from + along * 0.8 : from, to - along * 0.8, stroke);
  add_head(to, to - along);
  if (both) add_head(from, from + along);
}

std::vector<Vec2> corners(const Rect& rect) {
  return {rect.corner(), {rect.right(), rect.y}, rect.far_corner(), {rect.x, rect.bottom()}};
}

Vec2 Pill::size() const {
  const bool backed = fill.a > 0;
  return {figure::text_width(text, font) + font.size * (backed ? 0.9 : 0.2),
          font.size * (backed ? 1.45 : 1.2)};
}

void add_pill(figure::Figure& figure, const Pill& pill, const Rect& area) {
  if (pill.fill.a > 0) {
    const figure::Stroke outline{pill.outline, pill.outline.a > 0 ? pill.font.size / 12 : 0};
    figure.add(figure::Box{area, pill.fill, outline, pill.font.size * 0.3});
  }
  add_text(figure, pill.text, pill.font, pill.ink, area.center(), 0.5);
}

Rect add_text(figure::Figure& figure, std::string_view text, figure::Font font, figure::Color color,
              Vec2 place, double anchor) {
  figure::Text run = figure::set_text(text, font, color);
  run.origin = {place.x - anchor * run.width, figure::centered_baseline(place.y, font)};
  const Rect area{run.origin.x, place.y - font.size / 2, run.width, font.size};
  figure.add(std::move(run));
  return area;
}

void add_figure(figure::Figure& figure, figure::Figure part, std::string_view prefix) {
  for (figure::Part& named : part.parts) {
    named.first += figure.items.size();
    named.name.insert(0, prefix);
    figure.parts.push_back(std::move(named));
  }
  std::ranges::move(part.items, std::back_inserter(figure.items));
}

}  // namespace hitbox::diagram
