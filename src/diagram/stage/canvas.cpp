#include "diagram/stage/canvas.hpp"

namespace hitbox::diagram {

const geometry::Shape& drawn_shape(const reading::Givens& given, const scene::Scene& scene,
                                   std::size_t body) {
  HITBOX_ASSERT(body < scene.bodies.size());
  const bool single = std::ranges::any_of(given.arguments(), [body](const lesson::Argument& each) {
    return !each.group && each.bodies.front() == body;
  });
  return (single && !given.is_whole_game() ? given.before() : scene).bodies[body].shape;
}

std::vector<double> Canvas::ticks(Axis axis, double step) const {
  const Rect visible = stage.camera.visible();
  const double first = std::ceil(start_of(visible, axis) / step);
  std::vector<double> values;
  for (int i = 0; (first + i) * step <= end_of(visible, axis); ++i)
    values.push_back((first + i) * step);
  return values;
}

void Canvas::label_beside(Pill pill, const Rect& area, Rank rank, Focus focus) const {
  std::vector<Vec2> spots = spots_around(area, pill.size(), 0.2 * em());
  labels.request({std::move(pill), area, std::move(spots), rank, false, std::move(focus)});
}

void Canvas::draw_arrow(Vec2 from, Vec2 to, figure::Stroke stroke) const {
  add_arrow(figure(), from, to, stroke);
  labels.avoid_line(from, to);
}

void Canvas::draw_dot(Vec2 pixel, figure::Color color, double radius) const {
  add(figure::Circles{{{pixel, radius * em()}}, color, solid(colors().paper, 0.07)});
}

double round_step(double least) {
  const double power = std::pow(10.0, std::floor(std::log10(least)));
  for (const double factor : {1.0, 2.0, 5.0}) {
    if (power * factor >= least) return power * factor;
  }
  return power * 10;
}

}  // namespace hitbox::diagram
