#include <fmt/format.h>

#include "base/words.hpp"
#include "diagram/stage/handles.hpp"
#include "diagram/stage/layers.hpp"

namespace hitbox::diagram {
namespace {

using lesson::OverlayKind;

/// The body's outline somewhere else.
void draw_ghost(const Canvas& canvas, std::size_t body, Vec2 shift) {
  geometry::Shape shape = geometry::moved(canvas.shape_of(body), shift);
  const Rect box = geometry::bounds(shape);
  if (canvas.now.scene().bodies[body].look == "ball" && box.w == box.h)
    shape = geometry::Circle{box.center().x, box.center().y, box.w / 2};
  canvas.draw_shape(shape, {}, canvas.dashed(canvas.color_of(body).faded(0.7)));
}

/// The ground that a box covers as it moves.
void draw_swept_path(const Canvas& canvas, std::size_t body, Vec2 move) {
  const Rect from = canvas.area_of(body);
  const Vec2 shift = move * canvas.scale();
  const Vec2 lead{std::copysign(from.w, move.x) / 2, std::copysign(from.h, move.y) / 2};
  const Vec2 flank{lead.x, -lead.y};
  const Vec2 start = from.center();
  canvas.figure().add(figure::Path{{start - lead, start + flank, start + shift + flank,
                                    start + shift + lead, start + shift - flank, start - flank},
                                   true,
                                   canvas.color_of(body).faded(0.08)});
}

std::pair<Vec2, Vec2> side_ends(const Rect& area, geometry::Side side) {
  const std::vector<Vec2> points = corners(area);
  switch (side) {
    case geometry::Side::Top: return {points[0], points[1]};
    case geometry::Side::Right: return {points[1], points[2]};
    case geometry::Side::Bottom: return {points[3], points[2]};
    case geometry::Side::Left: break;
  }
  return {points[0], points[3]};
}

KeyEntry velocity_entry(const char* words, Vec2 velocity, figure::Color color, double width) {
  return {fmt::format("{} ({}, {})", words, number_text(velocity.x), number_text(velocity.y)),
          color,
          {},
          width};
}

}  // namespace

void draw_ghosts(const Canvas& canvas) {
  const reading::Snapshot& now = canvas.now;
  for (std::size_t parameter = 0; parameter < now.run().arguments().size(); ++parameter) {
    const auto body = now.body_of(parameter);
    if (!body) continue;
    const Vec2 shift = geometry::position(now.scene().bodies[*body].shape) -
                       geometry::position(now.before().bodies[*body].shape);
    if (shift == Vec2{}) continue;
    const Rect area = canvas.area_of(*body);
    const figure::Color color = canvas.colors().good;
    canvas.draw_shape(now.scene().bodies[*body].shape, color.faded(0.12),
                      canvas.solid(color, 0.12));
    canvas.draw_arrow(area.center(), area.center() + shift * canvas.scale(),
                      canvas.solid(color, 0.16));
    canvas.labels.reserve(Rect::around(area.center(), {}).grown(0.3 * canvas.em()));
    canvas.labels.avoid(area.moved(shift * canvas.scale()));
    canvas.label_beside(canvas.note("moved here", color, 0.8), area.moved(shift * canvas.scale()),
                        LabelRequest::Rank::Extra);
  }

  const auto mover = now.body_of(0);
  if (!mover) return;
  const Vec2 velocity = now.before().bodies[*mover].velocity;
  if (now.shows(OverlayKind::CameFrom)) draw_ghost(canvas, *mover, -velocity);
  if (now.shows(OverlayKind::Heading)) {
    draw_swept_path(canvas, *mover, velocity);
    draw_ghost(canvas, *mover, velocity);
  }
}

void draw_grown_target(const Canvas& canvas) {
  const auto mover = canvas.now.body_of(0);
  const auto target = canvas.now.body_of(1);
  if (!mover || !target) return;
  const Rect moving = canvas.area_of(*mover);
  const Rect wall = canvas.area_of(*target);
  const Rect grown = Rect::around(wall.center(), wall.size() + moving.size());
  const figure::Color color = canvas.color_of(target);
  canvas.figure().add(figure::Box{grown, color.faded(0.06), canvas.dashed(color)});
  canvas.draw_dot(moving.center(), canvas.color_of(mover), 0.24);
  canvas.label_beside(canvas.note("grown " + canvas.now.scene().bodies[*target].name, color, 0.78),
                      grown, LabelRequest::Rank::Extra);
}

void draw_sides(const Canvas& canvas) {
  const auto target = canvas.now.body_of(1);
  if (!target || canvas.now.result() == nullptr) return;
  const judge::Run& run = canvas.now.run();
  const auto said = judge::side_in(run.result());
  const auto truth = run.expected().and_then(judge::side_in);
  const bool wrong = run.result_differs() && said != truth;
  if (said) {
    const auto [from, to] = side_ends(canvas.area_of(*target), *said);
    add_line(canvas.figure(), from, to,
             canvas.solid(wrong ? canvas.colors().bad : canvas.colors().good, 0.38));
  }
  if (!truth || !wrong) return;
  const auto [from, to] = side_ends(canvas.area_of(*target), *truth);
  add_line(canvas.figure(), from, to, canvas.dashed(canvas.colors().good, 0.3));
  canvas.label_beside(
      canvas.note(fmt::format("really the {}", geometry::name_of(*truth)), canvas.colors().good),
      Rect::between(from, to).grown(0.15 * canvas.em()), LabelRequest::Rank::Measure);
}

void draw_velocities(const Canvas& canvas, std::vector<KeyEntry>& key) {
  const auto mover = canvas.now.body_of(0);
  const auto arrow = mover.and_then([&](std::size_t body) {
    return velocity_handle(canvas.now.run(), body, canvas.stage.camera, canvas.em());
  });
  if (!arrow) return;
  const Vec2 center = canvas.at(arrow->anchor);
  const Vec2 end = canvas.at(arrow->position);
  const Vec2 before = canvas.now.before().bodies[*mover].velocity;
  const Vec2 after = canvas.now.scene().bodies[*mover].velocity;
  const Focus& focus = canvas.options.focus;
  const bool lit = focus.body == mover && (focus.name == "vx" || focus.name == "vy");
  const bool behind = arrow->gain < 0;
  canvas.draw_arrow(behind ? end : center, behind ? center : end,
                    canvas.solid(canvas.color_of(mover), lit ? 0.22 : 0.12));
  key.push_back(velocity_entry(after == before ? "velocity" : "velocity before", before,
                               canvas.color_of(mover), 0.11));
  if (after == before) return;
  const Vec2 tip = center + after * (std::abs(arrow->gain) * canvas.scale());
  const bool wrong = canvas.now.at_end() && !canvas.now.run().agrees();
  const figure::Color color = wrong ? canvas.colors().bad : canvas.colors().good;
  canvas.draw_arrow(center, tip, canvas.solid(color, 0.2));
  key.push_back(velocity_entry("after", after, color, 0.2));
}

}  // namespace hitbox::diagram
