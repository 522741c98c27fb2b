#include <algorithm>

#include "base/indices.hpp"
#include "diagram/stage/layers.hpp"
#include "diagram/stage/looks.hpp"
#include "geometry/pieces.hpp"

namespace hitbox::diagram {
namespace {

using geometry::ShapeKind;

/// With more bodies than this, they are drawn more simply and only those in use are named.
constexpr std::size_t crowd = 40;

bool is_crowded(const Canvas& canvas) { return canvas.now.scene().bodies.size() > crowd; }

/// Whether a segment is cast through a sprite, which is then a level of tiles and not a picture.
bool casts_a_ray(const Canvas& canvas) {
  return canvas.now.setup().truth().form == lesson::AnswerForm::Cell;
}

/// Whether the run has taken the body out of play so far.
bool was_ended(const Canvas& canvas, std::size_t body) {
  const reading::Snapshot& now = canvas.now;
  // The steps that follow are still about it.
  if (!now.at_end() && now.before().bodies[body].group.empty()) return false;
  const bool removed = now.at_end() && std::ranges::contains(now.ended()->removed(), body);
  return now.before().bodies[body].alive && (removed || !now.scene().bodies[body].alive);
}

void draw_sprite(const Canvas& canvas, std::size_t index, figure::Color color) {
  const auto& sprite = std::get<geometry::Sprite>(canvas.body(index).shape);
  const bool mover = std::ranges::contains(canvas.now.bodies_of(0), index);
  const Rect area = canvas.area_of(index);
  const bool roomy = canvas.scale() >= 7;
  // With no colour to tell two sprites apart, the one beneath is pale and shows round the other.
  const bool in_greys = canvas.options.style.theme_name == ThemeName::Print;
  const double opacity = in_greys ? (mover ? 0.8 : 0.4) : (mover ? 0.55 : 0.76);
  figure::Cells cells = sprite_cells(sprite.pixels, area, color.faded(opacity));
  cells.gap = roomy ? std::round(std::clamp(canvas.scale() / 14, 1.0, 3.0)) : 0;
  if (roomy && mover && in_greys) cells.gap = std::floor(canvas.scale() * 0.33);
  canvas.add(std::move(cells));
  canvas.add(figure::Box{area, {}, mover ? canvas.dashed(color, 0.1) : canvas.dotted(color)});
}

void draw_living_body(const Canvas& canvas, std::size_t index) {
  const scene::Body& body = canvas.body(index);
  const geometry::Shape& shape = canvas.shape_of(index);
  const bool ended = was_ended(canvas, index);
  const figure::Color color = canvas.color_of(index);
  const figure::Color fill = color.faded(ended ? 0.08 : 0.18);
  const double width = is_crowded(canvas) ? 0.07 : 0.12;
  const figure::Stroke stroke = ended ? canvas.dashed(color, width) : canvas.solid(color, width);

  if (const auto* point = std::get_if<geometry::Point>(&shape)) {
    canvas.draw_dot(canvas.at(point->at()), color, 0.42);
  } else if (canvas.now.body_of(0) == index &&
             canvas.now.has_overlay(&lesson::OverlayForm::shrinks_mover)) {
    canvas.draw_shape(shape, {}, canvas.dotted(color.faded(0.5)));
    canvas.draw_dot(canvas.area_of(index).center(), color, 0.42);
  } else if (const auto* line = std::get_if<geometry::Segment>(&shape)) {
    const Vec2 end = canvas.at(line->end());
    if (casts_a_ray(canvas)) {
      add_arrow(canvas.figure(), canvas.at(line->start()), end, canvas.solid(color, 0.18));
    } else {
      canvas.draw_shape(shape, {}, canvas.solid(color, 0.18));
    }
    canvas.draw_dot(canvas.at(line->start()), color);
    if (!casts_a_ray(canvas)) canvas.draw_dot(end, color);
  } else if (std::holds_alternative<geometry::Sprite>(shape)) {
    draw_sprite(canvas, index, ended ? color.faded(0.3) : color);
  } else if (const geometry::Pixels* look = look_named(body.look)) {
    canvas.add(sprite_cells(*look, canvas.area_of(index), color.faded(ended ? 0.15 : 0.45)));
    canvas.draw_shape(shape, color.faded(0.06), stroke);
  } else if (body.look == "ball" && std::holds_alternative<geometry::Box>(shape)) {
    const Rect area = canvas.area_of(index);  // One that is not square gets round ends.
    canvas.add(figure::Box{area, fill, stroke, std::min(area.w, area.h) / 2});
    canvas.add(figure::Box{area, {}, canvas.dashed(color)});
  } else {
    canvas.draw_shape(shape, fill, stroke);
  }
}

/// Joins a circle to the batch before it, if that is in the same colour.
void add_crowd_circle(const Canvas& canvas, const geometry::Circle& circle, figure::Color color) {
  const figure::Color fill = color.faded(0.6);
  auto* batch = std::get_if<figure::Circles>(&canvas.figure().items.back());
  if (batch == nullptr || batch->fill != fill) {
    canvas.add(figure::Circles{.fill = fill});
    batch = &std::get<figure::Circles>(canvas.figure().items.back());
  }
  batch->discs.push_back({canvas.at(circle.center()), circle.r * canvas.scale()});
}

void draw_body(const Canvas& canvas, std::size_t index) {
  const geometry::Shape& shape = canvas.shape_of(index);
  const Rect area = canvas.area_of(index);
  if (!area.grown(canvas.em()).overlaps(canvas.plot())) return;
  const auto* circle = std::get_if<geometry::Circle>(&shape);
  if (!canvas.now.before().bodies[index].alive && !canvas.body(index).alive) {
    canvas.draw_shape(shape, {}, canvas.dotted(canvas.colors().quiet.faded(0.6)));
  } else if (circle != nullptr && is_crowded(canvas)) {
    add_crowd_circle(canvas, *circle, canvas.color_of(index));
  } else {
    draw_living_body(canvas, index);
  }
  canvas.stage.targets.push_back({area.grown(area.w == 0 ? 0.6 * canvas.em() : 0), {index}});
}

/// The edges of a box, so that hovering over one lights it in the code.
void add_edge_targets(const Canvas& canvas, std::size_t body) {
  const ShapeKind kind = geometry::kind_of(canvas.shape_of(body));
  const Rect area = canvas.area_of(body);
  const double reach = 0.35 * canvas.em();
  if ((kind != ShapeKind::Box && kind != ShapeKind::Sprite) ||
      std::min(area.w, area.h) < 4 * reach) {
    return;
  }
  const auto points = corners(area);
  constexpr std::array names{"top", "right", "bottom", "left"};
  for (std::size_t i = 0; i < names.size(); ++i) {
    const Rect edge = Rect::between(points[i], points[(i + 1) % points.size()]);
    canvas.stage.targets.push_back({edge.grown(reach), {body, names.at(i)}});
  }
}

std::string name_text(const Canvas& canvas, std::size_t index) {
  const std::string& name = canvas.body(index).name;
  if (const auto* point = std::get_if<geometry::Point>(&canvas.shape_of(index))) {
    return name + " (" + number_text(point->x) + ", " + number_text(point->y) + ")";
  }
  return canvas.now.before().bodies[index].alive ? name
                                                 : say("{body} (not alive)", "body"_a = name);
}

/// Its name may spell out those indexes, which a prediction may be about.
bool is_found_by_indexes(const Canvas& canvas, const scene::Body& body) {
  const auto* given =
      find_item(canvas.now.setup().parameters(), body.group, &lesson::Parameter::name);
  return given != nullptr && given->columns;
}

/// Inside the body where there is room that no other body covers, and else beside it.
void label_body(const Canvas& canvas, std::size_t index, bool required) {
  const scene::Body& body = canvas.body(index);
  const Rect area = canvas.area_of(index);
  const ShapeKind kind = geometry::kind_of(body.shape);
  const bool plain = body.look.empty() && kind == ShapeKind::Box;
  Pill pill = canvas.note(name_text(canvas, index), canvas.color_of(index),
                          body.group.empty() || kind == ShapeKind::Sprite ? 1 : 0.75);
  LabelRequest request{
      .subject = area, .rank = Rank::Name, .optional = !required, .focus = {index}};
  if (const auto* line = std::get_if<geometry::Segment>(&canvas.shape_of(index))) {
    request.subject = canvas.around(canvas.at(line->start()), 0.3);
  }
  if (kind == ShapeKind::Sprite && canvas.now.has_overlay(&lesson::OverlayForm::numbers_cells) &&
      canvas.now.body_of(0) == index) {
    request.subject = area.grown(1.25 * canvas.em());  // Past the numbers of its cells.
  }
  if (kind == ShapeKind::Point) request.subject = area.grown(0.45 * canvas.em());
  Pill bare = pill;
  bare.fill = {};
  const Vec2 size = bare.size();
  if (plain && area.w > size.x && area.h > size.y && canvas.plot().contains(area.center())) {
    const double shift = std::min((area.w - size.x) / 2, area.w / 4);
    const double lift = std::min((area.h - size.y) / 2, area.h / 4);
    for (const Vec2 off : {Vec2{}, {shift, 0}, {-shift, 0}, {-shift, -lift}, {shift, lift}}) {
      request.spots.push_back(area.center() + off);
    }
    request.may_cover = area;
    const bool covered = std::ranges::any_of(canvas.now.active_bodies(), [&](std::size_t other) {
      return other != index && canvas.area_of(other).contains(area);
    });
    if (!covered) pill = bare;
  }
  const auto alike = [&](const scene::Body& other) {
    return other.group == body.group && other.shape.index() == body.shape.index();
  };
  const bool in_swarm =
      kind == ShapeKind::Sprite && std::ranges::count_if(canvas.now.scene().bodies, alike) > 6;
  if (required || !(plain || in_swarm)) {
    request.spots.append_range(spots_around(request.subject, pill.size(), 0.15 * canvas.em()));
  }
  request.pill = std::move(pill);
  if (!is_crowded(canvas)) request.owner = body.name;
  if (!request.spots.empty()) canvas.labels.request(std::move(request));
}

}  // namespace

void draw_bodies(const Canvas& canvas) {
  // The first parameter is what moves, so it goes on top; and points go on top of that.
  std::vector<int> heights(canvas.now.scene().bodies.size());
  for (const std::size_t body : canvas.now.bodies_of(0)) heights[body] = 1;
  for (std::size_t body = 0; body < heights.size(); ++body) {
    if (geometry::kind_of(canvas.shape_of(body)) == ShapeKind::Point) heights[body] = 2;
  }
  std::vector<std::size_t> order = indices(heights.size());
  std::ranges::stable_sort(order, {}, [&](std::size_t body) { return heights[body]; });
  canvas.figure().begin_part("crowd");
  for (const std::size_t body : order) {
    if (!is_crowded(canvas)) canvas.figure().begin_part("body", body).name = canvas.body(body).name;
    draw_body(canvas, body);
  }
  canvas.figure().begin_part("hover");
  if (const Focus& focus = canvas.options.focus;
      focus.body && *focus.body < order.size() && focus.name.empty()) {
    const figure::Color color = canvas.color_of(focus.body);
    canvas.draw_shape(canvas.shape_of(*focus.body), color.faded(0.08), canvas.solid(color, 0.18));
  }

  for (const std::size_t body : canvas.now.active_bodies()) {
    add_edge_targets(canvas, body);
    if (canvas.body(body).group.empty()) continue;
    canvas.figure().begin_part("turn");
    // A ring shows which of a group has its turn. A sprite's would be taken for its current cell.
    const geometry::Shape& shape = canvas.shape_of(body);
    if (!std::holds_alternative<geometry::Sprite>(shape))
      canvas.draw_shape(shape, {}, canvas.solid(canvas.colors().marker, 0.3));
    canvas.draw_shape(shape, {}, canvas.solid(canvas.color_of(body), 0.1));
  }
}

void label_bodies(const Canvas& canvas) {
  const auto& bodies = canvas.now.scene().bodies;
  std::vector<std::size_t> named = canvas.now.active_bodies();
  for (const auto& chosen : {canvas.options.selected, canvas.options.focus.body}) {
    if (chosen && *chosen < bodies.size()) named.push_back(*chosen);
  }
  for (std::size_t index = 0; index < bodies.size(); ++index) {
    const bool wanted = std::ranges::contains(named, index);
    const Rect area = canvas.area_of(index);
    if (is_crowded(canvas) && !wanted) continue;
    if (canvas.now.revealed() == nullptr && is_found_by_indexes(canvas, bodies[index])) continue;
    if (!canvas.in_sight(area) || !(wanted || canvas.now.before().bodies[index].alive)) continue;
    const ShapeKind kind = geometry::kind_of(bodies[index].shape);
    const bool is_speck = canvas.options.compact && bodies[index].group.empty() &&
                          std::max(area.w, area.h) < 1.5 * canvas.em();
    if (const auto* line = std::get_if<geometry::Segment>(&canvas.shape_of(index))) {
      canvas.labels.avoid_line(canvas.at(line->start()), canvas.at(line->end()));
    } else if (kind == ShapeKind::Point || is_speck) {
      canvas.labels.reserve(area.grown(0.4 * canvas.em()));  // A label would hide all of it.
    } else if (kind == ShapeKind::Sprite && canvas.scale() >= canvas.em() && casts_a_ray(canvas)) {
      const auto& tiles = std::get<geometry::Sprite>(canvas.shape_of(index));
      for (const Rect& run : lit_runs(tiles, canvas.stage.camera.visible()))
        canvas.labels.avoid(canvas.at(run));
    } else if (kind == ShapeKind::Sprite && canvas.scale() >= canvas.em()) {
      canvas.labels.reserve(area.grown(-2));  // Its pixels are there to be counted.
    } else {
      canvas.labels.avoid(area);
    }
    label_body(canvas, index, wanted || bodies[index].group.empty() || bodies.size() == 2);
  }
}

void overlays::draw_centers(const OverlayCanvas& canvas) {
  std::vector<std::size_t> bodies = canvas.now.active_bodies();
  if (canvas.now.setup().parameters().size() == 1 && !is_crowded(canvas))
    bodies = indices(canvas.now.scene().bodies.size());
  for (const std::size_t body : bodies) {
    const bool round = geometry::kind_of(canvas.shape_of(body)) == ShapeKind::Circle;
    if (!round && !canvas.body(body).group.empty()) continue;
    canvas.draw_dot(canvas.area_of(body).center(), canvas.color_of(body), 0.24);
    canvas.labels.avoid(canvas.around(canvas.area_of(body).center(), 0.3));
  }
}

figure::Color body_color(const reading::Givens& given, std::size_t body, const Theme& colors) {
  const auto& bodies = given.before().bodies;
  if (body >= bodies.size()) return colors.quiet;
  const auto named = std::ranges::find(scene::color_names, bodies[body].color);
  if (named != scene::color_names.end())
    return colors.bodies.at(named - scene::color_names.begin());

  // Otherwise each parameter has a colour, and bodies that the code does not get are grey.
  const auto& parameters = given.setup().parameters();
  const auto role = std::ranges::find_if(parameters, [&](const lesson::Parameter& parameter) {
    return parameter.name == (parameter.group ? bodies[body].group : bodies[body].name);
  });
  if (role == parameters.end()) return colors.bodies.back();
  const bool each_its_own = given.has_overlay(&lesson::OverlayForm::judges_pairs);
  const std::size_t turn = each_its_own ? body : role - parameters.begin();
  return colors.bodies.at(turn % (colors.bodies.size() - 1));
}

}  // namespace hitbox::diagram
