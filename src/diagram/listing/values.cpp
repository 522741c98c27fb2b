#include "diagram/listing/values.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include <fmt/ranges.h>

#include "diagram/marks.hpp"
#include "figure/text.hpp"
#include "lesson/plain_code.hpp"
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
    if (holds == nullptr) return of_origin(last.value, value);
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

  /// Of a function that runs several times, which call its lines' values are from.
  LineValue of_heading(std::size_t step) const {
    const script::Step& call = trace_.steps()[step];
    const auto calls = std::ranges::find_if(trace_.groups(), [&](const script::StepGroup& group) {
      return group.kind == StepKind::Call && group.site == call.site();
    });
    if (calls == trace_.groups().end() || calls->steps.size() < 2) return {};
    const std::string count =
        say("call {n} of {all}", "n"_a = calls->done_by(step + 1), "all"_a = calls->steps.size());
    LineValue shown{LineValue::Tone::Aside,
                    {count, fmt::format("{}/{}", calls->done_by(step + 1), calls->steps.size())}};
    for (const script::Variable& given : trace_.variables(call.frame, step)) {
      const auto body = reading::body_in(trace_.value(given.value, step, 0), now_.scene());
      if (!body || now_.scene().bodies[*body].group.empty()) continue;
      const std::string& name = now_.scene().bodies[*body].name;
      shown.forms = {say("{call}: {body}", "call"_a = count, "body"_a = name), name,
                     shown.forms.back()};
    }
    return shown;
  }

 private:
  LineValue of_origin(script::OriginId id, const script::Datum& value) const {
    LineValue shown = of_datum(value);
    if (const std::optional<double> exact = reading::before_rounding(trace_, id))
      shown.forms.insert(shown.forms.begin(), number_text(*exact) + " → " + text(value));
    return shown;
  }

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
    if (const auto* items = value.get_if<script::Collection>()) {
      if (reading::is_bulky(value)) shown.forms.clear();
      shown.forms.push_back(reading::size_phrase(*items));
    }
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

void add_line_value(figure::Figure& figure, const LineValue& value, const Rect& room,
                    const Style& style) {
  const Theme& colors = style.colors();
  Pill pill{{}, style.font(figure::Face::Bold, 0.76), colors.ink, colors.chip};
  switch (value.tone) {
    using enum LineValue::Tone;
    case True: pill = {{}, pill.font, colors.on_color, colors.good}; break;
    case False: pill = {{}, pill.font, colors.bad, colors.paper, colors.bad}; break;
    case Skipped:
    case Aside: pill = {{}, pill.font, colors.quiet, colors.paper, colors.border}; break;
    case Plain: break;
  }
  for (const std::string& form : value.forms) {
    pill.text = form;
    const Vec2 size{pill.size().x, std::min(1.16 * style.em, 0.92 * room.h)};
    if (size.x > room.w) continue;
    return add_pill(figure, pill,
                    {room.right() - size.x, room.center().y - size.y / 2, size.x, size.y});
  }
  // Words can be cut short, where a number would read as another.
  if (value.forms.size() != 1 || !pill.text.starts_with('"') || room.w < 2.5 * style.em) return;
  add_line_value(figure,
                 {value.tone, {figure::shorten_text(pill.text, pill.font, room.w - style.em), ""}},
                 room, style);
}

ValuesByText values_by_text(const reading::Snapshot& now, CodeMemo& memo) {
  if (now.scope() == nullptr) return {};
  const CodeProgress progress(now);
  const lesson::PlainCode plain(now.setup());
  std::map<int, LineValue> by_number;
  for (const CodeLine& line : memo.text_of(now, views::Language::Python).lines) {
    if (line.module != script::main_module || line.line.source_line == 0) continue;
    LineValue value = line_value(now, progress, line, views::Language::Python);
    // A listing joins `if (` to the comparison on the line after it.
    const script::syntax::Module& module = now.program()->module();
    int source_line = line.line.source_line;
    for (const views::Token& token : line.line.tokens) {
      if (token.node != views::no_node && module.is<script::syntax::Compare>(token.node))
        source_line = module[token.node].range.begin.line;
    }
    if (!value.forms.empty()) by_number[plain.line_for(source_line)] = std::move(value);
  }
  ValuesByText values;
  int number = 0;
  for (const auto line : std::views::split(plain.text, '\n'))
    values.emplace(trimmed(std::string_view(line)), std::move(by_number[++number]));
  return values;
}

LineValue line_value(const reading::Snapshot& now, const CodeProgress& progress,
                     const CodeLine& line, views::Language language) {
  if (now.scope() == nullptr || line.line.statement == views::no_node) return {};
  const script::syntax::Module& module = now.program()->module(line.module);
  language = views::shown_language(module, language);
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
  if (module.is<script::syntax::Function>(line.line.statement)) {
    const auto call =
        line.goes_on ? std::nullopt : progress.latest_call({line.module, line.line.statement});
    return call ? ValueWriter(now, language).of_heading(*call) : LineValue{};
  }
  if (own && !spread) steps.push_back(*own);
  if (steps.empty())
    return skipped ? LineValue{LineValue::Tone::Skipped, {"skipped", "skip"}} : LineValue{};
  std::ranges::sort(steps);
  return ValueWriter(now, language).of_line(steps);
}

}  // namespace hitbox::diagram
