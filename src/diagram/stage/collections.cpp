// The overlays that draw many places at once: those that the code has gathered, and a difference.

#include "diagram/stage/layers.hpp"
#include "geometry/convex.hpp"
#include "reading/key_steps.hpp"

namespace hitbox::diagram {
namespace {

/// The calls of a function that have begun by now, in order.
std::vector<script::FrameId> calls_so_far(const reading::Snapshot& now, std::string_view name) {
  constexpr std::size_t most_calls = 4'000;
  const script::Trace& trace = *now.trace();
  std::vector<script::FrameId> frames;
  for (const std::uint32_t start : reading::calls_of(trace, name)) {
    if (start >= now.steps_done() || frames.size() == most_calls) break;
    frames.push_back(trace.steps()[start].frame);
  }
  return frames;
}

/// The numbers that the overlay's keys stand for in one call, as it left them.
class CallNumbers {
 public:
  CallNumbers(const OverlayCanvas& canvas, script::FrameId frame)
      : trace_(*canvas.now.trace()),
        bindings_(canvas.overlay.bindings),
        run_(*canvas.now.revealed()),
        step_(std::min(canvas.now.steps_done() - 1, trace_.frame(frame).last_step)),
        variables_(trace_.variables(frame, step_)) {}

  /// Infinite while its variable has no number.
  double at(std::string_view key, double if_unbound = 0) const {
    const auto binding = bindings_.find(key);
    if (binding == bindings_.end()) return if_unbound;
    constexpr double unknown = std::numeric_limits<double>::infinity();
    if (binding->second.contains('.')) {
      const scene::Scene then = run_.scene_at(step_ + 1);
      return reading::Scope(trace_, then, step_).number(binding->second).value_or(unknown);
    }
    const script::Variable* variable =
        find_item(variables_, binding->second, &script::Variable::name);
    return variable != nullptr ? trace_.number(variable->value).value_or(unknown) : unknown;
  }

 private:
  const script::Trace& trace_;
  const lesson::Overlay::Bindings& bindings_;
  const judge::Run& run_;
  std::size_t step_;
  std::vector<script::Variable> variables_;
};

/// With no far edges it is a cell, one unit wide.
std::optional<Rect> box_of_call(const CallNumbers& numbers) {
  const Vec2 low{numbers.at("left"), numbers.at("top")};
  const Vec2 high{numbers.at("right", low.x + 1), numbers.at("bottom", low.y + 1)};
  return length(low) + length(high) < 1e15 ? std::optional(Rect::between(low, high)) : std::nullopt;
}

/// The calls that are under way, while the run is being stepped through.
std::vector<script::FrameId> calls_under_way(const Canvas& canvas) {
  if (!canvas.is_stepping()) return {};
  return reading::call_stack(*canvas.now.trace(), canvas.now.scope()->step());
}

std::optional<Vec2> place_in(const script::Datum& value) {
  const script::Data* pair = value.items();
  if (pair == nullptr || pair->size() != 2 || !pair->front().number() || !pair->back().number())
    return std::nullopt;
  const Vec2 place{*pair->front().number(), *pair->back().number()};
  return length(place) < 1e15 ? std::optional(place) : std::nullopt;
}

}  // namespace

void overlays::draw_boxes(const OverlayCanvas& canvas) {
  if (canvas.now.trace() == nullptr) return;
  const figure::Color color = variable_color(canvas);
  const bool are_cells = !canvas.overlay.bindings.contains("right");
  const std::vector<script::FrameId> under_way = calls_under_way(canvas);
  figure::Lines outlines{.stroke = canvas.solid(color.faded(0.7), 0.07)};
  std::optional<Rect> current;
  for (const script::FrameId frame :
       calls_so_far(canvas.now, canvas.overlay.bindings.at("calls"))) {
    const auto box = box_of_call({canvas, frame});
    if (!box || !canvas.in_sight(canvas.at(*box))) continue;
    const Rect area = canvas.at(*box).clipped(canvas.plot().grown(canvas.em()));
    if (std::ranges::contains(under_way, frame)) current = area;
    if (are_cells) canvas.add(figure::Box{area, color.faded(0.16)});
    const std::vector<Vec2> ends = corners(area);
    for (std::size_t side = 0; side < ends.size(); ++side)
      outlines.ends.emplace_back(ends[side], ends[(side + 1) % ends.size()]);
  }
  if (!outlines.ends.empty()) canvas.add(std::move(outlines));
  canvas.figure().begin_part("current box");
  if (current) canvas.add(figure::Box{*current, color.faded(0.1), canvas.solid(color, 0.16)});
}

void overlays::draw_circles(const OverlayCanvas& canvas) {
  if (canvas.now.trace() == nullptr) return;
  const figure::Color color = variable_color(canvas);
  const std::vector<script::FrameId> under_way = calls_under_way(canvas);
  for (const script::FrameId frame :
       calls_so_far(canvas.now, canvas.overlay.bindings.at("calls"))) {
    const CallNumbers numbers(canvas, frame);
    const geometry::Circle circle{numbers.at("x"), numbers.at("y"), numbers.at("r")};
    const bool can_be_drawn = circle.r > 0 && length(circle.center()) + circle.r < 1e15;
    if (!can_be_drawn) continue;
    const bool is_current = std::ranges::contains(under_way, frame);
    canvas.draw_shape(
        circle, is_current ? color.faded(0.1) : figure::Color{},
        is_current ? canvas.solid(color, 0.16) : canvas.solid(color.faded(0.7), 0.07));
  }
}

void overlays::draw_points(const OverlayCanvas& canvas) {
  const reading::Scope* scope = canvas.now.scope();
  if (scope == nullptr) return;
  std::vector<std::string> names;
  std::vector<Vec2> places;
  const auto add = [&](const script::Datum& value, const std::string& name) {
    const auto place = place_in(value);
    if (!place || std::ranges::contains(places, *place)) return;
    places.push_back(*place);
    names.push_back(name);
  };
  for (const std::string& name : lesson::names_in(canvas.overlay.bindings.at("of"))) {
    const auto value = scope->value(name, 3 * scene::max_polygon_points);
    if (!value || value->items() == nullptr) continue;
    add(*value, name);
    for (const script::Datum& item : *value->items()) add(item, "");
  }
  const figure::Color color = variable_color(canvas);
  const bool has_area = places.size() > 2;
  if (places.size() > 1) {
    canvas.add(figure::Path{transformed(places, [&](Vec2 place) { return canvas.at(place); }),
                            has_area, has_area ? color.faded(0.14) : figure::Color{},
                            canvas.solid(color, 0.12)});
  }
  for (std::size_t i = 0; i < places.size(); ++i) draw_labelled_dot(canvas, names[i], places[i]);
}

std::optional<geometry::Polygon> shown_difference(const reading::Givens& given) {
  const auto first = given.body_of(0);
  const auto second = given.body_of(1);
  if (!given.has_overlay(&lesson::OverlayForm::shows_difference) || !first || !second)
    return std::nullopt;
  const auto* a = std::get_if<geometry::Polygon>(&given.before().bodies[*first].shape);
  const auto* b = std::get_if<geometry::Polygon>(&given.before().bodies[*second].shape);
  return a != nullptr && b != nullptr ? std::optional(difference(*a, *b)) : std::nullopt;
}

void overlays::draw_difference(const OverlayCanvas& canvas) {
  const auto shape = shown_difference(canvas.now);
  if (!shape) return;
  const Theme& colors = canvas.colors();
  canvas.draw_shape(*shape, colors.quiet.faded(0.1), canvas.solid(colors.quiet, 0.1));
  const Rect area = canvas.at(bounds(*shape));
  const std::string name = fmt::format("{} − {}", canvas.body(*canvas.now.body_of(0)).name,
                                       canvas.body(*canvas.now.body_of(1)).name);
  if (canvas.in_sight(area))
    canvas.label_beside(canvas.note(name, colors.quiet, 1), area, Rank::Name);
  const Vec2 origin = canvas.at(Vec2{});
  if (!canvas.plot().contains(origin)) return;
  for (const Vec2 arm : {Vec2{0.5, 0}, Vec2{0, 0.5}})
    canvas.draw_line(origin - arm * canvas.em(), origin + arm * canvas.em(),
                     canvas.solid(colors.ink, 0.12));
  canvas.labels.reserve(canvas.around(origin, 0.45));
  canvas.label_beside(canvas.note("origin", colors.ink, 0.8), canvas.around(origin, 0.5),
                      Rank::Extra);
}

}  // namespace hitbox::diagram
