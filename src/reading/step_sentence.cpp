#include "reading/step_sentence.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/words.hpp"
#include "reading/cell.hpp"
#include "reading/phrases.hpp"
#include "reading/question.hpp"
#include "reading/scope.hpp"
#include "scene/code/field.hpp"
#include "views/listing.hpp"

namespace hitbox::reading {
namespace {

namespace syntax = script::syntax;
using script::Operation;
using script::StepKind;

/// More items of a collection than a sentence has room for.
constexpr std::size_t said_items = 40;

std::string_view relation_words(syntax::CompareOperator op, std::optional<Axis> axis) {
  const auto pick = [axis](const char* plain, const char* across, const char* down) {
    if (!axis) return plain;
    return axis == Axis::X ? across : down;
  };
  switch (op) {
    using enum syntax::CompareOperator;
    case Less: return pick("less than", "to the left of", "above");
    case LessEqual: return pick("at most", "on or left of", "on or above");
    case Greater: return pick("more than", "to the right of", "below");
    case GreaterEqual: return pick("at least", "on or right of", "on or below");
    case Equal: return "equal to";
    case NotEqual: return "different from";
    case In: return "in";
    case NotIn: return "missing from";
    case Is: return "the same as";
    case IsNot: return "other than";
  }
  return {};
}

/// The operator that says the same with its sides swapped, if there is one.
std::optional<syntax::CompareOperator> mirrored(syntax::CompareOperator op) {
  switch (op) {
    using enum syntax::CompareOperator;
    case Less: return Greater;
    case LessEqual: return GreaterEqual;
    case Greater: return Less;
    case GreaterEqual: return LessEqual;
    case In:
    case NotIn: return std::nullopt;
    default: return op;
  }
}

/// Whether it is the smaller or the larger of two.
bool picks(const script::Origin& origin) {
  return origin.operands.size() == 2 && (origin.name == "min" || origin.name == "max");
}

class StepNarrator {
 public:
  StepNarrator(const script::Trace& trace, const scene::Scene& scene, std::size_t index)
      : trace_(trace),
        scene_(scene),
        index_(index),
        step_(trace.steps()[index]),
        module_(trace_.program().module(step_.module)) {}

  std::string sentence() const {
    if (std::string own = authors_sentence(); !own.empty()) {
      return own.ends_with('?') && is_question() ? own + answer() + word_on_rounding()
                                                 : own + word_on_rounding();
    }
    switch (step_.kind) {
      case StepKind::Call: return call();
      case StepKind::Assignment: return assignment();
      case StepKind::Comparison: return comparison();
      case StepKind::Test: return test();
      case StepKind::Turn: return turn();
      case StepKind::LoopEnd: return "The loop has had all its turns.";
      case StepKind::Jump:
        return module_.is<syntax::Break>(step_.node)
                   ? "The loop stops here, without its other turns."
                   : "The rest of this turn is skipped.";
      case StepKind::Expression: return expression();
      case StepKind::Return: return returning();
      case StepKind::Error: return "The code stops here, with an error.";
    }
    return {};
  }

 private:
  bool is_question() const {
    return step_.kind == StepKind::Comparison || step_.kind == StepKind::Test;
  }
  std::string code(syntax::NodeId node) const {
    return views::expression_text(module_, node, views::Language::Pseudocode);
  }
  script::Datum datum(script::OriginId id) const { return trace_.value(id, index_, said_items); }

  /// Few sentences need it, and it costs more than all the rest of one.
  const Scope& scope() const {
    if (!scope_) scope_.emplace(trace_, scene_, index_);
    return *scope_;
  }

  std::string text_of(const script::Datum& value, int decimals) const {
    return value_text(value, scene_, views::Language::Pseudocode, decimals);
  }
  std::string value(script::OriginId id, int decimals = usual_decimals) const {
    return text_of(datum(id), decimals);
  }

  script::Data data(const std::vector<script::OriginId>& ids) const {
    script::Data values;
    for (const script::OriginId id : ids) values.push_back(datum(id));
    return values;
  }
  /// What the step compares; nothing unless it is a comparison.
  script::Data compared() const {
    return step_.kind == StepKind::Comparison ? data(trace_.origin(step_.value).operands)
                                              : script::Data{};
  }

  std::string word_on_rounding() const {
    const auto is_hairs_breadth = [](const script::Datum& a, const script::Datum& b) {
      return (a.is<double>() || b.is<double>()) && a.number() && b.number() &&
             differ_by_rounding(*a.number(), *b.number());
    };
    const script::Data sides = compared();
    if (std::ranges::adjacent_find(sides, is_hairs_breadth) == sides.end()) return {};
    return " Computers round decimals, which can leave so tiny a gap.";
  }

  const std::string& function_name() const {
    return trace_.program().functions()[trace_.frame(step_.frame).function].name;
  }

  /// A comment on a statement speaks for its own step, and not for the comparisons that feed it.
  std::string authors_sentence() const {
    if (step_.kind == StepKind::Error) return {};
    const syntax::NodeId statement = module_[step_.node].statement;
    const bool condition =
        module_.is<syntax::Branch>(statement) || module_.is<syntax::While>(statement);
    const bool own_line =
        module_[step_.node].range.begin.line != module_[statement].range.begin.line;
    const bool speaks = is_question() ? condition || own_line
                                      : statement == step_.node && step_.kind != StepKind::LoopEnd;
    const bool fell_off = step_.kind == StepKind::Return && !module_.is<syntax::Return>(step_.node);
    return speaks && !fell_off ? filled_in(module_.sentence(step_.node)) : "";
  }

  /// With each `{name}` replaced by its value. Nothing, if one has no value.
  std::string filled_in(std::string_view rest) const {
    std::vector<std::string_view> lead_ins;
    script::Data values;
    for (;;) {
      const std::size_t open = rest.find('{');
      const std::size_t close = rest.find('}', open);
      if (close == std::string_view::npos) break;
      const auto found = scope().value(rest.substr(open + 1, close - open - 1), said_items);
      if (!found) return {};
      lead_ins.push_back(rest.substr(0, open));
      values.push_back(*found);
      rest.remove_prefix(close + 1);
    }
    if (values.empty()) return std::string(rest);
    values.append_range(compared());
    const int decimals = decimals_among(values);
    std::string text;
    for (std::size_t i = 0; i < lead_ins.size(); ++i) {
      const auto* words = values[i].get_if<std::string>();
      text += lead_ins[i];
      text += words != nullptr ? *words : text_of(values[i], decimals);
    }
    return text + std::string(rest);
  }

  std::string answer() const {
    const std::string word = step_.holds ? " Yes" : " No";
    return word + (trace_.skipped(index_).empty() ? "." : ", so the rest is not checked.");
  }

  std::string call() const {
    std::vector<std::string> arguments;
    for (const script::Variable& variable : trace_.variables(step_.frame, index_)) {
      if (variable.name == "self") continue;
      const script::Datum given = datum(variable.value);
      const std::string text = value_text(given, scene_);
      const auto body = body_in(given, scene_);
      if (body && text == variable.name) {
        arguments.push_back(body_phrase(scene_.bodies[*body]));
      } else if (const auto* items = given.get_if<script::Collection>();
                 items && text.size() > 24) {
        const int width = items->kind == script::Collection::Kind::Dict ? 2 : 1;
        const auto count =
            std::ssize(items->items) / width + static_cast<long long>(items->omitted);
        arguments.push_back(fmt::format("{} ({})", variable.name, counted(count, "item")));
      } else {
        arguments.push_back(fmt::format("{} as {}", text, variable.name));
      }
    }
    return fmt::format("{} {}{}{}.", index_ == 0 ? "Start" : "Go into", function_name(),
                       arguments.empty() ? "" : ", with ", listed(arguments));
  }

  std::string assignment() const {
    for (const script::Change& change : changes_at(trace_, index_)) {
      if (std::string said = changed(change); !said.empty()) return capitalized(said);
    }
    const script::Origin origin = trace_.origin(step_.value);
    if (const auto* update = module_.get_if<syntax::AugmentedAssign>(step_.node)) {
      if (update->op != syntax::BinaryOperator::Add || origin.operands.size() != 2 ||
          !trace_.number(step_.value)) {
        return fmt::format("{} becomes {}.", code(update->target), value(step_.value));
      }
      return fmt::format("Adding {} brings {} to {}.", value(origin.operands.back()),
                         code(update->target), value(step_.value));
    }
    const auto& assign = module_.get<syntax::Assign>(step_.node);
    const bool made_here = origin.site == script::Site{step_.module, assign.value};
    return fmt::format(
        "{} is set to {}{}.", code(assign.targets.front()),
        value(step_.value, picks(origin) ? decimals_among(data(origin.operands)) : usual_decimals),
        made_here ? reason(origin) : "");
  }

  /// How the step's value was worked out, to follow it in a sentence.
  std::string reason(const script::Origin& origin) const {
    const bool sets_apart = picks(origin) || origin.binary == syntax::BinaryOperator::Subtract;
    const int decimals = sets_apart ? decimals_among(data(origin.operands)) : usual_decimals;
    if (picks(origin)) {
      return fmt::format(", the {} of {} and {}", origin.name == "min" ? "smaller" : "larger",
                         value(origin.operands.front(), decimals),
                         value(origin.operands.back(), decimals));
    }
    const Measure measure = read_measure(trace_, scene_, step_.value);
    const auto name = [&](const Coordinate& place) { return coordinate_phrase(place, scene_); };
    if (const auto* span = std::get_if<Span>(&measure);
        span != nullptr && !name(span->from).empty() && !name(span->to).empty()) {
      return fmt::format(": how far it is from {} to {}", name(span->from), name(span->to));
    }
    if (const auto* place = std::get_if<Coordinate>(&measure); place && !name(*place).empty()) {
      return ", " + name(*place);
    }
    if (origin.operation != Operation::Binary || !trace_.number(step_.value)) return {};
    const std::string_view sign = syntax::spelling(origin.binary);
    const std::string second = value(origin.operands.back(), decimals);
    return fmt::format(", from {} {} {}", value(origin.operands.front(), decimals),
                       sign == "-" ? "−" : (sign == "*" ? "×" : sign),
                       second.starts_with("−") ? "(" + second + ")" : second);
  }

  std::string changed(const script::Change& change) const {
    const auto body = body_in(script::Datum::host(change.object), scene_);
    if (!body || change.kind == script::Change::Kind::Call) return {};
    const std::string owner = body_phrase(scene_.bodies[*body]);
    const bool now = datum(change.after).truthy();
    if (change.kind == script::Change::Kind::Pixel) {
      return fmt::format("{}'s pixel in row {}, column {} is {}.", owner, change.row, change.column,
                         now ? "lit" : "erased");
    }
    const auto field = static_cast<scene::Field>(change.field);
    if (field == scene::Field::Alive)
      return owner + (now ? " is alive again." : " is no longer alive.");
    const int decimals = decimals_among(data({change.before, change.after}));
    return fmt::format("{}'s {} changes from {} to {}.", owner, scene::name_of(field),
                       value(change.before, decimals), value(change.after, decimals));
  }

  std::string operand_phrase(const Question::Operand& operand, int decimals) const {
    std::string number = value(operand.origin, decimals);
    std::string name = operand.place ? coordinate_phrase(*operand.place, scene_) : "";
    if (name.empty() || module_.is<syntax::Name>(operand.node)) name = code(operand.node);
    if (name == number) return number;
    const script::Datum given = datum(operand.origin);
    if (!given.is<script::Collection>()) return fmt::format("{} ({})", name, number);
    return number.starts_with('(') ? name + " = " + number : name;
  }

  std::string comparison() const {
    const auto read = read_question(trace_, scene_, step_.value);
    if (!read) return test();
    const auto& sides = read->operands;
    const bool on_axis = !read->mixes_axes && std::ranges::all_of(sides, [](const auto& side) {
      return side.place && side.place->body;
    }) && std::ranges::any_of(sides, [&](const auto& side) {
      return !module_.is<syntax::Name>(side.node);
    });
    const auto axis = on_axis ? std::optional(sides.front().place->axis) : std::nullopt;
    const int decimals = decimals_among(compared());
    const auto clause = [&](syntax::CompareOperator op, std::size_t against) {
      return fmt::format("{} {}", relation_words(op, axis),
                         operand_phrase(sides[against], decimals));
    };
    // A chain such as `0 <= x < w` is about its middle.
    const bool chain = module_.get<syntax::Compare>(step_.node).ops.size() > 1;
    const auto flipped = chain && sides.size() <= 3 ? mirrored(read->operators[0]) : std::nullopt;
    std::string question = "Is " + operand_phrase(sides[flipped ? 1 : 0], decimals) + " " +
                           (flipped ? clause(*flipped, 0) : clause(read->operators[0], 1));
    for (std::size_t i = 1; i < read->operators.size(); ++i) {
      question += (flipped ? " and " : ", which is ") + clause(read->operators[i], i + 1);
    }
    return question + "?" + answer() + word_on_rounding() +
           (read->mixes_axes ? " Careful: this compares an x with a y." : "");
  }

  std::string test() const {
    const script::Origin origin = trace_.origin(step_.value);
    const auto body = body_in(script::Datum::host(origin.object), scene_);
    const std::string owner = body ? body_phrase(scene_.bodies[*body]) : "";
    if (body && origin.operation == Operation::Pixel) {
      return fmt::format("Is {}'s pixel in row {}, column {} lit?{}", owner,
                         value(origin.operands.front()), value(origin.operands.back()), answer());
    }
    if (body && origin.operation == Operation::Field &&
        static_cast<scene::Field>(origin.field) == scene::Field::Alive) {
      return fmt::format("Is {} alive?{}", owner, answer());
    }
    if (const auto* negation = module_.get_if<syntax::Unary>(step_.node);
        negation != nullptr && negation->op == syntax::UnaryOperator::Not) {
      return fmt::format("{} is {}, and \"not\" turns that into {}.", code(negation->operand),
                         !step_.holds, step_.holds);
    }
    return fmt::format("Is {} true?{}", code(step_.node), answer());
  }

  std::string turn() const {
    const auto* loop = module_.get_if<syntax::For>(step_.node);
    const auto* clause = module_.get_if<syntax::ForClause>(step_.node);
    if (loop == nullptr && clause == nullptr) return "The loop takes another turn.";
    return fmt::format("In this turn of the loop, {} is {}.",
                       code(loop != nullptr ? loop->target : clause->target), value(step_.value));
  }

  std::string expression() const {
    const auto* statement = module_.get_if<syntax::ExpressionStatement>(step_.node);
    if (statement == nullptr) return fmt::format("Carry out {}.", module_.text(step_.node));
    const auto* call = module_.get_if<syntax::Call>(statement->value);
    const auto* method =
        call != nullptr ? module_.get_if<syntax::Attribute>(call->callee) : nullptr;
    if (method != nullptr) {
      const auto owner = scope().value(module_.text(method->object), said_items);
      if (owner && owner->is<script::Collection>()) {
        return fmt::format("After {}, {} is {}.", method->name, code(method->object),
                           value_text(*owner, scene_));
      }
    }
    return fmt::format("{} is done.", code(statement->value));
  }

  std::string returning() const {
    if (module_.is<syntax::Function>(step_.node)) {
      return fmt::format("{} reaches its end without a return, so it gives back nothing.",
                         function_name());
    }
    return fmt::format("{} gives back {}.", function_name(), value(step_.value));
  }

  const script::Trace& trace_;
  const scene::Scene& scene_;
  std::size_t index_;
  const script::Step& step_;
  const syntax::Module& module_;
  mutable std::optional<Scope> scope_;
};

}  // namespace

std::string step_sentence(const script::Trace& trace, const scene::Scene& scene, std::size_t step) {
  return StepNarrator(trace, scene, step).sentence();
}

}  // namespace hitbox::reading
