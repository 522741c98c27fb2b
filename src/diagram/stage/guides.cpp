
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

/// `lean` puts the label before the line (-1) or after it (1), away from the guide beside it.
void draw_guide(const Canvas& canvas, const Guide& guide, double lean, int decimals) {
  const Axis axis = guide.place.axis;
  const Rect& plot = canvas.plot();
  const double position = canvas.at(axis, guide.place.value);
  if (position < start_of(plot, axis) || position > end_of(plot, axis)) return;
  const auto [top, foot] = line_across(plot, axis, position);
  const figure::Color color = canvas.color_of(guide.place.body);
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
  std::vector<Guide> guides = step_guides(canvas.now);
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
