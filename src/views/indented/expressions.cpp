#include "views/indented/expressions.hpp"

#include <array>
#include <cstdlib>
#include <string>
#include <utility>

#include "base/items.hpp"
#include "base/overloaded.hpp"

namespace hitbox::views {
namespace {

std::string with_doubled_braces(std::string_view text) {
  std::string doubled;
  for (const char byte : text) doubled.append(byte == '{' || byte == '}' ? 2 : 1, byte);
  return doubled;
}

bool is_in_format_field(const Module& module, NodeId id) {
  while (id != no_node && !module.is<syntax::FormatField>(id)) id = module[id].parent;
  return id != no_node;
}

}  // namespace

std::string_view operator_text(syntax::CompareOperator op, Language language) {
  constexpr std::array words{"<", "≤", ">", "≥", "=", "≠", "in", "not in", "is", "is not"};
  return language == Language::Pseudocode ? words[std::to_underlying(op)] : spelling(op);
}

Phrase IndentedExpressions::phrase(NodeId id) const {
  using namespace syntax;
  const auto as_typed = [&](TokenKind kind) { return word(kind, std::string(module_.text(id))); };
  return match(
             module_[id].form, [&](const NoneLiteral&) { return fill(pick("None", "nothing")); },
             [&](const BoolLiteral& n) {
               return fill(n.value ? pick("True", "true") : pick("False", "false"));
             },
             [&](const IntLiteral&) { return as_typed(TokenKind::Number); },
             [&](const FloatLiteral&) { return as_typed(TokenKind::Number); },
             [&](const StringLiteral& n) { return string(id, n.value); },
             [&](const Name& n) { return word(TokenKind::Name, n.name); },
             [&](const Subscript& n) {
               return fill("$0[$1]", {operand(n.object, Binding::Tight), phrase(n.index)});
             },
             [&](const NamedValue& n) {
               return fill(pick("($0 := $1)", "($0 ← $1)"), {phrase(n.target), phrase(n.value)});
             },
             [&](const WithItem& n) {
               if (n.target == no_node) return phrase(n.value);
               return fill("$0 as $1", {phrase(n.value), phrase(n.target)});
             },
             [&](const Keyword& n) {
               if (n.name.empty()) return fill("**@0", {phrase(n.value)});
               return fill(pick("$0=$1", "$0: $1"),
                           {word(TokenKind::Field, n.name), phrase(n.value)});
             },
             [&](const Starred& n) { return fill("*@0", {phrase(n.value)}); },
             [&](const Parameter& n) {
               Phrase name = word(TokenKind::Name, n.name);
               if (n.kind == Parameter::Kind::Rest) return fill("*$0", {name});
               if (n.kind == Parameter::Kind::NamedRest) return fill("**$0", {name});
               if (n.default_value == no_node) return name;
               return fill(pick("$0=$1", "$0 ← $1"), {name, phrase(n.default_value)});
             },
             [&](const Lambda& n) {
               const auto pattern = n.parameters.empty()       ? pick("lambda: $1", "() → $1")
                                    : n.parameters.size() == 1 ? pick("lambda $0: $1", "$0 → $1")
                                                               : pick("lambda $0: $1", "($0) → $1");
               return fill(pattern, {item_list(module_, id, n.parameters, parameters(n.parameters)),
                                     phrase(n.body)})
                   .binds(Binding::Loose);
             },
             [&](const List& n) { return fill("[$0]", {items(id, n.items)}); },
             [&](const Tuple&) { return fill("($0)", {bare_tuple(id)}); },
             [&](const Set& n) { return fill("{$0}", {items(id, n.items)}); },
             [&](const auto& n) {
               if constexpr (requires { this->print(id, n); }) {
                 return print(id, n);
               } else {
                 const std::string_view text = module_.text(id);
                 return word(TokenKind::Name, std::string(text.substr(0, text.find('\n'))));
               }
             })
      .of(id);
}

Phrase IndentedExpressions::operand(NodeId id, Binding least) const {
  return phrase(id).within(keeps_brackets(module_, id) ? Binding::Tight : least);
}

Phrase IndentedExpressions::alone(NodeId id) const {
  const auto* tuple = module_.get_if<syntax::Tuple>(id);
  const bool bare = tuple != nullptr && !module_[id].parenthesized;
  Phrase whole = bare ? bare_tuple(id).of(id).binds(Binding::Loose) : phrase(id);
  const bool needs_brackets = !pseudocode_ && whole.has_break();
  return std::move(whole).within(needs_brackets ? Binding::Tight : Binding::Loose);
}

Phrase IndentedExpressions::bare_tuple(NodeId id) const {
  const NodeIds& ids = module_.get<syntax::Tuple>(id).items;
  return fill(ids.size() == 1 ? "$0," : "$0", {items(id, ids)});
}

Phrases IndentedExpressions::phrases(const NodeIds& ids) const {
  return transformed(ids, [this](NodeId id) { return phrase(id); });
}

Phrases IndentedExpressions::parameters(const NodeIds& ids) const {
  using enum syntax::Parameter::Kind;
  const auto kind_at = [&](std::size_t at) {
    return at < ids.size() ? module_.get<syntax::Parameter>(ids[at]).kind : Plain;
  };
  Phrases all = phrases(ids);
  for (std::size_t at = 0; at < ids.size(); ++at) {
    if (kind_at(at) == ByName && (at == 0 || kind_at(at - 1) < Rest))
      all[at] = fill("*, $0", {all[at]});
    if (kind_at(at) == ByPosition && kind_at(at + 1) != ByPosition) all[at] += fill(", /");
  }
  return all;
}

Phrase IndentedExpressions::shifted(NodeId id, std::int64_t by) const {
  const auto small = [&](NodeId part) {
    const auto value = whole_literal(module_, part);
    return value && std::abs(*value) < 1'000'000'000 ? value : std::nullopt;
  };
  const auto digits = [](std::int64_t value) {
    return word(TokenKind::Number, std::to_string(std::abs(value)));
  };
  if (const auto value = small(id)) {
    return fill(*value + by < 0 ? "−$0" : "$0", {digits(*value + by)}).of(id);
  }
  NodeId rest = id;
  const auto* sum = module_.get_if<syntax::Binary>(id);
  if (sum != nullptr && binding_of(sum->op) == Binding::Sum && small(sum->right)) {
    by += sum->op == syntax::BinaryOperator::Add ? *small(sum->right) : -*small(sum->right);
    rest = sum->left;
  }
  if (by == 0) return phrase(rest);
  return fill(by < 0 ? "$0 − $1" : "$0 + $1", {phrase(rest).within(Binding::Sum), digits(by)});
}

std::string_view IndentedExpressions::symbol(syntax::BinaryOperator op) const {
  constexpr std::array words{"+", "−", "×", "/", "div", "mod", "^", "&", "|", "xor", "<<", ">>"};
  return pick(spelling(op), words[std::to_underlying(op)]);
}

/// Older Pythons cannot reuse an f-string's own quotes inside it.
Phrase IndentedExpressions::string(NodeId id, std::string_view value) const {
  if (!is_in_format_field(module_, id)) return string_literal(value);
  return word(TokenKind::String, '\'' + escaped(value, '\'') + '\'');
}

Phrase IndentedExpressions::format_parts(const syntax::FormatString& text) const {
  Phrase all;
  for (const NodeId part : text.parts) {
    if (const auto* literal = module_.get_if<syntax::StringLiteral>(part)) {
      all += word(TokenKind::String, with_doubled_braces(escaped(literal->value, '"'))).of(part);
      continue;
    }
    const auto& field = module_.get<syntax::FormatField>(part);
    Phrase inside = phrase(field.value).within(Binding::Choice);
    if (inside.tokens.front().text == "{") inside = fill("($0)", {inside});
    for (Token& token : inside.tokens) {
      if (token.text == "\n") token.text = " ";
    }
    if (field.conversion != 0) inside += word(TokenKind::String, {'!', field.conversion});
    if (field.spec != no_node) {
      inside += fill(":$0", {format_parts(module_.get<syntax::FormatString>(field.spec))});
    }
    all += fill("{$0}", {inside}).of(part);
  }
  return all;
}

Phrase IndentedExpressions::print(NodeId /*id*/, const syntax::FormatString& text) const {
  Phrase all = word(TokenKind::String, std::string(pick("f\"", "\"")));
  all += format_parts(text);
  all += word(TokenKind::String, "\"");
  return all;
}

Phrase IndentedExpressions::print(NodeId /*id*/, const syntax::Attribute& field) const {
  if (pseudocode_ && module_.name_at(field.object) == "math") {
    if (field.name == "inf") return word(TokenKind::Constant, "∞");
    return word(TokenKind::Constant, field.name == "pi" ? "π" : field.name);
  }
  const bool digits = module_.is<syntax::IntLiteral>(field.object);
  return fill(digits ? "($0).$1" : "@0.$1",
              {phrase(field.object), word(TokenKind::Field, field.name)});
}

Phrase IndentedExpressions::print(NodeId /*id*/, const syntax::Slice& slice) const {
  const auto part = [&](NodeId id) {
    return id == no_node ? Phrase{} : operand(id, Binding::Choice);
  };
  return fill(slice.step == no_node ? "$0:$1" : "$0:$1:$2",
              {part(slice.start), part(slice.stop), part(slice.step)});
}

Phrase IndentedExpressions::print(NodeId id, const syntax::Call& call) const {
  Phrase callee = operand(call.callee, Binding::Tight);
  if (module_.is<syntax::Name, syntax::Attribute>(call.callee)) {
    callee.tokens.back().kind = TokenKind::Function;
  }
  if (pseudocode_ && module_.name_at(call.callee) == "len") callee.tokens.back().text = "length";
  return fill("$0($1)", {callee, items(id, call.arguments)});
}

Phrase IndentedExpressions::print(NodeId /*id*/, const syntax::Unary& unary) const {
  if (unary.op == syntax::UnaryOperator::Not) {
    return fill("not $0", {operand(unary.operand, Binding::Not)}).binds(Binding::Not);
  }
  Phrase signed_value =
      fill(unary.op == syntax::UnaryOperator::Negate ? pick("-", "−") : spelling(unary.op));
  signed_value += operand(unary.operand, Binding::Sign);
  return std::move(signed_value).binds(Binding::Sign);
}

Phrase IndentedExpressions::print(NodeId /*id*/, const syntax::Binary& binary) const {
  const Binding binding = binding_of(binary.op);
  const bool power = binding == Binding::Power;
  Phrase left = operand(binary.left, power ? Binding::Tight : binding);
  if (power && pseudocode_ && whole_literal(module_, binary.right) == 2) {
    left += word(TokenKind::Number, "²").of(binary.right);
    return std::move(left).binds(binding);
  }
  Phrase right = operand(binary.right, power ? Binding::Sign : tighter_than(binding));
  return infix(module_, std::move(left), symbol(binary.op), std::move(right),
               {binary.left, binary.right})
      .binds(binding);
}

Phrase IndentedExpressions::print(NodeId /*id*/, const syntax::Logical& logical) const {
  const Binding binding = binding_of(logical.op);
  const auto side = [&](NodeId id) { return operand(id, tighter_than(binding)); };
  const auto between = [&](std::size_t) { return spelling(logical.op); };
  return infix_chain(module_, logical.operands, side, between).binds(binding);
}

Phrase IndentedExpressions::print(NodeId /*id*/, const syntax::Compare& compare) const {
  const Language language = pseudocode_ ? Language::Pseudocode : Language::Python;
  const auto side = [&](NodeId id) { return operand(id, Binding::BitOr); };
  const auto between = [&](std::size_t i) { return operator_text(compare.ops[i], language); };
  return infix_chain(module_, compare.operands, side, between).binds(Binding::Comparison);
}

Phrase IndentedExpressions::print(NodeId /*id*/, const syntax::Conditional& choice) const {
  Phrase start = infix(module_, operand(choice.then, Binding::Or), "if",
                       operand(choice.condition, Binding::Or), {choice.then, choice.condition});
  return infix(module_, std::move(start), "else", phrase(choice.otherwise),
               {choice.condition, choice.otherwise})
      .binds(Binding::Choice);
}

Phrase IndentedExpressions::print(NodeId id, const syntax::Dict& dict) const {
  Phrases entries;
  NodeIds starts;
  for (std::size_t i = 0; i < dict.keys.size(); ++i) {
    const bool spreads = dict.keys[i] == no_node;
    starts.push_back(spreads ? dict.values[i] : dict.keys[i]);
    entries.push_back(spreads ? fill("**@0", {phrase(dict.values[i])})
                              : fill("$0: $1", {phrase(dict.keys[i]), phrase(dict.values[i])}));
  }
  return fill("{$0}", {item_list(module_, id, starts, std::move(entries))});
}

Phrase IndentedExpressions::print(NodeId id, const syntax::Yield& yield) const {
  Phrase all = fill(yield.each ? pick("yield from", "yield each of") : "yield");
  if (yield.value != no_node) all += fill(" $0", {alone(yield.value)});
  return module_.is<syntax::ExpressionStatement>(module_[id].parent) ? all : fill("($0)", {all});
}

Phrase IndentedExpressions::print(NodeId id, const syntax::Comprehension& loop) const {
  using Kind = syntax::Comprehension::Kind;
  Phrase inside = phrase(loop.element);
  if (loop.value != no_node) inside += fill(": $0", {phrase(loop.value)});
  NodeId previous = loop.value == no_node ? loop.element : loop.value;
  for (const NodeId clause : loop.clauses) {
    inside += gap_between(module_, std::exchange(previous, clause), clause);
    inside += phrase(clause);
  }
  if (loop.kind == Kind::Generator)
    return fill(module_[id].parenthesized ? "($0)" : "$0", {inside});
  return fill(loop.kind == Kind::List ? "[$0]" : "{$0}", {inside});
}

Phrase IndentedExpressions::print(NodeId /*id*/, const syntax::ForClause& clause) const {
  Phrase all = fill(pick("for $0 in $1", "for each $0 in $1"),
                    {alone(clause.target), operand(clause.iterable, Binding::Or)});
  NodeId previous = clause.iterable;
  for (const NodeId condition : clause.conditions) {
    all = infix(module_, std::move(all), "if", operand(condition, Binding::Or),
                {std::exchange(previous, condition), condition});
  }
  return all;
}

}  // namespace hitbox::views
