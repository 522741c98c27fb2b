// The overlays that are tied to the code's variables. Each hides while one of those has no value.

#include <numbers>

#include "diagram/stage/layers.hpp"

namespace hitbox::diagram {
namespace {

void label_area(const OverlayCanvas& canvas, const std::string& text, const Rect& area) {
  if (text.empty() || !canvas.in_sight(area)) return;
  canvas.label_beside(canvas.note(text, variable_color(canvas), 0.8), area, Rank::Measure,
                      {{}, canvas.overlay.bindings.begin()->second});
}

void label_pixel(const OverlayCanvas& canvas, const std::string& text, Vec2 pixel) {
  canvas.labels.reserve(canvas.around(pixel, 0.35).grown(-0.1 * canvas.em()));
  label_area(canvas, text, canvas.around(pixel, 0.35));
}

void draw_outline(const OverlayCanvas& canvas, const geometry::Shape& shape) {
  canvas.draw_shape(shape, {}, canvas.dashed(variable_color(canvas), 0.1));
  label_area(canvas, canvas.overlay.label, canvas.at(geometry::bounds(shape)));
}

/// As `bound_pair`. A body's own place is where it is drawn, though the code may have moved it.
std::optional<Vec2> bound_place(const OverlayCanvas& canvas, std::string_view x,
                                std::string_view y) {
  const auto place = bound_pair(canvas, x, y);
  const std::string& binding = canvas.overlay.bindings.find(x)->second;
  for (const std::size_t body : canvas.now.single_bodies()) {
    if (place && binding.starts_with(canvas.body(body).name + '.'))
      return *place + (geometry::position(canvas.shape_of(body)) -
                       geometry::position(canvas.body(body).shape));
  }
  return place;
}

}  // namespace

figure::Color variable_color(const Canvas& canvas) { return canvas.colors().bodies[3]; }

void draw_labelled_dot(const OverlayCanvas& canvas, const std::string& text, Vec2 point) {
  canvas.draw_dot(canvas.at(point), variable_color(canvas));
  label_pixel(canvas, text, canvas.at(point));
}

std::optional<double> bound_number(const OverlayCanvas& canvas, std::string_view key) {
  const auto binding = canvas.overlay.bindings.find(key);
  if (binding == canvas.overlay.bindings.end()) return std::nullopt;
  const reading::Scope* scope = canvas.now.scope();
  const auto value =
      scope != nullptr ? scope->number(binding->second) : parse_number<double>(binding->second);
  return value && std::abs(*value) < 1e15 ? value : std::nullopt;
}

std::optional<Vec2> bound_pair(const OverlayCanvas& canvas, std::string_view x,
                               std::string_view y) {
  const auto first = bound_number(canvas, x);
  const auto second = bound_number(canvas, y);
  return first && second ? std::optional(Vec2{*first, *second}) : std::nullopt;
}

void overlays::draw_point(const OverlayCanvas& canvas) {
  const auto place = bound_pair(canvas, "x", "y");
  if (place) draw_labelled_dot(canvas, canvas.overlay.label, *place);
}

void overlays::draw_line(const OverlayCanvas& canvas) {
  const auto from = bound_place(canvas, "x", "y");
  const auto to = bound_place(canvas, "x2", "y2");
  if (!from || !to) return;
  // A line within a body's bounds is likely to lie on its outline, and must stand out from that.
  const bool on_body = std::ranges::any_of(canvas.now.before().bodies, [&](const auto& body) {
    return geometry::bounds(body.shape).contains(Rect::between(*from, *to));
  });
  if (on_body && canvas.now.scope() != nullptr && canvas.now.scope()->after_loop()) return;
  canvas.draw_line(canvas.at(*from), canvas.at(*to),
                   canvas.dashed(variable_color(canvas), on_body ? 0.3 : 0.1));
  label_pixel(canvas, canvas.overlay.label, canvas.at((*from + *to) / 2));
}

void overlays::draw_distance(const OverlayCanvas& canvas) {
  const auto from = bound_pair(canvas, "x", "y");
  const auto to = bound_pair(canvas, "x2", "y2");
  if (!from || !to) return;
  canvas.draw_line(canvas.at(*from), canvas.at(*to), canvas.solid(variable_color(canvas), 0.14));
  for (const Vec2 end : {*from, *to}) canvas.draw_dot(canvas.at(end), variable_color(canvas), 0.2);
  const std::string text = in_a_row({canvas.overlay.label, number_text(length(*to - *from))});
  label_pixel(canvas, text, canvas.at((*from + *to) / 2));
}

void overlays::draw_angle(const OverlayCanvas& canvas) {
  const auto vertex = bound_pair(canvas, "x", "y");
  const auto first = bound_pair(canvas, "x2", "y2");
  if (!vertex || !first) return;
  const double radius = 2 * canvas.em();
  const auto second = canvas.overlay.bindings.contains("x3")
                          ? bound_pair(canvas, "x3", "y3")
                          : *vertex + Vec2{1.6 * radius / canvas.scale(), 0};
  if (!second || *first == *vertex || *second == *vertex) return;
  const Vec2 from = *second - *vertex;
  const double sweep = std::atan2(cross(from, *first - *vertex), dot(from, *first - *vertex));
  const auto on_arc = [&](double share, double reach) {
    const double angle = std::atan2(from.y, from.x) + share * sweep;
    return canvas.at(*vertex) + Vec2{std::cos(angle), std::sin(angle)} * reach;
  };
  constexpr double pieces = 24;
  const figure::Color color = variable_color(canvas);
  figure::Path wedge{{canvas.at(*vertex)}, true, color.faded(0.18), canvas.solid(color, 0.08)};
  for (int piece = 0; piece <= pieces; ++piece)
    wedge.points.push_back(on_arc(piece / pieces, radius));
  canvas.add(std::move(wedge));
  for (const Vec2 end : {*first, *second})
    canvas.draw_line(canvas.at(*vertex), canvas.at(end), canvas.solid(color, 0.1));
  const double degrees = std::round(std::abs(sweep) * 1800 / std::numbers::pi) / 10;
  const Pill pill =
      canvas.note(in_a_row({canvas.overlay.label, number_text(degrees) + "°"}), color, 0.85);
  canvas.labels.request({.pill = pill,
                         .subject = canvas.around(on_arc(0.5, radius), 0.2),
                         .spots = {on_arc(0.5, radius + length(pill.size()) / 2)}});
}

/// It is the same length on the screen whatever the code's is, with the surface that it leaves.
void overlays::draw_normal(const OverlayCanvas& canvas) {
  const auto foot = bound_place(canvas, "x", "y");
  const auto normal = bound_pair(canvas, "nx", "ny");
  if (!foot || !normal || length(*normal) == 0) return;
  const Vec2 start = canvas.at(*foot);
  const Vec2 way = *normal * (canvas.em() / length(*normal));
  const Vec2 surface = Vec2{-way.y, way.x} * 2.5;
  canvas.draw_line(start - surface, start + surface, canvas.dashed(variable_color(canvas)));
  canvas.draw_arrow(start, start + way * 3, canvas.solid(variable_color(canvas), 0.14));
  canvas.labels.reserve(Rect::between(start, start + way * 3).grown(0.1 * canvas.em()));
  label_area(canvas, canvas.overlay.label.empty() ? "normal" : canvas.overlay.label,
             canvas.around(start + way * 3, 0.35));
}

void overlays::draw_circle(const OverlayCanvas& canvas) {
  const auto center = bound_pair(canvas, "x", "y");
  const auto radius = bound_number(canvas, "r");
  if (center && radius > 0) draw_outline(canvas, geometry::Circle{center->x, center->y, *radius});
}

void overlays::draw_box(const OverlayCanvas& canvas) {
  const auto corner = bound_pair(canvas, "left", "top");
  const auto far_corner = bound_pair(canvas, "right", "bottom");
  if (corner && far_corner) draw_outline(canvas, Rect::between(*corner, *far_corner));
}

void overlays::draw_polygons(const OverlayCanvas& canvas) {
  const reading::Scope* scope = canvas.now.scope();
  if (scope == nullptr) return;
  const auto value = scope->value(canvas.overlay.bindings.at("of"), scene::max_polygon_points);
  if (!value) return;
  for (const geometry::Polygon& each : reading::polygons_in(*value)) draw_outline(canvas, each);
}

void overlays::draw_ray(const OverlayCanvas& canvas) {
  const auto start = bound_pair(canvas, "x", "y");
  if (!start || canvas.at(*start).x >= canvas.plot().right()) return;
  const Vec2 end{canvas.plot().right() - 2, canvas.at(*start).y};
  add_arrow(canvas.figure(), canvas.at(*start), end, canvas.solid(variable_color(canvas), 0.1));
  label_pixel(canvas, canvas.overlay.label, end - Vec2{1.5 * canvas.em(), 0});
}

void overlays::draw_marks(const OverlayCanvas& canvas) {
  constexpr std::size_t most_dots = 30;
  const std::string& name = canvas.overlay.bindings.at("x");
  const auto y = bound_number(canvas, "y");
  const auto frame =
      y && canvas.now.scope() != nullptr ? canvas.now.scope()->frame_of(name) : std::nullopt;
  if (!frame) return;
  const script::Trace& trace = *canvas.now.trace();
  const std::size_t step = std::min(canvas.now.scope()->step(), trace.frame(*frame).last_step);
  const auto values = trace.history(*frame, name, step);
  const auto levels = trace.history(*frame, canvas.overlay.bindings.at("y"), step);
  // A `y` that changes goes in step with `x`.
  const std::size_t count =
      levels.size() > 1 ? std::min(values.size(), levels.size()) : values.size();
  for (std::size_t i = 0; i < std::min(count, most_dots); ++i) {
    const auto x = trace.number(values[i]);
    const auto level = levels.size() > 1 ? trace.number(levels[i]) : y;
    if (!x || !level || !std::isfinite(*x + *level)) continue;
    draw_labelled_dot(canvas, in_a_row({canvas.overlay.label, std::to_string(i + 1)}),
                      {*x, *level});
  }
}

void overlays::draw_time(const OverlayCanvas& canvas) {
  const auto time = bound_number(canvas, "t");
  const auto mover = canvas.now.body_of(0);
  if (!time || !mover) return;
  const std::string& label = canvas.overlay.label;
  const std::string text = in_a_row({label.empty() ? "t =" : label, number_text(*time)});
  if (const auto* line = std::get_if<geometry::Segment>(&canvas.shape_of(*mover)))
    return draw_labelled_dot(canvas, text, line->start() + (line->end() - line->start()) * *time);
  const Vec2 move = canvas.now.before().bodies[*mover].velocity * *time;
  const geometry::Shape there = geometry::moved(canvas.shape_of(*mover), move);
  if (canvas.now.has_overlay(&lesson::OverlayForm::shrinks_mover))
    return draw_labelled_dot(canvas, text, geometry::bounds(there).center());
  const figure::Color color = variable_color(canvas);
  canvas.draw_shape(there, color.faded(0.1), canvas.solid(color, 0.1));
  label_area(canvas, text, canvas.at(geometry::bounds(there)));
}

void overlays::draw_grid(const OverlayCanvas& canvas) {
  const double size =
      bound_number(canvas, canvas.now.revealed() != nullptr ? "size" : "expected").value_or(0);
  if (size * canvas.scale() < 4) return;
  const figure::Color color = variable_color(canvas);
  figure::Lines lines{.stroke = {color.faded(0.35), 1}};
  for (const Axis axis : {Axis::X, Axis::Y}) {
    for (const double place : canvas.ticks(axis, size))
      lines.ends.push_back(line_across(canvas.plot(), axis, canvas.at(axis, place)));
  }
  canvas.add(std::move(lines));
  const auto cell = bound_pair(canvas, "column", "row");
  if (!cell || canvas.now.at_end()) return;
  const Rect area = canvas.at(Rect{cell->x * size, cell->y * size, size, size});
  canvas.add(figure::Box{area, color.faded(0.15), canvas.solid(color, 0.12)});
  label_area(canvas,
             say("cell ({x}, {y})", "x"_a = number_text(cell->x), "y"_a = number_text(cell->y)),
             area);
}

}  // namespace hitbox::diagram
