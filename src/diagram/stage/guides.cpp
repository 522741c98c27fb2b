
#include "base/items.hpp"
#include "diagram/stage/layers.hpp"
#include "reading/question.hpp"
#include "views/listing.hpp"

namespace hitbox::diagram {
namespace {

/// A line across the stage at one coordinate.
struct Guide {
  reading::Coordinate place;
  std::string name;  ///< As the code has it; empty for a bare number.
};

/// The guides for a value: both sides of a comparison, or a coordinate itself.
std::vector<Guide> guides_for(const reading::Scope& scope, script::OriginId id,
                              const std::string& name) {
  const script::Trace& trace = scope.trace();
  std::vector<Guide> guides;
  if (const auto question = reading::read_question(trace, scope.scene(), id)) {
    const script::syntax::Module& module = trace.program().module(trace.origin(id).site.module);
    for (const reading::Question::Operand& operand : question->operands) {
      if (!operand.place) continue;
      const std::string text =
          views::expression_text(module, operand.node, views::Language::Pseudocode);
      guides.push_back({*operand.place, text == number_text(operand.place->value) ? "" : text});
    }
    return guides;
  }
  const reading::Measure measure = reading::read_measure(trace, scope.scene(), id);
  if (const auto* place = std::get_if<reading::Coordinate>(&measure))
    guides.push_back({*place, name});
  if (const auto* span = std::get_if<reading::Span>(&measure)) {
    for (const reading::Coordinate& end : {span->from, span->to}) {
      const std::string_view field = field_of(end, scope.scene());
      if (!field.empty() && !span->to.counted)
        guides.push_back({end, fmt::format("{}.{}", scope.scene().bodies[*end.body].name, field)});
    }
  }
  return guides;
}

std::vector<Guide> step_guides(const reading::Snapshot& now) {
  const script::Step* step = now.step();
  if (step == nullptr || now.at_end() || step->value == script::no_origin) return {};
  if (step->kind == script::StepKind::Comparison) return guides_for(*now.scope(), step->value, "");
  const script::syntax::Module& module = now.program()->module(step->module);
  const auto* assign = module.get_if<script::syntax::Assign>(step->node);
  // `a and b` passes on the origin of only one of its sides.
  if (assign == nullptr || module.is<script::syntax::Logical>(assign->value)) return {};
  const bool chooses_a_span = reading::chosen_origin(*now.trace(), step->value) != step->value &&
                              std::holds_alternative<reading::Span>(
                                  reading::read_measure(*now.trace(), now.scene(), step->value));
  if (chooses_a_span) return {};
  return guides_for(*now.scope(), step->value, std::string(module.text(assign->targets.front())));
}

std::vector<Guide> hover_guides(const reading::Snapshot& now, const Focus& focus) {
  if (focus.body) {
    const auto place = reading::coordinate_of(now.scene(), *focus.body, focus.name);
    if (!place) return {};
    return {{*place, now.scene().bodies[*focus.body].name + "." + focus.name}};
  }
  if (now.scope() == nullptr) return {};
  const auto& variables = now.scope()->variables();
  const auto variable = std::ranges::find(variables, focus.name, &script::Variable::name);
  return variable == variables.end() ? std::vector<Guide>{}
                                     : guides_for(*now.scope(), variable->value, focus.name);
}

/// Shades where the comparison would be false, if the first body's side of it lay there.
void shade_false_side(const Canvas& canvas, const reading::Question& question, std::size_t pair) {
  using enum script::syntax::CompareOperator;
  const auto& first = question.operands[pair].place;
  const auto& second = question.operands[pair + 1].place;
  const script::syntax::CompareOperator op = question.operators[pair];
  if (!first || !second || op > GreaterEqual) return;
  const auto moves = [&](const reading::Coordinate& place) {
    return place.body && std::ranges::contains(canvas.now.bodies_of(0), *place.body);
  };
  const bool first_moves = moves(*first) || !moves(*second);
  const Axis axis = first->axis;
  const Rect& plot = canvas.plot();
  const double edge = std::clamp(canvas.at(axis, (first_moves ? second : first)->value),
                                 start_of(plot, axis), end_of(plot, axis));
  const bool lies_after = first_moves == (op == Less || op == LessEqual);
  const auto [from, to] = line_across(plot, axis, edge);
  const Rect shade =
      Rect::between(from, point_on(axis, lies_after ? end_of(plot, axis) : start_of(plot, axis),
                                   along(to, other(axis))));
  canvas.figure().begin_part("shade", 2 * std::to_underlying(axis) + (lies_after ? 1 : 0),
                             Rect::between(from, to));
  canvas.add(figure::Box{shade, canvas.colors().ink.faded(0.11)});
  const reading::Question::Operand& moving = question.operands[pair + (first_moves ? 0 : 1)];
  const script::syntax::Module& module = canvas.now.program()->module(canvas.now.step()->module);
  const std::string words =
      say("false with {place} here",
          "place"_a = views::expression_text(module, moving.node, views::Language::Pseudocode));
  const figure::CellInk swatch{mixed(canvas.colors().paper, canvas.colors().ink, 0.11)};
  if (!std::ranges::contains(canvas.gathered.key, words, &KeyEntry::text))
    canvas.gathered.key.push_back({words, canvas.colors().quiet, swatch});
}

void shade_false_sides(const Canvas& canvas) {
  const script::Step* step = canvas.now.step();
  if (!canvas.is_stepping() || step->kind != script::StepKind::Comparison) return;
  const auto question =
      reading::read_question(*canvas.now.trace(), canvas.now.scene(), step->value);
  if (!question || question->mixes_axes) return;
  for (std::size_t pair = 0; pair < question->operators.size(); ++pair)
    shade_false_side(canvas, *question, pair);
}

/// `lean` puts the label before the line (-1) or after it (1), away from the guide beside it.
void draw_guide(const Canvas& canvas, const Guide& guide, double lean, int decimals) {
  const Axis axis = guide.place.axis;
  const Rect& plot = canvas.plot();
  const double position = canvas.at(axis, guide.place.value);
  if (position < start_of(plot, axis) || position > end_of(plot, axis)) return;
  const auto [top, foot] = line_across(plot, axis, position);
  const figure::Color color = canvas.color_of(guide.place.body);
  canvas.figure().begin_part(axis == Axis::X ? "guide x" : "guide y",
                             guide.place.body.value_or(-1));
  canvas.draw_line(top, foot, canvas.dashed(color, 0.12));
  if (guide.place.body && guide.place.share) {
    const auto [from, to] = line_across(canvas.area_of(*guide.place.body), axis, position);
    canvas.draw_line(from, to, canvas.solid(color, 0.26));
  }

  const std::string_view name =
      guide.name.empty() ? (axis == Axis::X ? "x" : "y") : std::string_view(guide.name);
  const Pill pill =
      canvas.badge(fmt::format("{} = {}", name, number_text(guide.place.value, decimals)), color);
  const double aside = along(pill.size(), axis) / 2 + 0.15 * canvas.em();
  const double depth = along(pill.size(), other(axis)) / 2 + 0.3 * canvas.em();
  LabelRequest label{.pill = pill, .subject = Rect::between(top, foot), .rank = Rank::Current};
  const double near = start_of(plot, other(axis));
  const double far = end_of(plot, other(axis));
  for (const double end : {far - depth, near + depth + canvas.em(), far - depth * 3.2}) {
    for (const double side : {lean, -lean})
      label.spots.push_back(point_on(axis, position + side * aside, end));
  }
  canvas.labels.request(std::move(label));
}

}  // namespace

void draw_guides(const Canvas& canvas) {
  shade_false_sides(canvas);
  std::vector<Guide> guides = step_guides(canvas.now);
  if (!guides.empty()) canvas.gathered.step_is_marked = true;
  for (Guide& guide : hover_guides(canvas.now, canvas.options.focus)) {
    const bool drawn = std::ranges::any_of(guides, [&](const Guide& shown) {
      return shown.place.axis == guide.place.axis && shown.place.value == guide.place.value &&
             shown.place.body == guide.place.body;
    });
    if (!drawn) guides.push_back(std::move(guide));
  }
  std::ranges::stable_sort(guides, {}, [](const Guide& guide) { return guide.place.value; });
  const auto values = transformed(guides, [](const Guide& guide) { return guide.place.value; });
  const int decimals = decimals_to_compare(values);
  for (const Guide& guide : guides) {
    draw_guide(canvas, guide, &guide == &guides.front() && guides.size() > 1 ? -1 : 1, decimals);
  }
}

}  // namespace hitbox::diagram
