
#include "diagram/stage/layers.hpp"
#include "reading/question.hpp"

namespace hitbox::diagram {
namespace {

struct NamedSpan {
  std::vector<std::string> names;  ///< After `across = min(left, right)`, a span has two.
  script::OriginId origin = script::no_origin;
  reading::Span span;

  Axis axis() const { return span.from.axis; }
};

std::vector<NamedSpan> spans_in(const reading::Scope& scope) {
  constexpr std::size_t most_spans = 8;
  std::vector<NamedSpan> spans;
  for (const script::Variable& variable : scope.variables()) {
    const reading::Measure measure =
        reading::read_measure(scope.trace(), scope.scene(), variable.value);
    const auto* span = std::get_if<reading::Span>(&measure);
    if (span == nullptr || span->to.counted || span->from.counted) continue;
    const script::OriginId origin = reading::chosen_origin(scope.trace(), variable.value);
    if (auto same = std::ranges::find(spans, origin, &NamedSpan::origin); same != spans.end()) {
      same->names.push_back(variable.name);
    } else if (spans.size() < most_spans) {
      spans.push_back({{variable.name}, origin, *span});
    }
  }
  return spans;
}

/// Whether the current step made, chose or compared this span.
bool is_current(const reading::Snapshot& now, const NamedSpan& named) {
  const script::Trace& trace = *now.trace();
  const auto is_it = [&](script::OriginId id) {
    return id != script::no_origin && reading::chosen_origin(trace, id) == named.origin;
  };
  if (now.at_end()) return false;
  const auto question = reading::read_question(trace, now.scene(), now.step()->value);
  if (!question) return is_it(now.step()->value);
  return std::ranges::any_of(question->operands, is_it, &reading::Question::Operand::origin);
}

/// Whether the span is measured from the side that the result names.
bool is_winner(const reading::Snapshot& now, const NamedSpan& named) {
  const auto side = now.result() != nullptr ? judge::side_in(*now.result()) : std::nullopt;
  const auto on_that_side = [&](const reading::Coordinate& end) {
    return end.body == now.body_of(1) && field_of(end, now.scene()) == geometry::name_of(*side);
  };
  return side && (on_that_side(named.span.from) || on_that_side(named.span.to));
}

/// Enough to tell a span from those that it is being compared with, or that it has beaten or lost
/// to.
int decimals_for(const NamedSpan& named, std::span<const NamedSpan> spans,
                 const reading::Snapshot& now) {
  int decimals = usual_decimals;
  for (const NamedSpan& other : spans) {
    const int needed = decimals_to_compare({named.span.value(), other.span.value()});
    if (needed > decimals && ((is_current(now, named) && is_current(now, other)) ||
                              is_winner(now, named) || is_winner(now, other)))
      decimals = needed;
  }
  return decimals;
}

/// Where an arrow lies on the other axis. Arrows along x go under the bodies, one below another;
/// those along y go to their left and right in turn. They close up at the edge of the plot.
double lane_position(const Canvas& canvas, Axis axis, const Rect& bodies, int lane, int lanes) {
  const bool compact = canvas.options.compact;
  const double pitch = (compact ? 1.45 : 1.9) * canvas.em();
  Rect room = canvas.plot().grown(-canvas.em());
  // On a small stage, the velocity's key is as wide as the plot.
  if (compact && canvas.now.has_overlay(&lesson::OverlayForm::arrow)) room.h -= 1.2 * canvas.em();
  if (axis == Axis::X) {
    const double first =
        std::min(bodies.bottom() + 1.2 * pitch, room.bottom() - (lanes - 1) * pitch);
    return std::max(first, room.y) + lane * pitch;
  }
  const int outward = lane / 2;
  const int behind = (lanes - 1 - lane) / 2;
  if (lane % 2 == 0) {
    return std::min(std::max(bodies.x - 1.4 * pitch, room.x + behind * pitch), room.right()) -
           outward * pitch;
  }
  return std::max(std::min(bodies.right() + 1.4 * pitch, room.right() - behind * pitch), room.x) +
         outward * pitch;
}

void draw_extension(const Canvas& canvas, const reading::Coordinate& end, double lane) {
  if (!end.body) return;
  const Rect area = canvas.area_of(*end.body);
  const Axis across = other(end.axis);
  const double start = end.share == 0.5
                           ? along(area.center(), across)
                           : std::clamp(lane, start_of(area, across), end_of(area, across));
  const double place = canvas.at(end.axis, end.value);
  canvas.draw_line(point_on(end.axis, place, start),
                   point_on(end.axis, place, lane + std::copysign(0.4 * canvas.em(), lane - start)),
                   canvas.dotted(canvas.color_of(end.body)));
}

void label_span(const Canvas& canvas, const NamedSpan& named, const Pill& pill, const Rect& arrow) {
  const Axis axis = named.axis();
  const Rect seen = arrow.clipped(canvas.plot());
  const double extent = along(pill.size(), axis);
  const double reach = along(seen.size(), axis);
  const Vec2 past = point_on(axis, (reach + extent) / 2 + 0.4 * canvas.em(), 0);
  std::vector<Vec2> spots{seen.center() + past, seen.center() - past};
  if (reach > extent + 1.8 * canvas.em()) {
    const Vec2 slide = point_on(axis, (reach - extent) / 2 - 0.9 * canvas.em(), 0);
    spots.insert(spots.begin(), {seen.center(), seen.center() - slide, seen.center() + slide});
  } else {
    canvas.labels.avoid(arrow.grown(0.2 * canvas.em()));
  }
  canvas.labels.request(
      {.pill = pill, .subject = seen, .spots = spots, .focus = {{}, named.names.front()}});
}

void draw_span(const Canvas& canvas, const NamedSpan& named, double lane, bool smallest,
               int decimals) {
  const Theme& colors = canvas.colors();
  const Focus& focus = canvas.options.focus;
  const bool lit = is_current(canvas.now, named) ||
                   (!focus.body && std::ranges::contains(named.names, focus.name));
  const bool winner = is_winner(canvas.now, named);
  const Vec2 from = point_on(named.axis(), canvas.at(named.axis(), named.span.from.value), lane);
  const Vec2 to = point_on(named.axis(), canvas.at(named.axis(), named.span.to.value), lane);
  const Rect arrow = Rect::between(from, to);
  if (!canvas.in_sight(arrow)) return;

  const std::string text =
      say(fmt::runtime(winner && smallest ? "{name} {value}, the smallest" : "{name} {value}"),
          "name"_a = named.names.front(), "value"_a = number_text(named.span.value(), decimals));
  const figure::Color won =
      winner && canvas.now.ended()->result_differs() ? colors.bad : colors.good;
  Pill pill = lit ? canvas.callout(text) : canvas.note(text, colors.ink);
  if (winner) pill = canvas.badge(text, won);
  if (lit) canvas.draw_line(from, to, canvas.solid(colors.marker.faded(0.45), 0.6));
  draw_extension(canvas, named.span.from, lane);
  draw_extension(canvas, named.span.to, lane);
  const figure::Color plain = lit ? colors.ink : colors.quiet;

  add_arrow(canvas.figure(), from, to,
            canvas.solid(winner ? won : plain, winner || lit ? 0.13 : 0.085), Heads::Both);
  canvas.stage.targets.push_back({arrow.grown(0.4 * canvas.em()), {{}, named.names.front()}});
  label_span(canvas, named, pill, arrow);
}

}  // namespace

void overlays::draw_spans(const OverlayCanvas& canvas) {
  if (canvas.now.scope() == nullptr || canvas.options.thumbnail) return;
  const std::vector<NamedSpan> spans = spans_in(*canvas.now.scope());
  std::optional<Rect> bodies;
  for (const NamedSpan& named : spans) {
    for (const auto& body : {named.span.from.body, named.span.to.body}) {
      if (!body) continue;
      // Where the run leaves it counts too, so that the arrows stay put when it moves.
      const Rect area = canvas.area_of(*body).united(
          canvas.at(geometry::bounds(canvas.now.revealed()->after().bodies[*body].shape)));
      bodies = bodies.value_or(area).united(area);
    }
  }
  if (!bodies) return;
  const auto least =
      std::ranges::min(spans, {}, [](const NamedSpan& named) { return named.span.value(); });
  for (const Axis axis : {Axis::X, Axis::Y}) {
    // Room is left for two, so that the first does not move when the second is measured.
    const int lanes =
        std::max(2, static_cast<int>(std::ranges::count(spans, axis, &NamedSpan::axis)));
    int lane = 0;
    for (const NamedSpan& named : spans) {
      if (named.axis() != axis) continue;
      draw_span(canvas, named, lane_position(canvas, axis, *bodies, lane++, lanes),
                spans.size() > 2 && named.span.value() == least.span.value(),
                decimals_for(named, spans, canvas.now));
    }
  }
}

}  // namespace hitbox::diagram
