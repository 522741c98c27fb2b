

#include "diagram/stage/layers.hpp"

namespace hitbox::diagram {
namespace {

using Kind = Handle::Kind;

/// How near the pointer must be to grab something, in ems.
constexpr double mouse_reach = 0.65;
constexpr double finger_reach = 1.6;

void add_resize_handles(std::vector<Handle>& handles, std::size_t body, const Rect& box,
                        double em_in_units) {
  for (const double y : {-1.0, 0.0, 1.0}) {
    for (const double x : {-1.0, 0.0, 1.0}) {
      const bool cramped =
          (x == 0 && box.w < 3 * em_in_units) || (y == 0 && box.h < 3 * em_in_units);
      if ((x == 0 && y == 0) || cramped) continue;
      handles.push_back({.kind = Kind::Resize,
                         .body = body,
                         .position = box.center() + Vec2{x * box.w, y * box.h} / 2,
                         .side = {x, y}});
    }
  }
}

std::vector<Handle> shape_handles(const geometry::Shape& shape, std::size_t body,
                                  double em_in_units) {
  std::vector<Handle> handles;
  const auto add_vertex = [&](Vec2 point) {
    handles.push_back(
        {.kind = Kind::Vertex, .body = body, .position = point, .vertex = handles.size()});
  };
  if (const auto* box = std::get_if<geometry::Box>(&shape)) {
    add_resize_handles(handles, body, *box, em_in_units);
  } else if (const auto* circle = std::get_if<geometry::Circle>(&shape)) {
    handles.push_back({Kind::Radius, body, circle->center() + Vec2{circle->r, 0}});
  } else if (const auto* line = std::get_if<geometry::Segment>(&shape)) {
    for (const Vec2 end : {line->start(), line->end()}) add_vertex(end);
  } else if (const auto* polygon = std::get_if<geometry::Polygon>(&shape)) {
    std::ranges::for_each(polygon->points, add_vertex);
    const Rect bounds = geometry::bounds(*polygon);
    const Vec2 above{bounds.center().x, bounds.y - 1.8 * em_in_units};
    handles.push_back(
        {.kind = Kind::Rotate, .body = body, .position = above, .anchor = bounds.center()});
  } else if (const auto* turned = std::get_if<geometry::TurnedBox>(&shape)) {
    const Vec2 above = turned->place({0, -turned->h / 2 - 1.8 * em_in_units});
    handles.push_back(
        {.kind = Kind::Rotate, .body = body, .position = above, .anchor = turned->place({})});
  }
  return handles;
}

/// The bodies under the pointer, or nearly. A small body wins over a large one that it lies on.
std::optional<std::size_t> body_near(const judge::Run& run, Vec2 point, double reach) {
  std::optional<std::size_t> best;
  std::tuple<bool, bool, double> best_rank;
  for (std::size_t body = 0; body < run.before().bodies.size(); ++body) {
    const geometry::Shape& drawn = drawn_shape(run, run.after(), body);
    const Rect bounds = geometry::bounds(drawn);
    if (!bounds.grown(reach).contains(point)) continue;
    const geometry::Shape shape = std::holds_alternative<geometry::Sprite>(drawn) ? bounds : drawn;
    if (!geometry::hits(shape, geometry::Circle{point.x, point.y, reach})) continue;
    const bool thin = std::holds_alternative<geometry::Segment>(shape) || bounds.w < 2 * reach;
    const bool under = thin || geometry::hits(shape, geometry::Point{point.x, point.y});
    const std::tuple rank{!run.before().bodies[body].alive, !under, thin ? 0 : bounds.w * bounds.h};
    if (best && rank > best_rank) continue;
    best = body;
    best_rank = rank;
  }
  return best;
}

void draw_handle(const Canvas& canvas, const Handle& handle) {
  const Vec2 center = canvas.at(handle.position);
  const figure::Stroke outline = canvas.solid(canvas.color_of(handle.body), 0.09);
  const double size = (canvas.options.by_finger ? 0.7 : 0.5) * canvas.em();
  if (handle.kind == Kind::Resize || handle.kind == Kind::Radius) {
    canvas.add(figure::Box{Rect::around(center, {size, size}), canvas.colors().paper, outline});
    return;
  }
  if (handle.kind == Kind::Rotate) {
    const Vec2 inward = handle.anchor - handle.position;
    canvas.draw_line(center, center + inward * (1.8 * canvas.em() / length(inward)),
                     canvas.dotted(outline.color));
  }
  const figure::Color fill =
      handle.kind == Kind::Velocity ? figure::Color{} : canvas.colors().paper;
  canvas.add(figure::Circles{{{center, 0.7 * size}}, fill, outline});
}

}  // namespace

std::vector<Handle> velocity_handles(const reading::Givens& given, const Camera& camera,
                                     double em) {
  if (!given.body_of(0) || !given.has_overlay(&lesson::OverlayForm::arrow)) return {};
  // An arrow that joins the body to its ghost is true to scale. Any other is made easy to see.
  double gain = std::max(1.0, round_step(0.35 * em / camera.scale()));
  if (given.has_overlay(&lesson::OverlayForm::looks_ahead)) gain = 1;
  if (given.has_overlay(&lesson::OverlayForm::looks_back)) gain = -1;
  std::vector<std::size_t> bodies = given.single_bodies();
  if (!given.has_overlay(&lesson::OverlayForm::all_arrows)) bodies.resize(1);
  return transformed(bodies, [&](std::size_t body) {
    const scene::Body& moving = given.before().bodies[body];
    const Vec2 center = geometry::bounds(moving.shape).center();
    return Handle{.kind = Kind::Velocity,
                  .body = body,
                  .position = center + moving.velocity * gain,
                  .anchor = center,
                  .gain = gain};
  });
}

std::optional<Handle> handle_at(const judge::Run& run, const StageOptions& options,
                                const Camera& camera, Vec2 pointer) {
  if (!camera.area().contains(pointer)) return std::nullopt;
  const double em_in_units = options.style.em / camera.scale();
  const Vec2 point = camera.to_scene(pointer);
  const double reach = (options.by_finger ? finger_reach : mouse_reach) * em_in_units;
  const std::optional<std::size_t> near = body_near(run, point, reach);
  const auto inner_part = [&](std::size_t body) {
    const Rect bounds = geometry::bounds(run.before().bodies[body].shape);
    return bounds.grown(-std::min(bounds.w, bounds.h) / 5);
  };

  // A segment's ends are always drawn.
  const bool offers_handles =
      !options.by_finger ||
      (near && std::holds_alternative<geometry::Segment>(run.before().bodies[*near].shape));
  std::vector<Handle> handles;
  for (const auto& body : {options.selected, offers_handles ? near : std::nullopt}) {
    if (!body || *body >= run.before().bodies.size()) continue;
    const geometry::Shape& shape = drawn_shape(run, run.after(), *body);
    // The middle of a body moves it, however small it is on the screen.
    const bool fills_its_bounds = !std::holds_alternative<geometry::Polygon>(shape) &&
                                  !std::holds_alternative<geometry::TurnedBox>(shape);
    if (inner_part(*body).contains(point) && fills_its_bounds) continue;
    handles.append_range(shape_handles(shape, *body, em_in_units));
  }
  // A point is small enough to be lost among another body's handles.
  if (near && std::holds_alternative<geometry::Point>(run.before().bodies[*near].shape))
    handles.clear();
  for (const Handle& arrow : velocity_handles(run, camera, options.style.em)) {
    if (length(arrow.position - point) < length(arrow.anchor - point)) handles.push_back(arrow);
  }

  // Handles must not crowd a finger off a small body.
  if (options.by_finger && near && length(inner_part(*near).center() - point) < 0.8 * reach)
    handles.clear();

  const auto distance = [point](const Handle& handle) { return length(handle.position - point); };
  const auto nearest = std::ranges::min_element(handles, {}, distance);
  if (nearest != handles.end() && distance(*nearest) <= reach) return *nearest;
  if (!near) return std::nullopt;
  return Handle{.body = *near, .position = geometry::position(run.before().bodies[*near].shape)};
}

void draw_handles(const Canvas& canvas) {
  const std::optional<std::size_t> selected = canvas.options.selected;
  if (!selected || *selected >= canvas.now.before().bodies.size()) return;
  const geometry::Shape& shape = canvas.shape_of(*selected);
  std::vector<Handle> handles = shape_handles(shape, *selected, canvas.em() / canvas.scale());
  if (handles.empty()) canvas.draw_shape(shape, {}, canvas.solid(canvas.color_of(selected), 0.14));
  for (const Handle& arrow : velocity_handles(canvas.now, canvas.stage.camera, canvas.em())) {
    if (arrow.body == selected && arrow.position != arrow.anchor) handles.push_back(arrow);
  }
  for (const Handle& handle : handles) draw_handle(canvas, handle);
}

}  // namespace hitbox::diagram
