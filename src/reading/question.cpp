#include "reading/question.hpp"

namespace hitbox::reading {

std::optional<Question> read_question(const script::Trace& trace, const scene::Scene& scene,
                                      script::OriginId id) {
  if (id == script::no_origin) return std::nullopt;
  const script::Origin made = trace.origin(id);
  const std::vector<script::OriginId>& origins = made.operands;
  if (made.operation != script::Operation::Comparison || origins.size() < 2) return std::nullopt;
  const auto& written =
      trace.program().module(made.site.module).get<script::syntax::Compare>(made.site.node);

  Question question;
  std::optional<Axis> axis;
  for (std::size_t i = 0; i < origins.size(); ++i) {
    const Measure measure = read_measure(trace, scene, origins[i]);
    question.operands.push_back({written.operands[i], origins[i], measure});
    if (i > 0) question.operators.push_back(written.ops[i - 1]);
    const auto* place = std::get_if<Coordinate>(&measure);
    if (place == nullptr) continue;
    question.operands.back().place = *place;
    question.mixes_axes = question.mixes_axes || axis.value_or(place->axis) != place->axis;
    axis = place->axis;
  }
  for (Question::Operand& operand : question.operands) {
    if (axis && !operand.place) operand.place = as_coordinate(operand.measure, *axis);
  }
  return question;
}

}  // namespace hitbox::reading
