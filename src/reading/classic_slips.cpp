#include "reading/classic_slips.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "base/items.hpp"
#include "base/say.hpp"
#include "base/words.hpp"
#include "views/listing.hpp"

namespace hitbox::reading {
namespace {

class ClassicSlips {
 public:
  ClassicSlips(const script::Trace& trace, const script::Step& step) : trace_(trace), step_(step) {}

  std::string find() const {
    using enum script::StepKind;
    if (step_.kind == Test) return assigns();
    if (step_.kind == Expression) return removes_in_loop();
    if (step_.kind != Comparison) return {};
    const std::string chained = chains();
    return chained.empty() ? compares_no_number() : chained;
  }

 private:
  using NodeId = script::syntax::NodeId;

  std::string code(NodeId node) const { return views::expression_text(module_, node, {}); }

  /// `if (x = 0)`
  std::string assigns() const {
    const auto* named = module_.get_if<script::syntax::NamedValue>(step_.node);
    if (named == nullptr || named->op) return {};
    return say("`=` does not compare: it changes `{name}`. To compare, write `{equals}`.",
               "name"_a = code(named->target), "equals"_a = is_java() ? "==" : "===");
  }

  /// `a < x < b`, where its answer is not that of `a < x && x < b`.
  std::string chains() const {
    using enum script::syntax::CompareOperator;
    const auto& outer = module_.get<script::syntax::Compare>(step_.node);
    const auto* inner = module_.get_if<script::syntax::Compare>(outer.operands.front());
    const script::syntax::CompareOperator op = outer.ops.front();
    if (inner == nullptr || op > GreaterEqual) return {};
    const std::vector<script::OriginId> sides = trace_.origin(step_.value).operands;
    const std::vector<script::OriginId> first = trace_.origin(sides.front()).operands;
    const auto middle = first.empty() ? std::nullopt : trace_.number(first.back());
    const auto last = trace_.number(sides.back());
    if (!middle || !last) return {};
    const bool first_holds = trace_.value(sides.front(), 0).truthy();
    const bool second_holds = *middle == *last ? op == LessEqual || op == GreaterEqual
                                               : (*middle < *last) == (op <= LessEqual);
    if (step_.holds == (first_holds && second_holds)) return {};
    return say(
        "Comparisons do not chain: `{first}` gives {truth}, and that is compared as {number}. "
        "Write `{first} && {middle} {sign} {last}`.",
        "first"_a = code(outer.operands.front()), "truth"_a = first_holds,
        "number"_a = first_holds ? 1 : 0, "middle"_a = code(inner->operands.back()),
        "sign"_a = spelling(op), "last"_a = code(outer.operands.back()));
  }

  std::string compares_no_number() const {
    const auto& compare = module_.get<script::syntax::Compare>(step_.node);
    if (is_java() || compare.ops.front() > script::syntax::CompareOperator::GreaterEqual) return {};
    const std::vector<script::OriginId> sides = trace_.origin(step_.value).operands;
    for (std::size_t side = 0; side < sides.size(); ++side) {
      const script::Datum value = trace_.value(sides[side], 0, 0);
      const auto* none = value.get_if<script::None>();
      if (none != nullptr ? !none->is_undefined : !std::isnan(value.number().value_or(0))) continue;
      return say("`{code}` is {value}, so this is false whatever the other side is.{cause}",
                 "code"_a = code(compare.operands[side]),
                 "value"_a = none != nullptr ? "undefined" : "NaN",
                 "cause"_a = none != nullptr ? "" : " Is a part of it undefined?");
    }
    return {};
  }

  /// Whether it goes forward through the list, and nothing in it steps back.
  bool walks_through(NodeId loop, const script::syntax::Call& removal,
                     std::string_view list) const {
    namespace syntax = script::syntax;
    if (const auto* each = module_.get_if<syntax::For>(loop))
      return !is_java() && module_.text(each->iterable) == list;
    if (const auto* method = module_.get_if<syntax::Attribute>(module_.callee_of(loop)))
      return method->name == "forEach" && module_.text(method->object) == list;
    const auto* counting = module_.get_if<syntax::CountingFor>(loop);
    const NodeId counter = module_.loop_variable(loop);
    if (counting == nullptr || counter == syntax::no_node ||
        module_.name_at(removal.arguments.front()) != module_.name_at(counter))
      return false;
    bool goes_up = false;
    bool steps_back = false;
    walk(module_, loop, [&](NodeId id) {
      const auto* update = module_.get_if<syntax::AugmentedAssign>(id);
      const auto* assign = module_.get_if<syntax::Assign>(id);
      const NodeId target = update ? update->target : assign ? assign->targets.front() : counter;
      if (target == counter || module_.name_at(target) != module_.name_at(counter)) return;
      const bool adds = update != nullptr && update->op == syntax::BinaryOperator::Add;
      (adds && module_[id].parent == loop ? goes_up : steps_back) = true;
    });
    return goes_up && !steps_back;
  }

  std::string removes_in_loop() const {
    namespace syntax = script::syntax;
    const auto* statement = module_.get_if<syntax::ExpressionStatement>(step_.node);
    const auto* call = statement ? module_.get_if<syntax::Call>(statement->value) : nullptr;
    const auto* method = call ? module_.get_if<syntax::Attribute>(call->callee) : nullptr;
    const NodeId block = module_[step_.node].parent;
    if (method == nullptr || !is_one_of(method->name, {"splice", "remove"}) ||
        call->arguments.empty() || call->arguments.size() > 2 || block == syntax::no_node ||
        module_.is<syntax::Break, syntax::Return>(module_.children(block).back()))
      return {};
    for (NodeId outer = block; outer != syntax::no_node; outer = module_[outer].parent) {
      if (!walks_through(outer, *call, module_.text(method->object))) continue;
      return say(
          "`{method}` moves the next item into this place, so the loop will skip it. Loop from the "
          "last item back to the first.",
          "method"_a = method->name);
    }
    return {};
  }

  bool is_java() const { return module_.language == script::syntax::Language::Java; }

  const script::Trace& trace_;
  const script::Step& step_;
  const script::syntax::Module& module_ = trace_.program().module(step_.module);
};

/// The first division of whole numbers that went into this value, and dropped a fraction.
std::string dropped_fraction(const script::Trace& trace, script::OriginId id, int depth) {
  constexpr int deepest = 6;
  const script::Origin origin = trace.origin(id);
  if (origin.operation == script::Operation::Binary &&
      origin.binary == script::syntax::BinaryOperator::FloorDivide) {
    const script::syntax::Module& module = trace.program().module(origin.site.module);
    const double exact = trace.number(origin.operands.front()).value_or(0) /
                         trace.number(origin.operands.back()).value_or(1);
    if (module.language == script::syntax::Language::Java && !module.is_library &&
        exact != std::trunc(exact)) {
      return say(
          "`{code}` is {whole}, and not {exact}: dividing whole numbers drops the fraction. To "
          "keep it, "
          "make one side a double, as in `2.0`.",
          "code"_a = module.text(origin.site.node),
          "whole"_a = number_text(trace.number(id).value_or(0)), "exact"_a = number_text(exact));
    }
  }
  for (const script::OriginId part :
       std::span(origin.operands)
           .first(depth < deepest ? std::min(origin.operands.size(), 2UZ) : 0)) {
    if (std::string said = dropped_fraction(trace, part, depth + 1); !said.empty()) return said;
  }
  return {};
}

}  // namespace

std::string whole_division(const script::Trace& trace, const script::Step& step) {
  const bool is_java =
      trace.program().module(step.module).language == script::syntax::Language::Java;
  return is_java && step.value != script::no_origin ? dropped_fraction(trace, step.value, 0) : "";
}

std::string classic_slip(const script::Trace& trace, const script::Step& step) {
  return trace.program().module(step.module).has_braces() ? ClassicSlips(trace, step).find() : "";
}

}  // namespace hitbox::reading
