
#include "diagram/stage/layers.hpp"
#include "figure/blend.hpp"
#include "figure/text.hpp"
#include "reading/contest.hpp"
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
  if (!question) {
    if (now.step()->value == script::no_origin) return false;
    // `min` looks at both.
    const script::Origin made = trace.origin(now.step()->value);
    return is_it(now.step()->value) ||
           (is_one_of(made.name, {"min", "max"}) && std::ranges::any_of(made.operands, is_it));
  }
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

bool is_lit(const Canvas& canvas, const NamedSpan& named) {
  const Focus& focus = canvas.options.focus;
  return is_current(canvas.now, named) ||
         (!focus.body && std::ranges::contains(named.names, focus.name));
}

figure::Color winning_color(const Canvas& canvas) {
  return canvas.now.ended()->result_differs() ? canvas.colors().bad : canvas.colors().good;
}

void draw_span(const Canvas& canvas, const NamedSpan& named, double lane, bool smallest,
               int decimals) {
  const Theme& colors = canvas.colors();
  const bool lit = is_lit(canvas, named);
  const bool winner = is_winner(canvas.now, named);
  const Vec2 from = point_on(named.axis(), canvas.at(named.axis(), named.span.from.value), lane);
  const Vec2 to = point_on(named.axis(), canvas.at(named.axis(), named.span.to.value), lane);
  const Rect arrow = Rect::between(from, to);
  if (!canvas.in_sight(arrow)) return;

  const std::string text =
      say(fmt::runtime(winner && smallest ? "{name} {value}, the smallest" : "{name} {value}"),
          "name"_a = named.names.front(), "value"_a = number_text(named.span.value(), decimals));
  const bool stands_back = canvas.is_stepping() && !lit;
  Pill pill =
      lit ? canvas.callout(text) : canvas.note(text, stands_back ? colors.quiet : colors.ink);
  if (winner) pill = canvas.badge(text, winning_color(canvas));
  if (is_current(canvas.now, named)) canvas.gathered.step_is_marked = true;
  const std::size_t first = canvas.figure().items.size();
  canvas.figure().begin_part("span ends " + named.names.front());
  draw_extension(canvas, named.span.from, lane);
  draw_extension(canvas, named.span.to, lane);
  const figure::Color plain = lit ? colors.ink : colors.quiet;

  canvas.figure().begin_part("span " + named.names.front(), 0, Rect::around(from, {}));
  add_arrow(canvas.figure(), from, to,
            canvas.solid(winner ? winning_color(canvas) : plain, winner || lit ? 0.17 : 0.085),
            Heads::Both);
  if (stands_back) fade_from(canvas.figure(), first, 0.4);
  canvas.stage.targets.push_back({arrow.grown(0.4 * canvas.em()), {{}, named.names.front()}});
  label_span(canvas, named, pill, arrow);
}

/// With bars to hold the rest, only those in question are drawn, and right across what they
/// measure.
void draw_spans_in_place(const Canvas& canvas, const std::vector<NamedSpan>& spans) {
  const auto in_question = [&](const NamedSpan& named) {
    return is_lit(canvas, named) || is_winner(canvas.now, named);
  };
  std::array<int, 2> drawn{};
  for (const NamedSpan& named : spans) {
    if (!in_question(named) || !named.span.from.body || !named.span.to.body) continue;
    const Rect both =
        canvas.area_of(*named.span.from.body).clipped(canvas.area_of(*named.span.to.body));
    const auto on_its_axis = std::ranges::count_if(spans, [&](const NamedSpan& each) {
      return each.axis() == named.axis() && in_question(each);
    });
    const double aside =
        drawn.at(std::to_underlying(named.axis()))++ - static_cast<double>(on_its_axis - 1) / 2;
    draw_span(canvas, named, along(both.center(), other(named.axis())) + aside * 1.7 * canvas.em(),
              false, decimals_for(named, spans, canvas.now));
  }
}

/// `named` is null until the code has worked it out.
void draw_bar(const Canvas& canvas, const std::string& name, const NamedSpan* named,
              const Rect& track, double unit, const std::string& value) {
  const Theme& colors = canvas.colors();
  const double em = canvas.em();
  const bool wins = named != nullptr && is_winner(canvas.now, *named);
  const bool lit = named != nullptr && is_lit(canvas, *named);
  figure::Color ink =
      lit || (named != nullptr && !canvas.is_stepping()) ? colors.ink : colors.quiet;
  figure::Color fill = lit ? colors.overlap : mixed(colors.paper, colors.quiet, 0.3);
  if (wins) ink = fill = winning_color(canvas);
  const figure::Font font = canvas.font(Face::Bold, 0.9);
  const double length = named != nullptr ? std::clamp(named->span.value() * unit, 2.0, track.w) : 0;
  canvas.figure().begin_part("bar " + name);
  canvas.add(
      figure::Box{{track.x, track.center().y - 0.55 * em, length, 1.1 * em}, fill, {}, 0.15 * em});
  canvas.write(figure::shorten_text(name, font, track.x - canvas.panel->x - em), font, ink,
               {track.x - 0.6 * em, track.center().y}, 1);
  canvas.write(value, font, ink,
               {track.x + length + (length > 0 ? 0.45 * em : 0), track.center().y}, 0);
  canvas.stage.targets.push_back(
      {{canvas.panel->x, track.y, canvas.panel->w, track.h}, {{}, name}});
}

bool has_bars(const Canvas& canvas) {
  const auto has_own_panel = [](const lesson::Overlay& overlay) {
    return overlay.form->panel_rows > 0;
  };
  return canvas.panel && std::ranges::none_of(canvas.now.setup().overlays(), has_own_panel);
}

}  // namespace

void draw_contest(const Canvas& canvas) {
  if (!has_bars(canvas)) return;
  const std::vector<std::string> names = reading::contestants(canvas.now);
  const std::vector<NamedSpan> spans =
      canvas.now.scope() != nullptr ? spans_in(*canvas.now.scope()) : std::vector<NamedSpan>();
  const std::vector<Rect> rows = draw_panel_rows(canvas, names.size());
  const double em = canvas.em();
  double gutter = 0;
  for (const std::string& name : names)
    gutter = std::max(gutter, figure::text_width(name, canvas.font(Face::Bold, 0.9)) + 0.8 * em);
  gutter = std::min(gutter, 0.35 * rows.front().w);
  // No overlap is longer than both bodies together, so the bars keep their scale through a drag.
  Vec2 sizes;
  for (const std::size_t body : canvas.now.single_bodies())
    sizes = sizes + geometry::bounds(canvas.shape_of(body)).size();
  double longest = std::max({sizes.x, sizes.y, 1e-9});
  double least = std::numeric_limits<double>::infinity();
  for (const NamedSpan& named : spans) {
    longest = std::max(longest, named.span.value());
    least = std::min(least, named.span.value());
  }
  for (std::size_t row = 0; row < names.size(); ++row) {
    const auto found = std::ranges::find_if(spans, [&](const NamedSpan& named) {
      return std::ranges::contains(named.names, names[row]);
    });
    const NamedSpan* named = found == spans.end() ? nullptr : &*found;
    const Rect track{rows[row].x + gutter, rows[row].y, rows[row].w - gutter - 3.5 * em,
                     rows[row].h};
    const bool is_tied = std::ranges::count_if(spans, [&](const NamedSpan& each) {
                           return each.span.value() == least;
                         }) > 1;
    std::string value = canvas.now.at_end() ? "not measured" : "?";
    if (named != nullptr)
      value = number_text(named->span.value(), decimals_for(*named, spans, canvas.now));
    if (named != nullptr && is_winner(canvas.now, *named) && named->span.value() == least)
      value = say(fmt::runtime(is_tied ? "{value}, wins the tie" : "{value}, the smallest"),
                  "value"_a = value);
    draw_bar(canvas, names[row], named, track, track.w / longest, value);
  }
}

void overlays::draw_spans(const OverlayCanvas& canvas) {
  if (canvas.now.scope() == nullptr || canvas.options.thumbnail) return;
  const std::vector<NamedSpan> spans = spans_in(*canvas.now.scope());
  if (has_bars(canvas)) return draw_spans_in_place(canvas, spans);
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
