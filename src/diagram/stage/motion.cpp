
#include "diagram/stage/layers.hpp"

namespace hitbox::diagram {
namespace {

/// Whether a second outline, moved by so many pixels, would only blur the first.
bool is_too_slight(const Canvas& canvas, Vec2 shift) { return length(shift) < 0.5 * canvas.em(); }

/// The body's outline somewhere else.
void draw_ghost(const Canvas& canvas, std::size_t body, Vec2 shift) {
  if (is_too_slight(canvas, shift * canvas.scale())) return;
  geometry::Shape shape = geometry::moved(canvas.shape_of(body), shift);
  if (canvas.now.has_overlay(&lesson::OverlayForm::shrinks_mover)) return;
  const Rect box = geometry::bounds(shape);
  if (canvas.body(body).look == "ball" && box.w == box.h)
    shape = geometry::Circle{box.center().x, box.center().y, box.w / 2};
  canvas.draw_shape(shape, {}, canvas.dashed(canvas.color_of(body).faded(0.7)));
}

std::pair<Vec2, Vec2> side_ends(const Rect& area, geometry::Side side) {
  const auto points = corners(area);
  switch (side) {
    case geometry::Side::Top: return {points[0], points[1]};
    case geometry::Side::Right: return {points[1], points[2]};
    case geometry::Side::Bottom: return {points[3], points[2]};
    case geometry::Side::Left: break;
  }
  return {points[0], points[3]};
}

/// What the code has done to a body is right or wrong only once it has ended.
figure::Color effect_color(const Canvas& canvas, std::size_t body, bool is_velocity) {
  const judge::Run* run = canvas.now.ended();
  if (run == nullptr) return canvas.colors().ink;
  if (run->agrees()) return canvas.colors().good;
  // Only the first difference is known, and the other effects may be right.
  const auto& fault = run->effect_difference();
  const bool is_another = fault && !run->result_differs() &&
                          (fault->body != body || fault->field.starts_with('v') != is_velocity);
  return is_another ? canvas.colors().ink : canvas.colors().bad;
}

void draw_velocity_of(const Canvas& canvas, const Handle& arrow, bool is_last) {
  const std::size_t mover = arrow.body;
  const Vec2 center = canvas.at(arrow.anchor);
  const Vec2 end = canvas.at(arrow.position);
  if (canvas.shape_of(mover) != canvas.now.before().bodies[mover].shape) return;
  canvas.labels.reserve(canvas.around(center, 0.25));
  const Vec2 before = canvas.now.before().bodies[mover].velocity;
  const Vec2 after = canvas.body(mover).velocity;
  const Focus& focus = canvas.options.focus;
  const bool lit = focus.body == mover && (focus.name == "vx" || focus.name == "vy");
  const bool behind = arrow.gain < 0;
  const bool is_named = canvas.now.has_overlay(&lesson::OverlayForm::all_arrows);
  const auto add_key = [&](std::string_view words, Vec2 velocity, figure::Color color,
                           double width) {
    const std::string text =
        say(fmt::runtime(words), "body"_a = is_named ? canvas.body(mover).name : "velocity",
            "x"_a = number_text(velocity.x), "y"_a = number_text(velocity.y));
    canvas.gathered.key.push_back({text, color, {}, width});
  };
  if (is_named) canvas.figure().begin_part("velocity", mover);
  canvas.draw_arrow(behind ? end : center, behind ? center : end,
                    canvas.solid(canvas.color_of(mover), lit ? 0.22 : 0.12));
  add_key(after == before ? "{body} ({x}, {y})" : "{body} before ({x}, {y})", before,
          canvas.color_of(mover), 0.11);
  if (after != before) {
    const Vec2 tip = center + after * (std::abs(arrow.gain) * canvas.scale());
    const figure::Color color = effect_color(canvas, mover, true);
    const bool wrong = color == canvas.colors().bad;
    canvas.figure().begin_part("new velocity", is_named ? mover : 0, Rect::around(center, {}));
    canvas.draw_arrow(center, tip, canvas.solid(color, 0.2));
    add_key(wrong ? "✗ after ({x}, {y})" : "after ({x}, {y})", after, color, 0.2);
  }
  if (arrow.gain > 1 && is_last) {
    canvas.gathered.key.push_back(
        {say("drawn {times}×", "times"_a = number_text(arrow.gain)), canvas.colors().quiet});
  }
}

/// In a learner's own game, a body's velocity is its move since the frame before drew it.
void draw_move_in_frame(const Canvas& canvas, std::size_t body) {
  const Vec2 move = canvas.body(body).velocity;
  const Vec2 shift = move * canvas.scale();
  if (is_too_slight(canvas, shift)) return;
  const Rect area = canvas.area_of(body);
  const Rect was = area.moved(-shift);
  const figure::Color color = canvas.color_of(body);
  draw_ghost(canvas, body, -move);
  canvas.draw_arrow(was.center(), area.center(), canvas.solid(color, 0.12));
  if (!canvas.in_sight(was)) return;
  canvas.labels.avoid(was);
  canvas.label_beside(canvas.note("frame before", canvas.colors().quiet, 0.8), was, Rank::Extra);
  canvas.gathered.key.push_back({say("{body} moved ({x}, {y})", "body"_a = canvas.body(body).name,
                                     "x"_a = number_text(move.x), "y"_a = number_text(move.y)),
                                 color,
                                 {},
                                 0.11});
}

}  // namespace

std::optional<std::pair<double, double>> move_times(const judge::Run& run) {
  const reading::Givens given(run);
  const auto mover = given.body_of(0);
  if (!mover || !given.has_overlay(&lesson::OverlayForm::arrow) || !run.finished() || run.error() ||
      run.before().bodies[*mover].velocity == Vec2{})
    return std::nullopt;
  if (!given.has_overlay(&lesson::OverlayForm::looks_ahead)) return std::pair(-1.5, 1.5);
  const script::Data* hit =
      run.setup().truth().form == lesson::AnswerForm::TimeAndSide ? run.result().items() : nullptr;
  double end = hit != nullptr && !hit->empty() ? hit->front().number().value_or(1) : 1;
  if (run.setup().truth().form == lesson::AnswerForm::Time) end = run.result().number().value_or(1);
  return std::pair(0.0, end >= 0 && end <= 1 ? end : 1.0);
}

geometry::Shape shape_in_flight(const judge::Run& run, const Handle& arrow, double time) {
  const scene::Body& before = run.before().bodies[arrow.body];
  const scene::Body& after = run.after().bodies[arrow.body];
  const Vec2 pushed = geometry::position(after.shape) - geometry::position(before.shape);
  if (reading::Givens(run).has_overlay(&lesson::OverlayForm::looks_ahead)) {
    // Code that moves the body itself knows best where it ends.
    return geometry::moved(before.shape, (pushed == Vec2{} ? before.velocity : pushed) * time);
  }
  const double pace = std::abs(arrow.gain) * time;
  return geometry::moved(before.shape,
                         time < 0 ? before.velocity * pace : pushed + after.velocity * pace);
}

void draw_trail(const Canvas& canvas, double time) {
  const judge::Run& run = *canvas.now.revealed();
  const double start = move_times(run)->first;
  canvas.figure().begin_part("trail");
  for (const Handle& arrow : velocity_handles(run, canvas.stage.camera, canvas.em())) {
    const auto center_at = [&](double when) {
      return canvas.at(geometry::bounds(shape_in_flight(run, arrow, when)).center());
    };
    figure::Path trail{
        {center_at(start)}, false, {}, canvas.dashed(canvas.color_of(arrow.body), 0.12)};
    if (start < 0 && time > 0) trail.points.push_back(center_at(0));
    trail.points.push_back(center_at(time));
    if (time > start) canvas.add(std::move(trail));
  }
}

void draw_moves(const Canvas& canvas) {
  for (const std::size_t body : canvas.now.single_bodies()) {
    if (canvas.now.is_whole_game()) draw_move_in_frame(canvas, body);
    const geometry::Shape& moved = canvas.body(body).shape;
    if (geometry::position(moved) == geometry::position(canvas.shape_of(body))) continue;
    const Rect area = canvas.area_of(body);
    const Rect there = canvas.stage.camera.to_picture(geometry::bounds(moved));
    const figure::Color color = effect_color(canvas, body, false);
    if (const auto* line = std::get_if<geometry::Segment>(&moved)) {
      // It may lie along the segment that it was, which is drawn over it.
      canvas.add(figure::Path{{canvas.at(line->start()), canvas.at(line->end())},
                              false,
                              {},
                              canvas.solid(color.faded(0.5), 0.7)});
      canvas.label_beside(canvas.note("now", color, 0.8), there.grown(0.4 * canvas.em()),
                          Rank::Extra);
      continue;
    }
    canvas.draw_shape(moved, color.faded(0.12), canvas.solid(color, 0.12));
    // An arrow for the push would be taken for the new velocity, which starts there too.
    const bool has_new_velocity =
        canvas.now.has_overlay(&lesson::OverlayForm::arrow) &&
        !canvas.now.has_overlay(&lesson::OverlayForm::looks_ahead) &&
        canvas.body(body).velocity != canvas.now.before().bodies[body].velocity;
    if (!has_new_velocity)
      canvas.draw_arrow(area.center(), there.center(), canvas.solid(color, 0.16));
    canvas.labels.reserve(canvas.around(area.center(), 0.3));
    canvas.labels.avoid(there);
    canvas.label_beside(canvas.note("moved here", color, 0.8), there, Rank::Extra);
  }
}

void overlays::draw_came_from(const OverlayCanvas& canvas) {
  const auto mover = canvas.now.body_of(0);
  if (mover) draw_ghost(canvas, *mover, -canvas.now.before().bodies[*mover].velocity);
}

/// With the ground that the body's box, or a circle itself, covers on the way.
void overlays::draw_heading(const OverlayCanvas& canvas) {
  const auto mover = canvas.now.body_of(0);
  if (!mover || canvas.shape_of(*mover) != canvas.now.before().bodies[*mover].shape) return;
  const Vec2 move = canvas.now.before().bodies[*mover].velocity;
  const Rect from = canvas.area_of(*mover);
  Vec2 lead{std::copysign(from.w, move.x) / 2, std::copysign(from.h, move.y) / 2};
  Vec2 flank{lead.x, -lead.y};
  if (std::holds_alternative<geometry::Circle>(canvas.shape_of(*mover)) && move != Vec2{}) {
    lead = {};
    flank = Vec2{-move.y, move.x} * (from.w / 2 / length(move));
  }
  const Vec2 start = from.center();
  const Vec2 end = start + move * canvas.scale();
  const std::vector path{start - lead, start + flank, end + flank,
                         end + lead,   end - flank,   start - flank};
  if (!canvas.now.has_overlay(&lesson::OverlayForm::shrinks_mover))
    canvas.add(figure::Path{path, true, canvas.color_of(mover).faded(0.08)});
  draw_ghost(canvas, *mover, move);
}

// The arrows that their entries ask for are all that these two have.
void overlays::draw_velocity(const OverlayCanvas& /*canvas*/) {}

void overlays::draw_all_velocities(const OverlayCanvas& /*canvas*/) {}

void overlays::draw_grown(const OverlayCanvas& canvas) {
  const auto mover = canvas.now.body_of(0);
  const auto target = canvas.now.body_of(1);
  if (!mover || !target) return;
  const Rect moving = canvas.area_of(*mover);
  const Rect wall = canvas.area_of(*target);
  const Rect grown = Rect::around(wall.center(), wall.size() + moving.size());
  const figure::Color color = canvas.color_of(target);
  const bool is_round = std::holds_alternative<geometry::Circle>(canvas.shape_of(*mover));
  canvas.add(
      figure::Box{grown, color.faded(0.06), canvas.dashed(color), is_round ? moving.w / 2 : 0});
  const std::string text = say("grown {body}", "body"_a = canvas.body(*target).name);
  canvas.label_beside(canvas.note(text, color, 0.78), grown, Rank::Extra);
}

void overlays::draw_side(const OverlayCanvas& canvas) {
  const auto target = canvas.now.body_of(1);
  if (!target || canvas.now.result() == nullptr) return;
  const judge::Run& run = *canvas.now.ended();
  const Theme& colors = canvas.colors();
  const auto said = judge::side_in(run.result());
  const auto truth = run.expected().and_then(judge::side_in);
  const bool wrong = run.result_differs() && said != truth;
  if (said) {
    const auto [from, to] = side_ends(canvas.area_of(*target), *said);
    canvas.draw_line(from, to, canvas.solid(wrong ? colors.bad : colors.good, 0.38));
  }
  if (!truth || !wrong) return;
  const auto [from, to] = side_ends(canvas.area_of(*target), *truth);
  canvas.draw_line(from, to, canvas.dashed(colors.good, 0.3));
  canvas.label_beside(
      canvas.note(say("really the {side}", "side"_a = name_of(*truth)), colors.good),
      Rect::between(from, to).grown(0.15 * canvas.em()));
}

void draw_velocities(const Canvas& canvas) {
  const auto arrows = velocity_handles(canvas.now, canvas.stage.camera, canvas.em());
  for (const Handle& arrow : arrows)
    draw_velocity_of(canvas, arrow, arrow.body == arrows.back().body);
}

}  // namespace hitbox::diagram
