#include "diagram/stage/layers.hpp"
#include "figure/text.hpp"

namespace hitbox::diagram {
namespace {

double tick_step(const Canvas& canvas) {
  const Rect visible = canvas.stage.camera.visible();
  const bool long_numbers = std::max(std::abs(visible.x), std::abs(visible.right())) >= 10'000;
  return round_step((long_numbers ? 5.5 : 3) * canvas.em() / canvas.scale());
}

void add_grid_lines(const Canvas& canvas, double step, figure::Color color) {
  figure::Lines lines{.stroke = {color, 1}};
  for (const Axis axis : {Axis::X, Axis::Y}) {
    for (const double value : canvas.ticks(axis, step)) {
      const double crisp = std::floor(canvas.at(axis, value)) + 0.5;
      lines.ends.push_back(line_across(canvas.plot(), axis, crisp));
    }
  }
  canvas.add(std::move(lines));
}

/// The strip, just inside the plot, that one body's shadow on `axis` falls in.
Rect shadow_area(const Canvas& canvas, Axis axis, const Rect& body, int lane) {
  const double thickness = 0.42 * canvas.em();
  const double near = start_of(canvas.plot(), other(axis)) + lane * thickness * 1.25;
  const double spread = along(body.size(), axis) > 0 ? 0 : 0.14 * canvas.em();
  return Rect::between(point_on(axis, start_of(body, axis) - spread, near),
                       point_on(axis, end_of(body, axis) + spread, near + thickness));
}

void draw_shadow(const Canvas& canvas, Axis axis, std::size_t body, int lane) {
  const Rect area = canvas.area_of(body);
  const Rect shadow = shadow_area(canvas, axis, area, lane);
  const figure::Color color = canvas.color_of(body);
  for (const Vec2 end : {area.corner(), area.far_corner()}) {
    canvas.draw_line(point_on(axis, along(end, axis), along(shadow.center(), other(axis))),
                     point_on(axis, along(end, axis), start_of(area, other(axis))),
                     canvas.dotted(color.faded(0.7)));
  }
  canvas.add(figure::Box{shadow, color});
  canvas.labels.reserve(shadow);
}

/// Says in words whether two shadows meet, once the run is over.
void label_shadows(const Canvas& canvas, Axis axis, std::size_t first, std::size_t second) {
  const auto flattened = [&](std::size_t body) -> geometry::Shape {
    const Rect bounds = geometry::bounds(canvas.shape_of(body));
    const double low = start_of(bounds, axis);
    if (along(bounds.size(), axis) == 0) return geometry::Point{low, 0};
    return geometry::Box{low, 0, along(bounds.size(), axis), 1};
  };
  const geometry::Contact contact = geometry::contact(flattened(first), flattened(second));
  constexpr std::array words{"{axis}: apart", "{axis}: touching", "{axis}: overlap"};
  const std::string text = say(fmt::runtime(words.at(static_cast<std::size_t>(contact))),
                               "axis"_a = axis == Axis::X ? "x" : "y");
  const Pill pill = contact == geometry::Contact::Overlapping
                        ? canvas.badge(text, canvas.colors().good, 0.8)
                        : canvas.note(text, canvas.colors().quiet, 0.8);

  const Rect a = shadow_area(canvas, axis, canvas.area_of(first), 1);
  const Rect b = shadow_area(canvas, axis, canvas.area_of(second), 1);
  const double middle = (std::max(start_of(a, axis), start_of(b, axis)) +
                         std::min(end_of(a, axis), end_of(b, axis))) /
                        2;
  const double edge = end_of(a, other(axis));
  const Vec2 spot = point_on(axis, middle, edge + along(pill.size(), other(axis)) / 2 + 3);
  const Vec2 aside = point_on(axis, along(pill.size(), axis), 0);
  canvas.labels.request(
      {.pill = pill,
       .subject = a.united(b),
       .spots = {spot, spot - aside, spot + aside, spot - aside * 1.5, spot + aside * 1.5}});
}

}  // namespace

void draw_graph_paper(const Canvas& canvas) {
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
  const Theme& colors = canvas.colors();
  const figure::Font font = canvas.font(Face::Medium, 0.8);
  const figure::Font bold = canvas.font(Face::Bold, 0.8);
  canvas.write("x →", bold, colors.ink, {plot.right() - 0.7 * em, plot.y - 0.7 * em}, 0.5);
  canvas.write("y ↓", bold, colors.ink, {plot.x - em, plot.bottom() - 0.5 * em}, 0.5);

  for (const double value : canvas.ticks(Axis::X, tick_step(canvas))) {
    const std::string text = number_text(value);
    const double x = canvas.at(Axis::X, value);
    if (x + figure::text_width(text, font) / 2 > plot.right() - 1.7 * em) continue;
    canvas.write(text, font, colors.quiet, {x, plot.y - 0.7 * em}, 0.5);
  }
  for (const double value : canvas.ticks(Axis::Y, tick_step(canvas))) {
    const std::string text = number_text(value);
    const double y = canvas.at(Axis::Y, value);
    if (y > plot.bottom() - 1.5 * em || y < plot.y + 0.2 * em) continue;
    const double width = std::min(figure::text_width(text, font), gutter);
    const figure::Font fitted =
        canvas.font(font.face, font.size * width / figure::text_width(text, font) / canvas.em());
    canvas.write(text, fitted, colors.quiet, {plot.x - 0.35 * em - width / 2, y}, 0.5);
  }
}

void overlays::draw_shadows(const OverlayCanvas& canvas) {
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
