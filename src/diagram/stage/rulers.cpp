#include "base/words.hpp"
#include "diagram/stage/layers.hpp"
#include "figure/text.hpp"

namespace hitbox::diagram {
namespace {

using reading::along;
using reading::Axis;
using reading::point_on;

/// The multiples of `step` that are in sight on one axis.
std::vector<double> ticks(const Canvas& canvas, Axis axis, double step) {
  const Rect visible = canvas.stage.camera.visible();
  const double first = std::ceil(along(visible.corner(), axis) / step);
  std::vector<double> values;
  for (int i = 0; (first + i) * step <= along(visible.far_corner(), axis); ++i) {
    values.push_back((first + i) * step);
  }
  return values;
}

double tick_step(const Canvas& canvas) {
  const Rect visible = canvas.stage.camera.visible();
  const bool long_numbers = std::max(std::abs(visible.x), std::abs(visible.right())) >= 10'000;
  return round_step((long_numbers ? 5.5 : 3) * canvas.em() / canvas.scale());
}

void add_grid_lines(const Canvas& canvas, double step, figure::Color color) {
  const Rect& plot = canvas.plot();
  figure::Lines lines{.stroke = {color, 1}};
  for (const Axis axis : {Axis::X, Axis::Y}) {
    for (const double value : ticks(canvas, axis, step)) {
      const double crisp = std::floor(canvas.at(axis, value)) + 0.5;
      lines.ends.emplace_back(point_on(axis, crisp, along(plot.corner(), other(axis))),
                              point_on(axis, crisp, along(plot.far_corner(), other(axis))));
    }
  }
  canvas.figure().add(std::move(lines));
}

/// The strip, just inside the plot, that one body's shadow on `axis` falls in.
Rect shadow_area(const Canvas& canvas, Axis axis, const Rect& body, int lane) {
  const double thickness = 0.42 * canvas.em();
  const double near = along(canvas.plot().corner(), other(axis)) + lane * thickness * 1.25;
  const double spread = along(body.size(), axis) > 0 ? 0 : 0.14 * canvas.em();
  return Rect::between(point_on(axis, along(body.corner(), axis) - spread, near),
                       point_on(axis, along(body.far_corner(), axis) + spread, near + thickness));
}

void draw_shadow(const Canvas& canvas, Axis axis, std::size_t body, int lane) {
  const Rect area = canvas.area_of(body);
  const Rect shadow = shadow_area(canvas, axis, area, lane);
  const figure::Color color = canvas.color_of(body);
  for (const Vec2 end : {area.corner(), area.far_corner()}) {
    add_line(canvas.figure(), point_on(axis, along(end, axis), along(shadow.center(), other(axis))),
             point_on(axis, along(end, axis), along(area.corner(), other(axis))),
             canvas.dotted(color.faded(0.7)));
  }
  canvas.figure().add(figure::Box{shadow, color});
  canvas.labels.reserve(shadow);
}

/// Says in words whether two shadows meet, once the run is over.
void label_shadows(const Canvas& canvas, Axis axis, std::size_t first, std::size_t second) {
  const auto flattened = [&](std::size_t body) -> geometry::Shape {
    const Rect bounds = geometry::bounds(canvas.shape_of(body));
    const double low = along(bounds.corner(), axis);
    if (along(bounds.size(), axis) == 0) return geometry::Point{low, 0};
    return geometry::Box{low, 0, along(bounds.size(), axis), 1};
  };
  const geometry::Contact contact = geometry::contact(flattened(first), flattened(second));
  constexpr std::array words{"apart", "touching", "overlap"};
  const std::string text =
      (axis == Axis::X ? "x: " : "y: ") + std::string(words.at(static_cast<std::size_t>(contact)));
  const Pill pill = contact == geometry::Contact::Overlapping
                        ? canvas.badge(text, canvas.colors().good, 0.8)
                        : canvas.note(text, canvas.colors().quiet, 0.8);

  const Rect a = shadow_area(canvas, axis, canvas.area_of(first), 1);
  const Rect b = shadow_area(canvas, axis, canvas.area_of(second), 1);
  const double middle = (std::max(along(a.corner(), axis), along(b.corner(), axis)) +
                         std::min(along(a.far_corner(), axis), along(b.far_corner(), axis))) /
                        2;
  const double edge = along(a.far_corner(), other(axis));
  const Vec2 spot = point_on(axis, middle, edge + along(pill.size(), other(axis)) / 2 + 3);
  const Vec2 aside = point_on(axis, along(pill.size(), axis), 0);
  canvas.labels.request(
      {.pill = pill,
       .subject = a.united(b),
       .spots = {spot, spot - aside, spot + aside, spot - aside * 1.5, spot + aside * 1.5}});
}

}  // namespace

void draw_grid(const Canvas& canvas) {
  const Theme& colors = canvas.colors();
  const double step = tick_step(canvas);
  if (step > 1 && canvas.scale() >= 0.7 * canvas.em()) {
    add_grid_lines(canvas, 1, mixed(colors.paper, colors.grid, 0.6));
    add_grid_lines(canvas, step, mixed(colors.grid, colors.border, 0.5));
  } else {
    add_grid_lines(canvas, step, colors.grid);
  }
}

void draw_rulers(const Canvas& canvas) {
  const Rect& plot = canvas.plot();
  const double em = canvas.em();
  const double gutter = plot.x - canvas.options.area.x - 0.45 * em;
  const auto put = [&](const std::string& text, figure::Font font, figure::Color ink, Vec2 center) {
    const Rect place = Rect::around(center, {figure::text_width(text, font), font.size});
    add_text(canvas.figure(), text, font, ink, {place.x, center.y});
    canvas.stage.labels.push_back({place, text});
  };
  const figure::Font font = canvas.options.style.font(figure::Face::Medium, 0.8);
  const figure::Font bold = canvas.options.style.font(figure::Face::Bold, 0.8);
  put("x →", bold, canvas.colors().ink, {plot.right() - 0.7 * em, plot.y - 0.7 * em});
  put("y ↓", bold, canvas.colors().ink, {plot.x - em, plot.bottom() - 0.5 * em});

  for (const double value : ticks(canvas, Axis::X, tick_step(canvas))) {
    const std::string text = number_text(value);
    const double x = canvas.at(Axis::X, value);
    if (x + figure::text_width(text, font) / 2 > plot.right() - 1.7 * em) continue;
    put(text, font, canvas.colors().quiet, {x, plot.y - 0.7 * em});
  }
  for (const double value : ticks(canvas, Axis::Y, tick_step(canvas))) {
    const std::string text = number_text(value);
    const double y = canvas.at(Axis::Y, value);
    if (y > plot.bottom() - 1.5 * em || y < plot.y + 0.2 * em) continue;
    const double width = std::min(figure::text_width(text, font), gutter);
    const figure::Font fitted{font.face, font.size * width / figure::text_width(text, font)};
    put(text, fitted, canvas.colors().quiet, {plot.x - 0.35 * em - width / 2, y});
  }
}

void draw_shadows(const Canvas& canvas) {
  const std::vector<std::size_t>& bodies = canvas.now.active_bodies();
  for (const Axis axis : {Axis::X, Axis::Y}) {
    for (int lane = 0; lane < std::min(std::ssize(bodies), std::ptrdiff_t{2}); ++lane) {
      draw_shadow(canvas, axis, bodies[lane], lane);
    }
    if (bodies.size() == 2 && canvas.now.at_end())
      label_shadows(canvas, axis, bodies[0], bodies[1]);
  }
}

}  // namespace hitbox::diagram
