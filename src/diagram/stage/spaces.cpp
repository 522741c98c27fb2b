// The overlays for places that are measured on other rulers than the stage's: a turned box's own,
// and those of a world that is seen on a screen.

#include "diagram/stage/layers.hpp"

namespace hitbox::diagram {
namespace {

/// A straight ruler, in pixels, whose numbers run from `first` to `last` on the side `outward`.
struct SecondRuler {
  Vec2 from;
  Vec2 to;
  double first = 0;
  double last = 0;
  Vec2 outward;
};

void draw_second_ruler(const Canvas& canvas, const SecondRuler& ruler, figure::Color color) {
  constexpr int most_ticks = 200;
  const double em = canvas.em();
  const auto [low, high] = std::minmax(ruler.first, ruler.last);
  const double pixels = length(ruler.to - ruler.from);
  if (pixels < em) return;
  const double step = round_step((high - low) * std::max(2 * em / pixels, 1.0 / most_ticks));
  figure::Lines lines{{{ruler.from, ruler.to}}, canvas.solid(color, 0.07)};
  for (int tick = 0; tick <= most_ticks; ++tick) {
    const double value = (std::ceil(low / step) + tick) * step + 0.0;
    if (value > high) break;
    const Vec2 at =
        part_way(ruler.from, ruler.to, (value - ruler.first) / (ruler.last - ruler.first));
    lines.ends.emplace_back(at, at + ruler.outward * (0.3 * em));
    const Pill pill{number_text(value), canvas.font(Face::Medium, 0.75), color};
    const Vec2 reach = pill.size() / 2 + Vec2{0.2, 0.2} * em;
    const Vec2 spot = at + Vec2{ruler.outward.x * reach.x, ruler.outward.y * reach.y};
    if (value == 0 && ruler.first == -ruler.last) continue;  // Another ruler crosses it there.
    if (!canvas.plot().contains(Rect::around(spot, pill.size()))) continue;
    canvas.labels.request({.pill = pill,
                           .subject = Rect::around(spot, {}),
                           .spots = {spot},
                           .rank = Rank::Index,
                           .optional = true});
  }
  canvas.add(std::move(lines));
}

const geometry::TurnedBox* second_as_turned(const Canvas& canvas) {
  const auto body = canvas.now.body_of(1);
  return body ? std::get_if<geometry::TurnedBox>(&canvas.shape_of(*body)) : nullptr;
}

/// The body as the screen shows it. Only a box or a polygon keeps its outline when it is stretched.
geometry::Shape as_seen(const geometry::Shape& shape, const lesson::Viewport& viewport) {
  if (const auto* turned = std::get_if<geometry::TurnedBox>(&shape))
    return as_seen(turned->corners(), viewport);
  if (const auto* polygon = std::get_if<geometry::Polygon>(&shape))
    return geometry::Polygon{
        transformed(polygon->points, [&](Vec2 at) { return viewport.to_screen(at); })};
  if (const auto* line = std::get_if<geometry::Segment>(&shape))
    return geometry::Segment::between(viewport.to_screen(line->start()),
                                      viewport.to_screen(line->end()));
  const Rect seen = viewport.to_screen(geometry::bounds(shape));
  if (!std::holds_alternative<geometry::Circle>(shape)) return seen;
  return geometry::Circle{seen.center().x, seen.center().y, seen.w / 2};
}

void draw_what_is_seen(const Canvas& canvas, const lesson::Viewport& viewport) {
  const Rect window = canvas.at(viewport.screen).clipped(canvas.plot());
  canvas.add(figure::Clip{window});
  for (std::size_t body = 0; body < canvas.now.before().bodies.size(); ++body) {
    const bool is_in_world =
        body == canvas.now.body_of(1) || !std::ranges::contains(canvas.now.single_bodies(), body);
    if (!is_in_world || !geometry::bounds(canvas.shape_of(body)).overlaps(viewport.camera))
      continue;
    const geometry::Shape seen = as_seen(canvas.shape_of(body), viewport);
    canvas.draw_shape(seen, canvas.color_of(body).faded(0.45), {});
    canvas.labels.avoid(canvas.at(geometry::bounds(seen)));
  }
  canvas.add(figure::Clip{canvas.plot()});
}

}  // namespace

void overlays::draw_axes(const OverlayCanvas& canvas) {
  const geometry::TurnedBox* box = second_as_turned(canvas);
  if (box == nullptr) return;
  const figure::Color color = canvas.color_of(canvas.now.body_of(1));
  const auto at = [&](Vec2 place) { return canvas.at(box->place(place)); };
  for (const Axis axis : {Axis::X, Axis::Y}) {
    const double reach = along(box->upright().size(), axis) / 2 + 0.2 * std::max(box->w, box->h);
    const Vec2 tip = at(point_on(axis, reach, 0));
    const Vec2 way = (tip - at({})) / length(tip - at({}));
    draw_second_ruler(canvas, {at(point_on(axis, -reach, 0)), tip, -reach, reach, {-way.y, way.x}},
                      color);
    add_arrow(canvas.figure(), tip, tip + way * (0.8 * canvas.em()), canvas.solid(color, 0.07));
    const auto name = canvas.overlay.bindings.find(axis == Axis::X ? "x" : "y");
    const Rect end = canvas.around(tip + way * (0.6 * canvas.em()), 0.3);
    if (name != canvas.overlay.bindings.end() && canvas.in_sight(end))
      canvas.label_beside(canvas.note(name->second, color, 0.8), end, Rank::Name);
  }
  const auto place = bound_pair(canvas, "x", "y");
  if (!place) return;
  for (const Vec2 foot : {Vec2{place->x, 0}, Vec2{0, place->y}}) {
    canvas.draw_line(at(*place), at(foot), canvas.dashed(variable_color(canvas), 0.1));
    canvas.draw_dot(at(foot), variable_color(canvas), 0.22);
  }
}

void overlays::draw_turned_back(const OverlayCanvas& canvas) {
  const geometry::TurnedBox* box = second_as_turned(canvas);
  const auto place = bound_pair(canvas, "x", "y");
  if (box == nullptr || !place) return;
  const figure::Color color = variable_color(canvas);
  const Vec2 center = box->place({});
  canvas.draw_shape(box->upright(), {}, canvas.dashed(color, 0.1));
  // The way that it came from the first body, round the centre.
  const Vec2 start =
      geometry::position(canvas.shape_of(canvas.now.body_of(0).value_or(0))) - center;
  const double sweep = std::atan2(cross(start, *place), dot(start, *place));
  constexpr double pieces = 24;
  figure::Path arc{.stroke = canvas.solid(color, 0.08)};
  for (int piece = 0; piece <= pieces; ++piece) {
    const double angle = std::atan2(start.y, start.x) + sweep * piece / pieces;
    const double reach = std::lerp(length(start), length(*place), piece / pieces);
    arc.points.push_back(canvas.at(center + Vec2{std::cos(angle), std::sin(angle)} * reach));
  }
  canvas.add(std::move(arc));
  draw_labelled_dot(canvas, canvas.overlay.label.empty() ? "turned back" : canvas.overlay.label,
                    center + *place);
}

std::optional<lesson::Viewport> shown_viewport(const reading::Givens& given) {
  if (!given.has_overlay(&lesson::OverlayForm::shows_screen)) return std::nullopt;
  return lesson::Viewport::of(given.before(), given.arguments(),
                              given.setup().truth().space == lesson::Space::ScreenWithYUp);
}

void overlays::draw_screen(const OverlayCanvas& canvas) {
  const auto viewport = shown_viewport(canvas.now);
  if (!viewport || !canvas.in_sight(canvas.at(viewport->screen))) return;
  draw_what_is_seen(canvas, *viewport);
  const Rect frame = canvas.at(viewport->screen);
  canvas.add(figure::Box{frame, {}, canvas.solid(canvas.colors().ink, 0.16)});
  if (!canvas.now.body_of(3))
    canvas.label_beside(canvas.note("screen", canvas.colors().ink, 1), frame, Rank::Name);
  const figure::Color color = canvas.color_of(canvas.now.body_of(2));
  const Vec2 first = viewport->to_world(viewport->screen.corner());
  const Vec2 last = viewport->to_world(viewport->screen.far_corner());
  const double gap = 0.25 * canvas.em();
  const Rect outer = frame.grown(gap);
  draw_second_ruler(
      canvas, {{frame.x, outer.bottom()}, {frame.right(), outer.bottom()}, first.x, last.x, {0, 1}},
      color);
  draw_second_ruler(
      canvas, {{outer.right(), frame.y}, {outer.right(), frame.bottom()}, first.y, last.y, {1, 0}},
      color);
  canvas.gathered.key.push_back({"The screen's edges give world numbers", color});
}

}  // namespace hitbox::diagram
