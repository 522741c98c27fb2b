// The places that code works out for itself, and that no overlay of its lesson shows.

#include "diagram/stage/layers.hpp"

namespace hitbox::diagram {
namespace {

struct NamedPlace {
  std::string name;
  reading::Coordinate place;
};

bool is_shown_by_overlay(const reading::Givens& given, const std::string& name) {
  return std::ranges::any_of(given.setup().overlays(), [&](const lesson::Overlay& overlay) {
    return std::ranges::contains(overlay.bindings, name,
                                 &lesson::Overlay::Bindings::value_type::second);
  });
}

/// Those of the call that is under way. A body's own edges and corners are plain to see already.
std::vector<NamedPlace> computed_places(const reading::Snapshot& now) {
  constexpr std::size_t most_places = 6;
  const script::Trace& trace = *now.trace();
  std::vector<NamedPlace> places;
  for (const script::Variable& variable : trace.variables(now.step()->frame, now.scope()->step())) {
    const reading::Measure measure = reading::read_measure(trace, now.scene(), variable.value);
    const auto* place = std::get_if<reading::Coordinate>(&measure);
    if (place == nullptr || !field_of(*place, now.scene()).empty() ||
        is_shown_by_overlay(now, variable.name))
      continue;
    const script::Origin origin = trace.origin(reading::chosen_origin(trace, variable.value));
    if (origin.operation == script::Operation::Binary && places.size() < most_places)
      places.push_back({variable.name, *place});
  }
  return places;
}

/// With a fainter dot wherever it was in the earlier turns of its loop.
void draw_computed_point(const Canvas& canvas, const NamedPlace& x, const NamedPlace& y) {
  constexpr std::size_t most_dots = 40;
  const script::Trace& trace = *canvas.now.trace();
  const auto history = [&](const NamedPlace& named) {
    return trace.history(canvas.now.step()->frame, named.name, canvas.now.scope()->step());
  };
  const std::vector<script::OriginId> across = history(x);
  const std::vector<script::OriginId> down = history(y);
  const figure::Color color = canvas.colors().bodies[3];
  const std::size_t turns = std::min(across.size(), down.size());
  const bool in_step = across.size() - turns <= 1 && down.size() == turns;
  canvas.figure().begin_part("earlier " + x.name);
  for (std::size_t turn = turns - std::min(turns, most_dots); in_step && turn < turns; ++turn) {
    const Vec2 point{trace.number(across[turn]).value_or(x.place.value),
                     trace.number(down[turn]).value_or(y.place.value)};
    if (canvas.plot().contains(canvas.at(point)))
      canvas.draw_dot(canvas.at(point), color.faded(0.5), 0.24);
  }
  // Its y is still that of the turn before.
  if (in_step && across.size() > turns) return;
  const Vec2 pixel = canvas.at(Vec2{x.place.value, y.place.value});
  if (!canvas.plot().contains(pixel)) return;
  canvas.figure().begin_part("place " + x.name);
  canvas.draw_dot(pixel, color);
  canvas.labels.reserve(canvas.around(pixel, 0.25));
  canvas.label_beside(canvas.note(fmt::format("({}, {})", x.name, y.name), color, 0.8),
                      canvas.around(pixel, 0.35), Rank::Extra, {{}, x.name});
}

void draw_computed_line(const Canvas& canvas, const NamedPlace& named) {
  const Axis axis = named.place.axis;
  const Rect& plot = canvas.plot();
  const double position = canvas.at(axis, named.place.value);
  const figure::Color color = canvas.colors().bodies[3];
  const double inside = std::clamp(position, start_of(plot, axis), end_of(plot, axis));
  const auto [from, to] = line_across(plot, axis, inside);
  canvas.figure().begin_part("place " + named.name);
  if (inside == position) canvas.draw_line(from, to, canvas.dashed(color));
  const std::array arrows = axis == Axis::X ? std::array{"←", "→"} : std::array{"↑", "↓"};
  const std::string text =
      in_a_row({inside == position ? "" : arrows.at(inside < position ? 1 : 0),
                fmt::format("{} = {}", named.name, number_text(named.place.value))});
  canvas.label_beside(canvas.note(text, color, 0.8), Rect::around(part_way(from, to, 0.14), {}),
                      Rank::Extra, {{}, named.name});
}

}  // namespace

void draw_computed_places(const Canvas& canvas) {
  if (canvas.now.scope() == nullptr || canvas.options.thumbnail) return;
  const std::vector<NamedPlace> places = computed_places(canvas.now);
  const auto is_current = [&](const NamedPlace& named) {
    const script::Variable* variable =
        find_item(canvas.now.scope()->variables(), named.name, &script::Variable::name);
    return canvas.is_stepping() && variable != nullptr &&
           variable->value == canvas.now.step()->value;
  };
  for (auto named = places.begin(); named != places.end(); ++named) {
    const auto next = named + 1;
    if (named->place.axis == Axis::X && next != places.end() && next->place.axis == Axis::Y) {
      draw_computed_point(canvas, *named, *next);
      named = next;
    } else if (!is_current(*named)) {  // That one has the step's own guide.
      draw_computed_line(canvas, *named);
    }
  }
}

}  // namespace hitbox::diagram
