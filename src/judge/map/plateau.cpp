#include "judge/map/plateau.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "scene/code/field.hpp"
#include "scene/scene.hpp"
#include "script/syntax/names.hpp"

// This is the path condition of concolic execution (Godefroid, Klarlund and Sen, "DART"). Code
// about boxes only adds, scales and compares edges, so each of its numbers is a linear function of
// the body's position, and each comparison is a half-plane. Within them all, the run cannot go any
// other way. So a few dozen traced runs settle most of a map, and nothing is guessed.

#include "base/assert.hpp"
#include "base/items.hpp"
#include "base/overloaded.hpp"

namespace hitbox::judge {
namespace {

/// A variable, or a field that has no bearing on any body's shape.
bool is_plain_target(const script::syntax::Module& module, script::syntax::NodeId id) {
  const auto* attribute = module.get_if<script::syntax::Attribute>(id);
  if (attribute == nullptr) return module.is<script::syntax::Name>(id);
  const auto field = scene::field_named(attribute->name);
  return field && (scene::set_of({*field}) & scene::shapeless_fields) != 0;
}

bool is_followed(const script::Program& program, const script::syntax::Module& module,
                 const script::syntax::Form& form) {
  using namespace script::syntax;
  return match(
      form,
      [&](const Call& it) {
        const std::string_view name = module.text(it.callee);
        return is_one_of(name, {"abs", "min", "max", "Math.abs", "Math.min", "Math.max"}) ||
               std::ranges::contains(program.functions(), name, &script::FunctionInfo::name);
      },
      [](const Attribute& it) { return it.name != "points" && it.name != "pixels"; },
      [](const Compare& it) { return std::ranges::max(it.ops) <= CompareOperator::NotEqual; },
      [&](const Assign& it) {
        return it.targets.size() == 1 && is_plain_target(module, it.targets[0]);
      },
      [&](const AugmentedAssign& it) { return is_plain_target(module, it.target); },
      []<typename Form>(const Form&) {
        return OneOf<Form, NoneLiteral, BoolLiteral, IntLiteral, FloatLiteral, StringLiteral, Name,
                     Unary, Binary, Logical, Conditional, script::syntax::Parameter,
                     ExpressionStatement, If, Branch, Pass, Return, Import, Function, Declaration>;
      });
}

}  // namespace

bool Plateau::can_follow(const script::Program& program) {
  return std::ranges::all_of(program.modules(), [&](const script::syntax::Module& module) {
    return std::ranges::all_of(script::syntax::Names(module, module.body).nodes(), [&](auto id) {
      return is_followed(program, module, module[id].form);
    });
  });
}

class Plateau::Reader {
 public:
  Reader(Plateau& plateau, const script::Trace& trace) : plateau_(plateau), trace_(trace) {}

  std::optional<Refusal> refusal() {
    if (trace_.truncated()) return Refusal::NotLinear;
    for (const script::Step& step : trace_.steps()) {
      // An origin comes after those that it was made from.
      while (terms_.size() <= step.value) terms_.push_back(term_of(terms_.size()));
      if (terms_[step.value].moves() && leaves_the_run(step)) refusal_ = Refusal::NotLinear;
      if (refusal_) break;
    }
    return refusal_;
  }

 private:
  /// A number as a function of the body's position.
  struct Term {
    double value = 0;
    Vec2 slope;
    double size = 0;  ///< Of what went into it, which bounds its rounding; 0 if it is a constant.

    bool moves() const { return size > 0; }
    Term times(double factor) const {
      return {value * factor, slope * factor, size * std::max(1.0, std::abs(factor))};
    }
    Term plus(const Term& other) const {
      return {value + other.value, slope + other.slope,
              size + other.size + std::abs(value) + std::abs(other.value)};
    }
  };

  /// Whether the step tests its value for 0, gives it back, or stores it in a body.
  bool leaves_the_run(const script::Step& step) const {
    using namespace script::syntax;
    const Module& module = trace_.program().module(step.module);
    if (const auto* it = module.get_if<Assign>(step.node)) return !module.is<Name>(it->targets[0]);
    if (const auto* it = module.get_if<AugmentedAssign>(step.node))
      return !module.is<Name>(it->target);
    return step.kind != script::StepKind::Return || step.frame == 0;
  }

  Term term_of(std::size_t index) {
    const auto id = static_cast<script::OriginId>(index);
    if (id == script::no_origin) return {};
    const script::Origin origin = trace_.origin(id);
    const std::optional<double> value = trace_.number(id);
    if (origin.operation == script::Operation::Field && value) return field_term(origin, *value);
    HITBOX_ASSERT(std::ranges::all_of(origin.operands, [&](auto operand) { return operand < id; }));
    const auto inputs = transformed(origin.operands, [&](auto operand) { return terms_[operand]; });
    if (std::ranges::none_of(inputs, &Term::moves)) return {value.value_or(0)};
    const auto is_number = [&](auto operand) { return trace_.number(operand).has_value(); };
    std::optional<Term> term;
    if (std::ranges::all_of(origin.operands, is_number)) term = moving_term(origin, inputs);
    if (!term) refusal_ = Refusal::NotLinear;
    return term.value_or(Term{});
  }

  Term field_term(const script::Origin& origin, double value) const {
    using enum scene::Field;
    const auto is_among = [&](std::initializer_list<scene::Field> fields) {
      return std::ranges::contains(fields, static_cast<scene::Field>(origin.field));
    };
    if (std::cmp_not_equal(origin.object, plateau_.body_) || is_among({Vx, Vy, R})) return {value};
    // Some shapes' sizes are worked out from their edges, and so round as they move.
    const Vec2 slope{is_among({X, X2, Left, Right, CenterX}) ? 1.0 : 0,
                     is_among({Y, Y2, Top, Bottom, CenterY}) ? 1.0 : 0};
    return {value, slope, 2 * scene::max_coordinate};
  }

  std::optional<Term> moving_term(const script::Origin& origin, const std::vector<Term>& inputs) {
    using namespace script::syntax;
    const Term& first = inputs.front();
    const Term& last = inputs.back();
    switch (origin.operation) {
      case script::Operation::Comparison:
        for (std::size_t i = 1; i < inputs.size(); ++i) keep_order(inputs[i - 1], inputs[i]);
        return Term{};
      case script::Operation::Unary: {
        const Module& module = trace_.program().module(origin.site.module);
        if (module.get<Unary>(origin.site.node).op != UnaryOperator::Negate) return std::nullopt;
        return first.times(-1);
      }
      case script::Operation::Builtin:
        if (origin.name == "abs") return chosen({first, first.times(-1)}, true);
        if (origin.name != "min" && origin.name != "max") return std::nullopt;
        return chosen(inputs, origin.name == "max");
      case script::Operation::Binary:
        if (origin.binary == BinaryOperator::Add) return first.plus(last);
        if (origin.binary == BinaryOperator::Subtract) return first.plus(last.times(-1));
        if (origin.binary == BinaryOperator::Multiply && !first.moves())
          return last.times(first.value);
        if (last.moves()) return std::nullopt;
        if (origin.binary == BinaryOperator::Multiply) return first.times(last.value);
        if (origin.binary == BinaryOperator::Divide) return first.times(1 / last.value);
        return std::nullopt;
      default: return std::nullopt;
    }
  }

  Term chosen(const std::vector<Term>& terms, bool largest) {
    const auto best = largest ? std::ranges::max_element(terms, {}, &Term::value)
                              : std::ranges::min_element(terms, {}, &Term::value);
    for (const Term& other : terms) {
      if (&other != &*best) keep_order(*best, other);
    }
    return *best;
  }

  void keep_order(const Term& a, const Term& b) {
    if (!a.moves() && !b.moves()) return;
    const Term gap = a.value > b.value ? a.plus(b.times(-1)) : b.plus(a.times(-1));
    constexpr double rounding = 1e-14;
    const double room = gap.value - plateau_.margin_ * length(gap.slope) - rounding * gap.size;
    if (!(room > 0) && !refusal_)
      refusal_ = std::isnan(room) ? Refusal::NotLinear : Refusal::OnAnEdge;
    plateau_.walls_.push_back({room, gap.slope});
  }

  Plateau& plateau_;
  const script::Trace& trace_;
  std::vector<Term> terms_;  ///< By origin.
  std::optional<Refusal> refusal_;
};

std::optional<Plateau::Refusal> Plateau::add(const script::Trace& trace) {
  return Reader(*this, trace).refusal();
}

}  // namespace hitbox::judge
