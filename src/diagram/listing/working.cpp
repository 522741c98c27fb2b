#include "diagram/listing/working.hpp"

#include <map>

#include "reading/phrases.hpp"

namespace hitbox::diagram {
namespace {

/// Goes down an expression and its value's origin together, to find what each name was.
class Substitution {
 public:
  Substitution(const script::Trace& trace, script::ModuleId module)
      : trace_(trace), id_(module), module_(trace.program().module(module)) {}

  /// False if the value was not made here in a way that can be shown.
  bool open(script::syntax::NodeId node, script::OriginId value) {
    const script::Origin origin = trace_.origin(value);
    const script::syntax::NodeIds parts = operands_of(node);
    if (origin.site != script::Site{id_, node} || parts.empty() ||
        origin.operands.size() > parts.size())
      return false;
    for (std::size_t at = 0; at < origin.operands.size(); ++at) {
      if (!open(parts[at], origin.operands[at])) leaves[parts[at]] = origin.operands[at];
    }
    return !origin.operands.empty();
  }

  std::map<script::syntax::NodeId, script::OriginId> leaves;

 private:
  script::syntax::NodeIds operands_of(script::syntax::NodeId node) const {
    namespace syntax = script::syntax;
    if (module_.is<syntax::Binary, syntax::Unary, syntax::Compare, syntax::AugmentedAssign>(node))
      return module_.children(node);
    const auto* call = module_.get_if<syntax::Call>(node);
    return call != nullptr && module_.has_plain_arguments(*call) ? call->arguments
                                                                 : syntax::NodeIds();
  }

  const script::Trace& trace_;
  script::ModuleId id_;
  const script::syntax::Module& module_;
};

/// The expression whose value the step has.
script::syntax::NodeId worked_node(const script::syntax::Module& module, const script::Step& step) {
  namespace syntax = script::syntax;
  if (const auto* assign = module.get_if<syntax::Assign>(step.node)) return assign->value;
  if (const auto* giving = module.get_if<syntax::Return>(step.node)) return giving->value;
  return step.node;
}

}  // namespace

std::optional<Working> working_of(const reading::Snapshot& now, const CodeLine& line,
                                  views::Language language) {
  const script::Step* step = now.step();
  if (step == nullptr || step->value == script::no_origin) return std::nullopt;
  const script::Trace& trace = *now.trace();
  const script::syntax::Module& module = trace.program().module(step->module);
  language = views::shown_language(module, language);
  const auto* update = module.get_if<script::syntax::AugmentedAssign>(step->node);
  if (update != nullptr && update->is_increment) return std::nullopt;
  const script::syntax::NodeId root = worked_node(module, *step);
  Substitution numbers(trace, step->module);
  if (root == views::no_node || !numbers.open(root, step->value)) return std::nullopt;

  const auto is_literal = [&](const auto& leaf) {
    return module.is<script::syntax::IntLiteral, script::syntax::FloatLiteral>(leaf.first);
  };
  if (std::ranges::all_of(numbers.leaves, is_literal)) return std::nullopt;

  script::Data values;
  for (const auto& [node, origin] : numbers.leaves)
    values.push_back(trace.value(origin, now.scope()->step(), 0));
  if (!std::ranges::all_of(values,
                           [](const script::Datum& value) { return value.number().has_value(); }))
    return std::nullopt;
  const int decimals = reading::decimals_among(values);

  Working working;
  script::syntax::NodeId last_leaf = views::no_node;
  for (std::size_t index = 0; index < line.line.tokens.size(); ++index) {
    const views::Token& token = line.line.tokens[index];
    if (token.node == views::no_node || token.kind == views::TokenKind::Space ||
        !module.contains(root, token.node))
      continue;
    const auto leaf = std::ranges::find_if(
        numbers.leaves, [&](const auto& each) { return module.contains(each.first, token.node); });
    if (leaf == numbers.leaves.end()) {
      // Of `x ← x + 1` or `x += 1`, it is the sum that is worked out.
      std::string text = token.text;
      if (module.is<script::syntax::AugmentedAssign>(token.node)) {
        if (text == "←" || text == "=") working.pieces.clear();
        if (text == "←" || text.ends_with('=')) text.erase(text == "←" ? 0 : text.size() - 1);
      }
      if (!text.empty()) working.pieces.push_back({std::move(text), index, index});
      last_leaf = views::no_node;
    } else if (std::exchange(last_leaf, leaf->first) == leaf->first) {
      working.pieces.back().last_token = index;
    } else {
      const script::Origin origin = trace.origin(leaf->second);
      const script::Datum& value = values[std::distance(numbers.leaves.begin(), leaf)];
      working.pieces.push_back(
          {reading::value_text(value, now.scene(), language, decimals), index, index, true});
      if (origin.operation == script::Operation::Field)
        working.pieces.back().body =
            reading::body_in(script::Datum::host(origin.object), now.scene());
    }
  }
  if (std::ranges::none_of(working.pieces, &WorkedPiece::is_number)) return std::nullopt;

  const script::Datum result = trace.value_at(now.scope()->step());
  const std::string text = reading::value_text(result, now.scene(), language);
  const std::optional<double> exact = reading::before_rounding(trace, step->value);
  working.outcome =
      result.is<bool>() ? text : "= " + (exact ? number_text(*exact) + " → " + text : text);
  return working;
}

}  // namespace hitbox::diagram
