#include "reading/step_sentence.hpp"

#include <algorithm>

#include "base/items.hpp"
#include "reading/cell.hpp"
#include "reading/classic_slips.hpp"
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

struct Relation {
  std::string_view words;  ///< What follows the subject of a question.
  /// The operator that says the same with its sides swapped, if there is one.
  std::optional<syntax::CompareOperator> mirrored;
  std::string_view across = words;
  std::string_view down = words;
};

const Relation& relation_of(syntax::CompareOperator op) {
  using enum syntax::CompareOperator;
  static constexpr auto in_order = std::to_array<Relation>({
      {"less than {it}", Greater, "to the left of {it}", "above {it}"},
      {"at most {it}", GreaterEqual, "on or left of {it}", "on or above {it}"},
      {"more than {it}", Less, "to the right of {it}", "below {it}"},
      {"at least {it}", LessEqual, "on or right of {it}", "on or below {it}"},
      {"equal to {it}", Equal},
      {"different from {it}", NotEqual},
      {"in {it}"},
      {"missing from {it}"},
      {"the same as {it}", Is},
      {"other than {it}", IsNot},
  });
  return in_order[std::to_underlying(op)];
}

/// Whether it is the smaller or the larger of two.
bool picks(const script::Origin& origin) {
  return origin.operands.size() == 2 && (origin.name == "min" || origin.name == "max");
}

class StepNarrator {
 public:
  StepNarrator(const script::Trace& trace, const scene::Scene& scene, std::size_t index)
      : trace_(trace), scene_(scene), index_(index) {}

  std::string sentence() const {
    if (std::string own = authors_sentence(); !own.empty()) {
      // The lesson format has it that a sentence which ends with `?` is answered.
      return in_a_row(
          {own, own.ends_with('?') && is_question() ? answer() : "", word_on_rounding()});
    }
    switch (step_.kind) {
      case StepKind::Call: return call();
      case StepKind::Assignment: return assignment();
      case StepKind::Comparison: return comparison();
      case StepKind::Test: return test();
      case StepKind::Turn: return turn();
      case StepKind::LoopEnd: return "The loop has had all its turns.";
      case StepKind::Jump: return jump();
      case StepKind::Expression: return expression();
      case StepKind::Return: return returning();
      case StepKind::Raise: return raising();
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
    if (is_bulky(value))
      return say("a list of {items}", "items"_a = size_phrase(*value.get_if<script::Collection>()));
    return value_text(value, scene_, views::Language::Pseudocode, decimals);
  }
  std::string value(script::OriginId id, int decimals = usual_decimals) const {
    return text_of(datum(id), decimals);
  }

  script::Data data(const std::vector<script::OriginId>& ids) const {
    return transformed(ids, [this](script::OriginId id) { return datum(id); });
  }
  /// What the step compares; nothing unless it is a comparison.
  script::Data compared() const {
    return step_.kind == StepKind::Comparison ? data(trace_.origin(step_.value).operands)
                                              : script::Data{};
  }

  std::string_view word_on_rounding() const {
    const auto is_hairs_breadth = [](const script::Datum& a, const script::Datum& b) {
      return (a.is<double>() || b.is<double>()) && a.number() && b.number() &&
             differ_by_rounding(*a.number(), *b.number());
    };
    const script::Data sides = compared();
    if (std::ranges::adjacent_find(sides, is_hairs_breadth) == sides.end()) return {};
    return "Computers round decimals, which can leave so tiny a gap.";
  }

  std::string function_name() const {
    return trace_.program().function(trace_.frame(step_.frame).function).name;
  }

  /// A comment on a statement speaks for its own step, and not for the comparisons that feed it.
  std::string authors_sentence() const {
    if (step_.kind == StepKind::Error || step_.kind == StepKind::Raise) return {};
    const syntax::NodeId statement = module_[step_.node].statement;
    const bool condition = module_.is<syntax::Branch, syntax::While, syntax::DoWhile>(statement);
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

  std::string_view answer() const {
    if (trace_.skipped(index_).empty()) return step_.holds ? "Yes." : "No.";
    return step_.holds ? "Yes, so the rest is not checked." : "No, so the rest is not checked.";
  }

  std::string argument_phrase(const script::Variable& variable) const {
    constexpr std::size_t longest_value = 24;
    const script::Datum given = datum(variable.value);
    const auto body = body_in(given, scene_);
    if (body && scene_.bodies[*body].name == variable.name)
      return body_phrase(scene_.bodies[*body]);
    const std::string text = value_text(given, scene_);
    const auto* items = given.get_if<script::Collection>();
    if (items != nullptr && text.size() > longest_value)
      return fmt::format("{} ({})", variable.name, size_phrase(*items));
    return say("{value} as {name}", "value"_a = text, "name"_a = variable.name);
  }

  std::string call() const {
    std::vector<std::string> arguments;
    for (const script::Variable& variable : trace_.variables(step_.frame, index_)) {
      if (variable.name != module_.self_name()) arguments.push_back(argument_phrase(variable));
    }
    const auto* words =
        index_ == 0 ? "Start {name}, with {arguments}." : "Go into {name}, with {arguments}.";
    if (arguments.empty()) words = index_ == 0 ? "Start {name}." : "Go into {name}.";
    return say(fmt::runtime(words), "name"_a = function_name(), "arguments"_a = listed(arguments));
  }

  std::string assignment() const {
    for (const script::Change& change : changes_at(trace_, index_)) {
      if (std::string said = changed(change); !said.empty()) return said;
    }
    const script::Origin origin = trace_.origin(step_.value);
    const auto* update = module_.get_if<syntax::AugmentedAssign>(step_.node);
    if (update == nullptr) return setting(module_.get<syntax::Assign>(step_.node), origin);
    const std::string name = code(update->target);
    if (update->op != syntax::BinaryOperator::Add || origin.operands.size() != 2 ||
        !trace_.number(step_.value)) {
      return say("{name} becomes {value}.", "name"_a = name, "value"_a = value(step_.value));
    }
    return say("Adding {amount} brings {name} to {value}.",
               "amount"_a = value(origin.operands.back()), "name"_a = name,
               "value"_a = value(step_.value));
  }

  /// With how the value was worked out, if that was done here.
  std::string setting(const syntax::Assign& assign, const script::Origin& origin) const {
    const bool sets_apart = picks(origin) || origin.binary == syntax::BinaryOperator::Subtract;
    const int decimals = sets_apart ? decimals_among(data(origin.operands)) : usual_decimals;
    const auto told = [&](std::string_view words, const std::string& a = {},
                          const std::string& b = {}) {
      return say(fmt::runtime(words), "name"_a = code(assign.targets.front()),
                 "value"_a = value(step_.value, picks(origin) ? decimals : usual_decimals),
                 "a"_a = a, "b"_a = b);
    };
    if (origin.site != script::Site{step_.module, assign.value})
      return told("{name} is set to {value}.");
    if (const std::optional<double> exact = before_rounding(trace_, step_.value))
      return told("{name} is set to {value}: it was {a} before it was rounded.",
                  number_text(*exact));
    if (picks(origin)) {
      return told(origin.name == "min" ? "{name} is set to {value}, the smaller of {a} and {b}."
                                       : "{name} is set to {value}, the larger of {a} and {b}.",
                  value(origin.operands.front(), decimals),
                  value(origin.operands.back(), decimals));
    }
    const Measure measure = read_measure(trace_, scene_, step_.value);
    const auto name = [&](const Coordinate& place) { return coordinate_phrase(place, scene_); };
    if (const auto* span = std::get_if<Span>(&measure);
        span != nullptr && !name(span->from).empty() && !name(span->to).empty()) {
      return told("{name} is set to {value}: how far it is from {a} to {b}.", name(span->from),
                  name(span->to));
    }
    if (const auto* place = std::get_if<Coordinate>(&measure); place && !name(*place).empty())
      return told("{name} is set to {value}, {a}.", name(*place));
    if (origin.operation == Operation::Binary && trace_.number(step_.value))
      return told("{name} is set to {value}, from {a}.", formula(origin, decimals));
    return told("{name} is set to {value}.");
  }

  /// "3 × (−2)".
  std::string formula(const script::Origin& origin, int decimals) const {
    const std::string_view sign = syntax::spelling(origin.binary);
    const std::string second = value(origin.operands.back(), decimals);
    return fmt::format("{} {} {}", value(origin.operands.front(), decimals),
                       sign == "-" ? "−" : (sign == "*" ? "×" : sign),
                       second.starts_with("−") ? "(" + second + ")" : second);
  }

  std::string changed(const script::Change& change) const {
    const auto body = body_in(script::Datum::host(change.object), scene_);
    if (!body || change.kind == script::Change::Kind::Call) return {};
    const std::string owner = body_phrase(scene_.bodies[*body], InSentence::Opening);
    const bool now = datum(change.after).truthy();
    if (change.kind == script::Change::Kind::Pixel) {
      return say(fmt::runtime(now ? "{body}'s pixel in row {row}, column {column} is lit."
                                  : "{body}'s pixel in row {row}, column {column} is erased."),
                 "body"_a = owner, "row"_a = change.row, "column"_a = change.column);
    }
    const auto field = static_cast<scene::Field>(change.field);
    if (field == scene::Field::Alive) {
      return now ? say("{body} is alive again.", "body"_a = owner)
                 : say("{body} is no longer alive.", "body"_a = owner);
    }
    const int decimals = decimals_among(data({change.before, change.after}));
    return say("{body}'s {field} changes from {old} to {new}.", "body"_a = owner,
               "field"_a = scene::name_of(field), "old"_a = value(change.before, decimals),
               "new"_a = value(change.after, decimals));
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
    auto words = &Relation::words;
    if (on_axis) words = sides.front().place->axis == Axis::X ? &Relation::across : &Relation::down;
    const int decimals = decimals_among(compared());
    const auto clause = [&](syntax::CompareOperator op, std::size_t against) {
      return say(fmt::runtime(relation_of(op).*words),
                 "it"_a = operand_phrase(sides[against], decimals));
    };
    // A chain such as `0 <= x < w` is about its middle.
    const bool chain = module_.get<syntax::Compare>(step_.node).ops.size() > 1;
    const auto flipped =
        chain && sides.size() <= 3 ? relation_of(read->operators[0]).mirrored : std::nullopt;
    std::string relation = flipped ? clause(*flipped, 0) : clause(read->operators[0], 1);
    for (std::size_t i = 1; i < read->operators.size(); ++i) {
      relation = say(fmt::runtime(flipped ? "{first} and {next}" : "{first}, which is {next}"),
                     "first"_a = relation, "next"_a = clause(read->operators[i], i + 1));
    }
    const std::string subject = operand_phrase(sides[flipped ? 1 : 0], decimals);
    return in_a_row(
        {say("Is {subject} {relation}?", "subject"_a = subject, "relation"_a = relation), answer(),
         word_on_rounding(), read->mixes_axes ? "Careful: this compares an x with a y." : ""});
  }

  std::string test_question() const {
    const script::Origin origin = trace_.origin(step_.value);
    const auto body = body_in(script::Datum::host(origin.object), scene_);
    const std::string owner = body ? body_phrase(scene_.bodies[*body]) : "";
    if (body && origin.operation == Operation::Pixel) {
      return say("Is {body}'s pixel in row {row}, column {column} lit?", "body"_a = owner,
                 "row"_a = value(origin.operands.front()),
                 "column"_a = value(origin.operands.back()));
    }
    if (body && origin.operation == Operation::Field &&
        static_cast<scene::Field>(origin.field) == scene::Field::Alive) {
      return say("Is {body} alive?", "body"_a = owner);
    }
    if (const auto* arm = module_.get_if<syntax::Case>(module_[step_.node].parent);
        (arm != nullptr && arm->pattern == step_.node) ||
        module_.is<syntax::SwitchCase>(module_[step_.node].parent)) {
      return say("Does it match {code}?", "code"_a = code(step_.node));
    }
    return say("Is {code} true?", "code"_a = code(step_.node));
  }

  std::string test() const {
    const syntax::NodeId denied = module_.operand_of(step_.node, syntax::UnaryOperator::Not);
    if (denied == syntax::no_node) return in_a_row({test_question(), answer()});
    return say(fmt::runtime(step_.holds ? R"({code} is false, and "not" turns that into true.)"
                                        : R"({code} is true, and "not" turns that into false.)"),
               "code"_a = code(denied));
  }

  std::string jump() const {
    if (!module_.is<syntax::Break>(step_.node)) return "The rest of this turn is skipped.";
    syntax::NodeId left = step_.node;
    while (!module_.is_loop(left) && !module_.is<syntax::Switch>(left)) left = module_[left].parent;
    return module_.is_loop(left) ? "The loop stops here, without its other turns."
                                 : "The switch ends here.";
  }

  std::string turn() const {
    const syntax::NodeId variable = module_.loop_variable(step_.node);
    if (variable == syntax::no_node) return "The loop takes another turn.";
    return say("In this turn of the loop, {name} is {value}.", "value"_a = value(step_.value),
               "name"_a = code(variable));
  }

  std::string expression() const {
    const auto* statement = module_.get_if<syntax::ExpressionStatement>(step_.node);
    if (statement == nullptr) return say("Carry out {code}.", "code"_a = module_.text(step_.node));
    if (const auto* method =
            module_.get_if<syntax::Attribute>(module_.callee_of(statement->value))) {
      const auto owner = scope().value(module_.text(method->object), said_items);
      if (owner && owner->is<script::Collection>()) {
        return say("After {method}, {name} is {value}.", "method"_a = method->name,
                   "name"_a = code(method->object), "value"_a = text_of(*owner, usual_decimals));
      }
    }
    return say("{code} is done.", "code"_a = code(statement->value));
  }

  std::string raising() const {
    const script::Datum exception = trace_.value(step_.value, index_, 0);
    const auto* object = exception.get_if<script::Record>();
    return say("{kind} is raised here, so the rest is skipped until something catches it.",
               "kind"_a = object != nullptr ? object->type : "An error");
  }

  std::string returning() const {
    if (module_.is<syntax::Function>(step_.node)) {
      return say("{name} reaches its end without a return, so it gives back nothing.",
                 "name"_a = function_name());
    }
    return say("{name} gives back {value}.", "name"_a = function_name(),
               "value"_a = value(step_.value));
  }

  const script::Trace& trace_;
  const scene::Scene& scene_;
  std::size_t index_;
  const script::Step& step_ = trace_.steps()[index_];
  const syntax::Module& module_ = trace_.program().module(step_.module);
  mutable std::optional<Scope> scope_;
};

}  // namespace

std::string step_sentence(const script::Trace& trace, const scene::Scene& scene, std::size_t step) {
  return in_a_row(
      {StepNarrator(trace, scene, step).sentence(), classic_slip(trace, trace.steps()[step])});
}

}  // namespace hitbox::reading
