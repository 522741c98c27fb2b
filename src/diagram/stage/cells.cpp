
#include "diagram/stage/layers.hpp"
#include "reading/cell.hpp"

namespace hitbox::diagram {
namespace {

const geometry::Sprite* sprite_of(const Canvas& canvas, std::size_t body) {
  return std::get_if<geometry::Sprite>(&canvas.shape_of(body));
}

/// The sprites whose own numbers are shown: those in use, or all when there are few.
std::vector<std::size_t> numbered_sprites(const Canvas& canvas) {
  constexpr std::size_t few = 3;
  std::vector<std::size_t> bodies;
  bodies.append_range(canvas.now.bodies_of(0));
  bodies.append_range(canvas.now.bodies_of(1));
  if (bodies.size() > few) bodies = canvas.now.active_bodies();
  std::erase_if(bodies, [&](std::size_t body) { return sprite_of(canvas, body) == nullptr; });
  return bodies;
}

/// Numbers a sprite's columns or rows, before it for the mover and after it for the others.
void number_cells(const Canvas& canvas, std::size_t body, Axis axis,
                  std::optional<double> current) {
  const geometry::Sprite& sprite = *sprite_of(canvas, body);
  const Rect area = canvas.area_of(body);
  const bool mover = std::ranges::contains(canvas.now.bodies_of(0), body);
  const int count = axis == Axis::X ? sprite.pixels.columns() : sprite.pixels.rows();
  const double room = axis == Axis::X && count > 10 ? 1.3 : 1.0;
  const int stride =
      static_cast<int>(std::max(1.0, round_step(room * canvas.em() / canvas.scale())));
  const std::vector<std::size_t> numbered = numbered_sprites(canvas);
  const double origin = along({sprite.x, sprite.y}, axis);
  // The numbers stand clear of any other sprite that they would lie on.
  Rect clear = area;
  for (const std::size_t each : numbered) {
    if (canvas.area_of(each).overlaps(area.grown(canvas.em())))
      clear = clear.united(canvas.area_of(each));
  }
  // Far from their sprite, they would be taken for the other's.
  if (mover && start_of(area, other(axis)) - start_of(clear, other(axis)) > 10 * canvas.em())
    return;

  const auto request = [&](int index, bool lit) {
    Pill pill{std::to_string(index), canvas.font(lit ? Face::CodeBold : Face::Code, 0.78),
              lit ? canvas.colors().ink : canvas.color_of(body),
              lit ? canvas.colors().highlight : figure::Color{}};
    const auto beside = [&] {
      const double away = along(pill.size(), other(axis)) / 2 + 0.15 * canvas.em();
      const double side =
          mover ? start_of(clear, other(axis)) - away : end_of(clear, other(axis)) + away;
      return point_on(axis, canvas.at(axis, origin + index + 0.5), side);
    };
    if (!lit && canvas.options.map != nullptr) pill.fill = canvas.colors().paper;
    const Vec2 spot = beside();
    if (!canvas.plot().contains(spot)) return;
    canvas.labels.request({std::move(pill), Rect::around(spot, {}), {spot}, Rank::Index, true});
  };
  if (current && 0 <= *current - origin && *current - origin < count)
    request(static_cast<int>(*current - origin), true);
  for (int index = 0; index < count; index += stride) request(index, false);
}

std::string cell_words(const scene::Body& body, std::optional<double> x, std::optional<double> y) {
  const Vec2 corner = geometry::position(body.shape);
  const char* words = y ? "{body} row {row}" : "{body} column {column}";
  if (x && y) words = "{body} row {row}, column {column}";
  return say(fmt::runtime(words), "body"_a = body.name,
             "row"_a = number_text(y.value_or(0) - corner.y),
             "column"_a = number_text(x.value_or(0) - corner.x));
}

/// Rings the cell, row or column at these scene coordinates, and names it in each sprite's own
/// terms.
void draw_cursor(const Canvas& canvas, std::size_t owner, std::optional<double> x,
                 std::optional<double> y) {
  std::vector<std::size_t> sprites{owner};
  Rect both = geometry::bounds(canvas.shape_of(owner));
  for (const std::size_t body : canvas.now.active_bodies()) {
    if (body == owner || sprite_of(canvas, body) == nullptr || sprites.size() == 2) continue;
    sprites.push_back(body);
    both = both.united(geometry::bounds(canvas.shape_of(body)));
  }
  const Rect walked = geometry::bounds(canvas.shape_of(sprites.back()));
  const Rect cell = canvas.at(
      Rect{x.value_or(walked.x), y.value_or(walked.y), x ? 1 : walked.w, y ? 1 : walked.h});
  const Rect ring = cell.grown(0.06 * canvas.em());
  canvas.add(figure::Box{ring, {}, canvas.solid(canvas.colors().ink, 0.26)});
  canvas.add(figure::Box{ring, {}, canvas.solid(canvas.colors().marker, 0.17)});
  canvas.gathered.step_is_marked = true;
  canvas.stage.targets.push_back({cell, {owner, "pixels"}});

  const Rect around = canvas.at(both).grown(1.3 * canvas.em());
  double lift = 0;
  for (const std::size_t body : sprites) {
    const Pill pill = canvas.callout(cell_words(canvas.body(body), x, y));
    const Vec2 size = pill.size();
    const double middle = around.right() - size.x / 2;
    canvas.labels.request({.pill = pill,
                           .subject = lift == 0 ? cell : canvas.plot(),
                           .spots = {{middle, around.y - size.y / 2 - lift},
                                     {middle, around.bottom() + size.y / 2 + lift}},
                           .rank = Rank::Current});
    lift += size.y + 0.25 * canvas.em();
  }
}

Rect cell_area(const Canvas& canvas, std::size_t body, int column, int row) {
  const Vec2 corner = geometry::position(canvas.shape_of(body));
  return canvas.at(Rect{corner.x + column, corner.y + row, 1, 1});
}

/// The first pixel that the run should have left otherwise.
void mark_wrong_cell(const Canvas& canvas) {
  if (!canvas.now.at_end()) return;
  const std::optional<judge::EffectDifference>& fault = canvas.now.ended()->effect_difference();
  if (!fault || fault->field != "pixels") return;
  const Rect cell = cell_area(canvas, fault->body, fault->column, fault->row);
  if (!canvas.in_sight(cell)) return;
  canvas.add(figure::Box{cell, {}, canvas.solid(canvas.colors().bad, 0.2)});
  canvas.label_beside(
      canvas.badge(fault->lit ? "should be erased" : "should stay", canvas.colors().bad, 0.8),
      cell);
}

}  // namespace

void draw_erased_cells(const Canvas& canvas) {
  constexpr std::size_t most_crosses = 800;
  const auto& before = canvas.now.before().bodies;
  for (std::size_t body = 0; body < before.size(); ++body) {
    const auto* was = std::get_if<geometry::Sprite>(&before[body].shape);
    const auto* is = std::get_if<geometry::Sprite>(&canvas.body(body).shape);
    if (was == nullptr || is == nullptr || was->pixels == is->pixels) continue;
    const figure::Color color = canvas.color_of(body);
    figure::Cells erased{.rect = canvas.area_of(body),
                         .columns = is->pixels.columns(),
                         .rows = is->pixels.rows(),
                         .palette = {{}, {color.faded(0.14)}}};
    std::ranges::transform(was->pixels.cells(), is->pixels.cells(), std::back_inserter(erased.inks),
                           std::greater{});
    const double reach = std::min(0.2 * canvas.scale(), 0.45 * canvas.em());
    figure::Lines crosses{.stroke = {color, std::max(1.0, reach / 2.5)}};
    for (int cell = 0; canvas.scale() >= 7 && cell < std::ssize(erased.inks); ++cell) {
      if (erased.inks[cell] == 0 || crosses.ends.size() >= 2 * most_crosses) continue;
      const Vec2 middle =
          cell_area(canvas, body, cell % erased.columns, cell / erased.columns).center();
      for (const Vec2 arm : {Vec2{reach, reach}, {reach, -reach}})
        crosses.ends.emplace_back(middle - arm, middle + arm);
    }
    if (!crosses.ends.empty() &&
        !std::ranges::contains(canvas.gathered.key, "× erased", &KeyEntry::text))
      canvas.gathered.key.push_back({"× erased", color});
    canvas.add(std::move(erased));
    canvas.add(std::move(crosses));
  }
  mark_wrong_cell(canvas);
}

void overlays::draw_cells(const OverlayCanvas& canvas) {
  const reading::Scope* scope = canvas.now.scope();
  const auto cursor = scope != nullptr
                          ? reading::read_cell(scope->trace(), scope->scene(), scope->step())
                          : std::nullopt;
  std::optional<double> x;
  std::optional<double> y;
  if (cursor) {
    const Vec2 corner = geometry::position(canvas.shape_of(cursor->body));
    if (cursor->column) x = corner.x + *cursor->column;
    if (cursor->row) y = corner.y + *cursor->row;
    draw_cursor(canvas, cursor->body, x, y);
  }
  for (const std::size_t body : numbered_sprites(canvas)) {
    // Which of its columns lies where may be the very question.
    if (canvas.now.revealed() == nullptr && !std::ranges::contains(canvas.now.bodies_of(0), body))
      continue;
    const bool in_use = std::ranges::contains(canvas.now.active_bodies(), body);
    number_cells(canvas, body, Axis::X, in_use ? x : std::nullopt);
    number_cells(canvas, body, Axis::Y, in_use ? y : std::nullopt);
  }
}

}  // namespace hitbox::diagram
