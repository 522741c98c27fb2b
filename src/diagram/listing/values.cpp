#include "diagram/listing/values.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/ranges.h>

#include "reading/phrases.hpp"
#include "reading/question.hpp"

namespace hitbox::diagram {
namespace {

using script::StepKind;

class ValueWriter {
 public:
  ValueWriter(const reading::Snapshot& now, views::Language language)
      : now_(now), trace_(*now.trace()), language_(language) {}

  /// `steps` are those of one line, in order.
  LineValue of_line(const std::vector<std::size_t>& steps) const {
    const script::Step& last = trace_.steps()[steps.back()];
    if (last.kind == StepKind::Expression) return of_method_call(steps.back());
    if (last.value == script::no_origin || shows_its_value(last)) return {};

    const script::Datum value =
        last.kind == StepKind::Test ? script::Datum{last.holds} : trace_.value_at(steps.back());
    const auto* holds = value.get_if<bool>();
    if (holds == nullptr) return of_datum(value);
    LineValue shown{*holds ? LineValue::Tone::True : LineValue::Tone::False};
    std::vector<std::string> asked;
    for (const std::size_t step : steps) {
      if (trace_.steps()[step].kind == StepKind::Comparison) asked.push_back(question_text(step));
    }
    // The numbers are shown only where they are the whole reason for the line's value.
    const auto decider = std::ranges::find_if(steps, [&](std::size_t step) {
      return trace_.steps()[step].kind == StepKind::Comparison &&
             trace_.steps()[step].value == last.value;
    });
    if (decider != steps.end() &&
        (last.kind != StepKind::Test || trace_.steps()[*decider].holds == *holds)) {
      if (asked.size() > 1)
        shown.forms.push_back(fmt::format("{} {}", fmt::join(asked, ", "), text(value)));
      shown.forms.push_back(question_text(*decider) + " " + text(value));
    }
    shown.forms.push_back(text(value));
    return shown;
  }

 private:
  std::string text(const script::Datum& value, int decimals = usual_decimals) const {
    return reading::value_text(value, now_.scene(), language_, decimals);
  }

  /// Whether the line says `return "left"` or `alive = False`, and so needs nothing beside it.
  bool shows_its_value(const script::Step& step) const {
    const script::Origin origin = trace_.origin(step.value);
    return origin.operation == script::Operation::Literal && origin.site.module == step.module &&
           origin.site.node != script::syntax::no_node &&
           trace_.program().module(step.module)[origin.site.node].parent == step.node;
  }

  std::string question_text(std::size_t step) const {
    const auto question = reading::read_question(trace_, now_.scene(), trace_.steps()[step].value);
    if (!question) return {};
    script::Data sides;
    for (const auto& operand : question->operands)
      sides.push_back(trace_.value(operand.origin, step));
    const int decimals = reading::decimals_among(sides);
    std::string written = text(sides.front(), decimals);
    for (std::size_t i = 0; i < question->operators.size(); ++i) {
      written += fmt::format(" {} {}", views::operator_text(question->operators[i], language_),
                             text(sides[i + 1], decimals));
    }
    return written;
  }

  LineValue of_datum(const script::Datum& value) const {
    LineValue shown{.forms = {text(value)}};
    // A number that is cut short would read as a smaller one.
    if (const auto number = value.number(); number && std::abs(*number) >= 1e7)
      shown.forms.push_back((*number < 0 ? "−" : "") + fmt::format("{:.3g}", std::abs(*number)));
    if (const auto* items = value.get_if<script::Collection>())
      shown.forms.push_back(reading::size_phrase(*items));
    return shown;
  }

  /// After `hit.append(coin)`, the list.
  LineValue of_method_call(std::size_t step) const {
    const script::OriginId id = trace_.steps()[step].value;
    if (id == script::no_origin) return {};
    const script::Origin call = trace_.origin(id);
    if (call.operation != script::Operation::Builtin || call.operands.empty() ||
        call.name == "print")
      return {};
    const script::Datum owner = trace_.value(call.operands.front(), step);
    return owner.is<script::Collection>() ? of_datum(owner) : LineValue{};
  }

  const reading::Snapshot& now_;
  const script::Trace& trace_;
  views::Language language_;
};

}  // namespace

script::syntax::NodeIds nodes_on(const script::syntax::Module& module, const views::Line& line) {
  script::syntax::NodeIds nodes;
  for (const views::Token& token : line.tokens) {
    for (auto node = token.node; node != views::no_node && !std::ranges::contains(nodes, node);
         node = module[node].parent) {
      nodes.push_back(node);
      if (node == module[node].statement) break;
    }
  }
  return nodes;
}

LineValue line_value(const reading::Snapshot& now, const CodeProgress& progress,
                     const CodeLine& line, views::Language language) {
  if (now.scope() == nullptr || line.line.statement == views::no_node) return {};
  const script::syntax::Module& module = now.program()->module(line.module);
  std::vector<std::size_t> steps;
  bool skipped = false;
  for (const script::syntax::NodeId node : nodes_on(module, line.line)) {
    skipped = skipped || progress.skipped({line.module, node});
    const auto step = progress.fresh_step({line.module, node});
    if (step && node != line.line.statement) steps.push_back(*step);
  }
  // A statement that goes on over several lines leaves each of them to its own comparison.
  const bool spread = line.line.continued || (line.goes_on && !steps.empty());
  const auto own = progress.fresh_step({line.module, line.line.statement});
  if (own && !spread && !module.is<script::syntax::Function>(line.line.statement))
    steps.push_back(*own);
  if (steps.empty())
    return skipped ? LineValue{LineValue::Tone::Skipped, {"skipped", "skip"}} : LineValue{};
  std::ranges::sort(steps);
  return ValueWriter(now, language).of_line(steps);
}

}  // namespace hitbox::diagram
