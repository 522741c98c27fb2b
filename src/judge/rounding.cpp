#include "judge/rounding.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <span>
#include <vector>

#include "base/items.hpp"

// Running error analysis (Wilkinson; Higham, "Accuracy and Stability of Numerical Algorithms",
// section 3.3): beside each number of a run goes a bound on how far rounding has carried it from
// what exact arithmetic would give. A decision hangs on rounding when its two sides are closer than
// their bounds. Whole numbers and short binary fractions have a bound of 0, so `<=` written for `<`
// is never excused where the bodies touch exactly.

namespace hitbox::judge {
namespace {

/// Rounding fills all 53 bits of a double.
constexpr Precision of_doubles{40, 0x1p53, 2 * std::numeric_limits<double>::epsilon(), 0x1p-20};
/// A float has only 24, which the square of a longer number would overfill.
constexpr Precision of_floats{12, 0x1p24, 2 * std::numeric_limits<float>::epsilon(), 0x1p-9};

bool looks_rounded(double value, const Precision& precision = of_doubles) {
  if (!std::isfinite(value)) return false;
  if (value == std::floor(value)) return std::abs(value) > precision.whole_numbers_end;
  int exponent = 0;
  const double bits = std::ldexp(std::frexp(value, &exponent), precision.unrounded_bits);
  return bits != std::floor(bits);
}

/// A number, which exact arithmetic might have made as much as `error` larger or smaller.
struct Blurred {
  double value = 0;
  double error = 0;

  bool might_be(const Blurred& other) const {
    return error + other.error > 0 && std::abs(value - other.value) <= error + other.error;
  }
};

class ErrorAnalysis {
 public:
  ErrorAnalysis(const script::Trace& trace, double tolerance)
      : trace_(trace), tolerance_(tolerance), changes_(trace.changes()) {}

  bool finds_a_close_decision() {
    for (const script::Step& step : trace_.steps()) {
      // An origin comes after those that it was made from.
      while (errors_.size() <= step.value) errors_.push_back(error_of(errors_.size()));
      const bool is_tested = step.kind == script::StepKind::Test;
      if (is_tested && number(step.value).transform(might_be_zero).value_or(false)) return true;
      if (is_close_) return true;
    }
    return false;
  }

 private:
  static bool might_be_zero(const Blurred& number) { return number.might_be({}); }

  std::optional<Blurred> number(script::OriginId id) const {
    if (id == script::no_origin || id >= errors_.size()) return std::nullopt;
    return trace_.number(id).transform([&](double value) { return Blurred{value, errors_[id]}; });
  }

  /// The numbers among the operands, and among the items of those that are collections.
  std::vector<Blurred> inputs_of(const script::Origin& origin) const {
    std::vector<Blurred> inputs;
    for (const script::OriginId operand : origin.operands) {
      if (const auto known = number(operand)) inputs.push_back(*known);
      if (origin.operation != script::Operation::Builtin) continue;
      for (const script::OriginId item : trace_.items(operand, trace_.steps().size() - 1)) {
        if (const auto known = number(item)) inputs.push_back(*known);
      }
    }
    return inputs;
  }

  double error_of(std::size_t index) {
    const auto id = static_cast<script::OriginId>(index);
    if (id == script::no_origin) return 0;
    const script::Origin origin = trace_.origin(id);
    const std::optional<double> value = trace_.number(id);
    if (origin.operation == script::Operation::Comparison) {
      const std::vector<Blurred> sides = inputs_of(origin);
      is_close_ |= std::ranges::adjacent_find(sides, &Blurred::might_be) != sides.end();
    }
    if (!value || !std::isfinite(*value)) return 0;
    const double carried = carried_error(origin, *value);
    if (carried == 0 && !looks_rounded(*value, precision_)) return 0;
    const bool is_typed = origin.operation == script::Operation::Literal;
    return carried + std::abs(*value) * (is_typed ? tolerance_ : precision_.one_rounding);
  }

  /// What the errors of its operands can do to a result.
  double carried_error(const script::Origin& origin, double result) {
    using enum script::Operation;
    if (origin.operation == Field) return error_written_to(origin.object);
    if (origin.operation != Unary && origin.operation != Binary && origin.operation != Builtin) {
      return 0;
    }
    const std::vector<Blurred> inputs = inputs_of(origin);
    if (origin.operation == Binary && inputs.size() == 2) {
      return binary_error(origin.binary, inputs[0], inputs[1], result);
    }
    return inputs.empty() ? 0 : builtin_error(origin.name, inputs, result);
  }

  /// A body's numbers carry the errors of those that the code has stored in it so far.
  double error_written_to(int object) {
    for (; !changes_.empty() && changes_.front().after < errors_.size();
         changes_ = changes_.subspan(1)) {
      double& error = written_[changes_.front().object];
      error = std::max(error, errors_[changes_.front().after]);
    }
    return written_[object];
  }

  double binary_error(script::syntax::BinaryOperator op, Blurred a, Blurred b, double result) {
    using enum script::syntax::BinaryOperator;
    const auto quotient_error = [&] {
      return (a.error + std::abs(a.value / b.value) * b.error) / std::abs(b.value);
    };
    switch (op) {
      case Multiply:
        return std::abs(a.value) * b.error + std::abs(b.value) * a.error + a.error * b.error;
      case Divide: return quotient_error();
      case Power:
        if (a.error == 0) return 0;
        return std::abs(std::pow(std::abs(a.value) + a.error, b.value) - std::abs(result));
      case FloorDivide: return made_whole({a.value / b.value, quotient_error()});
      case Modulo: return made_whole({a.value / b.value, quotient_error()}) + a.error + b.error;
      default: return a.error + b.error;
    }
  }

  double builtin_error(std::string_view name, const std::vector<Blurred>& inputs, double result) {
    const Blurred first = inputs.front();
    if (is_one_of(name, {"floor", "ceil", "int", "trunc"})) return made_whole(first);
    if (name == "round" && inputs.size() == 1) return made_whole({first.value + 0.5, first.error});
    if (name == "len") return 0;
    if (name == "sqrt") return std::sqrt(first.value + first.error) - result;
    if (name == "pow" && inputs.size() == 2) {
      return binary_error(script::syntax::BinaryOperator::Power, first, inputs[1], result);
    }
    // The rest, such as `abs`, `sum`, `hypot` and `sin`, change no faster than what they are given.
    const bool chooses = name == "min" || name == "max";
    double error = 0;
    for (const Blurred& input : inputs) {
      if (!chooses || input.might_be({result})) error += input.error;
    }
    return error;
  }

  /// Cutting off a fraction is a decision, and what comes of it is exact.
  double made_whole(Blurred number) {
    is_close_ |= number.might_be({std::round(number.value)});
    return 0;
  }

  const script::Trace& trace_;
  double tolerance_;
  Precision precision_ = precision_of(trace_.program());
  std::vector<double> errors_;               ///< By origin.
  std::span<const script::Change> changes_;  ///< Those that are still to come.
  std::map<int, double> written_;            ///< By body.
  bool is_close_ = false;
};

}  // namespace

Precision precision_of(const script::Program& program) {
  const script::syntax::Module& code = program.module();
  const bool has_floats =
      code.language == script::syntax::Language::Java &&
      (code.is_processing() || code.source.contains("float") || code.source.contains("PVector"));
  return has_floats ? of_floats : of_doubles;
}

bool hangs_on_rounding(const script::Trace& trace, double tolerance) {
  return ErrorAnalysis(trace, tolerance).finds_a_close_decision();
}

bool has_rounded_numbers(const scene::Scene& scene) {
  return std::ranges::any_of(scene.bodies, [](const scene::Body& body) {
    const auto* polygon = std::get_if<geometry::Polygon>(&body.shape);
    const auto is_rounded = [](Vec2 at) { return looks_rounded(at.x) || looks_rounded(at.y); };
    if (polygon != nullptr && std::ranges::any_of(polygon->points, is_rounded)) return true;
    return std::ranges::any_of(number_fields(body), [&](std::string_view field) {
      return looks_rounded(*read_number(body, field));
    });
  });
}

}  // namespace hitbox::judge
