#include "diagram/stage/canvas.hpp"

#include "base/overloaded.hpp"

namespace hitbox::diagram {

const geometry::Shape& drawn_shape(const judge::Run& run, const scene::Scene& scene,
                                   std::size_t body) {
  const bool single = std::ranges::any_of(run.arguments(), [body](const lesson::Argument& given) {
    return !given.group && given.bodies.front() == body;
  });
  return (single ? run.before() : scene).bodies[body].shape;
}

const geometry::Shape& Canvas::shape_of(std::size_t body) const {
  return drawn_shape(now.run(), now.scene(), body);
}

void Canvas::label_beside(Pill pill, const Rect& area, LabelRequest::Rank rank, Focus focus) const {
  std::vector<Vec2> spots = spots_around(area, pill.size(), 0.2 * em());
  labels.request({.pill = std::move(pill),
                  .subject = area,
                  .spots = std::move(spots),
                  .rank = rank,
                  .focus = std::move(focus)});
}

void Canvas::draw_shape(const geometry::Shape& shape, figure::Color fill,
                        figure::Stroke stroke) const {
  std::visit(Overloaded{
                 [&](const geometry::Point& point) {
                   figure().add(figure::Circles{{{at(point.at()), 0.5 * em()}}, fill, stroke});
                 },
                 [&](const geometry::Circle& circle) {
                   figure().add(
                       figure::Circles{{{at(circle.center()), circle.r * scale()}}, fill, stroke});
                 },
                 [&](const geometry::Segment& line) {
                   add_line(figure(), at(line.start()), at(line.end()), stroke);
                 },
                 [&](const geometry::Polygon& polygon) {
                   figure::Path path{{}, true, fill, stroke};
                   for (const Vec2 point : polygon.points) path.points.push_back(at(point));
                   figure().add(std::move(path));
                 },
                 [&](const auto&) {
                   figure().add(figure::Box{at(geometry::bounds(shape)), fill, stroke});
                 },
             },
             shape);
}

void Canvas::draw_arrow(Vec2 from, Vec2 to, figure::Stroke stroke) const {
  add_arrow(figure(), from, to, stroke);
  labels.avoid_line(from, to);
}

void Canvas::draw_dot(Vec2 pixel, figure::Color color, double radius) const {
  figure().add(figure::Circles{{{pixel, radius * em()}}, color, solid(colors().paper, 0.07)});
}

double round_step(double least) {
  const double power = std::pow(10.0, std::floor(std::log10(least)));
  for (const double factor : {1.0, 2.0, 5.0}) {
    if (power * factor >= least) return power * factor;
  }
  return power * 10;
}

}  // namespace hitbox::diagram
