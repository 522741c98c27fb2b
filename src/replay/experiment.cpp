#include "replay/experiment.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/items.hpp"

namespace hitbox::replay {

std::optional<double> Experiment::value_of_call(const script::Origin& call, int depth) const {
  std::vector<double> values;
  for (const script::OriginId operand : call.operands) {
    std::vector<script::OriginId> parts = traced.trace().items(operand, step);
    if (parts.empty()) parts = {operand};
    if (parts.size() > 2) return std::nullopt;
    for (const script::OriginId part : parts) {
      const std::optional<double> value = value_of(part, depth + 1);
      if (!value) return std::nullopt;
      values.push_back(*value);
    }
  }
  const std::string_view name = call.name;
  if (values.empty()) return std::nullopt;
  if (is_one_of(name, {"int", "float", "round", "floor", "ceil", "trunc"})) return values[0];
  if (name == "abs" || name == "fabs") return std::abs(values[0]);
  if (name == "sqrt") return std::sqrt(values[0]);
  if (name == "min") return std::ranges::min(values);
  if (name == "max") return std::ranges::max(values);
  if (name == "pow" && values.size() == 2) return std::pow(values[0], values[1]);
  if (name == "hypot" && values.size() == 2) return std::hypot(values[0], values[1]);
  if (name == "dist" && values.size() == 4)
    return std::hypot(values[0] - values[2], values[1] - values[3]);
  return std::nullopt;
}

std::optional<double> Experiment::value_of(script::OriginId id, int depth) const {
  using enum script::syntax::BinaryOperator;
  constexpr int deepest = 10;
  const script::Trace& trace = traced.trace();
  const std::optional<double> actual = trace.number(id);
  const std::span<const FrameTrace::Role> roles = traced.roles_of(id);
  if (!actual) return std::nullopt;
  if (const auto* role = find_item(roles, actor, &FrameTrace::Role::actor))
    return *actual + reading::along(shift, role->axis) / role->scale;
  const script::Origin origin = trace.origin(id);
  if (!roles.empty() || depth > deepest) return actual;
  if (origin.operation == script::Operation::Builtin)
    return value_of_call(origin, depth).value_or(*actual);
  if (origin.operation == script::Operation::Unary) {
    const bool negates = trace.number(origin.operands.front()) != actual;
    return value_of(origin.operands.front(), depth + 1).transform([&](double value) {
      return negates ? -value : value;
    });
  }
  if (origin.operation != script::Operation::Binary) return actual;
  const std::optional<double> a = value_of(origin.operands.front(), depth + 1);
  const std::optional<double> b = value_of(origin.operands.back(), depth + 1);
  if (!a || !b) return actual;
  switch (origin.binary) {
    case Add: return *a + *b;
    case Subtract: return *a - *b;
    case Multiply: return *a * *b;
    case Divide: return *a / *b;
    case FloorDivide: return std::floor(*a / *b);
    case Power: return std::pow(*a, *b);
    default: return std::nullopt;
  }
}

std::optional<bool> Experiment::outcome() const {
  using enum script::syntax::CompareOperator;
  const script::Trace& trace = traced.trace();
  const script::Step& asked = trace.steps()[step];
  const auto& operators =
      trace.program().module(asked.module).get<script::syntax::Compare>(asked.node).ops;
  const std::vector<script::OriginId> sides = trace.origin(asked.value).operands;
  bool holds = true;
  for (std::size_t link = 0; link + 1 < sides.size(); ++link) {
    const std::optional<double> left = value_of(sides[link], 0);
    const script::Origin range = trace.origin(sides[link + 1]);
    if (left && operators[link] == In && range.name == "range" && range.operands.size() == 2) {
      holds =
          holds && value_of(range.operands[0], 0) <= left && left < value_of(range.operands[1], 0);
      continue;
    }
    const std::optional<double> right = value_of(sides[link + 1], 0);
    if (!left || !right || operators[link] > GreaterEqual) return std::nullopt;
    if (!(std::abs(*left - *right) > 0.75)) return std::nullopt;
    holds = holds && (*left < *right) == (operators[link] <= LessEqual);
  }
  return holds;
}

}  // namespace hitbox::replay
