#include "script/syntax/tree.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/overloaded.hpp"

namespace hitbox::script::syntax {
namespace {

void append_part(NodeIds& ids, NodeId part) {
  if (part != no_node) ids.push_back(part);
}

void append_part(NodeIds& ids, const NodeIds& part) { ids.append_range(part); }

template <typename... Parts>
NodeIds join_parts(const Parts&... parts) {
  NodeIds ids;
  (append_part(ids, parts), ...);
  return ids;
}

NodeIds dict_parts(const Dict& dict) {
  NodeIds ids;
  for (std::size_t i = 0; i < dict.keys.size(); ++i) {
    ids.push_back(dict.keys[i]);
    ids.push_back(dict.values[i]);
  }
  return ids;
}

}  // namespace

std::string_view spelling(UnaryOperator op) {
  constexpr std::array spellings{"-", "+", "not", "~"};
  return spellings[std::to_underlying(op)];
}

std::string_view spelling(BinaryOperator op) {
  constexpr std::array spellings{"+", "-", "*", "/", "//", "%", "**", "&", "|", "^", "<<", ">>"};
  return spellings[std::to_underlying(op)];
}

std::string_view spelling(LogicalOperator op) { return op == LogicalOperator::And ? "and" : "or"; }

std::string_view spelling(CompareOperator op) {
  constexpr std::array spellings{"<", "<=", ">", ">=", "==", "!=", "in", "not in", "is", "is not"};
  return spellings[std::to_underlying(op)];
}

int precedence(BinaryOperator op) {
  constexpr std::array precedences{5, 5, 6, 6, 6, 6, 8, 3, 1, 2, 4, 4};
  return precedences[std::to_underlying(op)];
}

bool is_statement(const Form& form) {
  return std::visit(
      []<typename T>(const T&) {
        return OneOf<T, ExpressionStatement, Assign, AugmentedAssign, If, Branch, While, For, Break,
                     Continue, Pass, Return, Global, Delete, Assert, Import, Function, Class>;
      },
      form);
}

NodeIds Module::children(NodeId id) const {
  return std::visit(
      Overloaded{
          [](const OneOf<NoneLiteral, BoolLiteral, IntLiteral, FloatLiteral, StringLiteral, Name,
                         Break, Continue, Pass, Global, Import> auto&) { return NodeIds{}; },
          [](const OneOf<Keyword, Starred, ExpressionStatement, Return> auto& n) {
            return join_parts(n.value);
          },
          [](const OneOf<List, Tuple, Set> auto& n) { return n.items; },
          [](const OneOf<Logical, Compare> auto& n) { return n.operands; },
          [](const FormatString& n) { return n.parts; },
          [](const FormatField& n) { return join_parts(n.value, n.spec); },
          [](const Attribute& n) { return join_parts(n.object); },
          [](const Subscript& n) { return join_parts(n.object, n.index); },
          [](const Slice& n) { return join_parts(n.start, n.stop, n.step); },
          [](const Call& n) { return join_parts(n.callee, n.arguments); },
          [](const Unary& n) { return join_parts(n.operand); },
          [](const Binary& n) { return join_parts(n.left, n.right); },
          [](const Conditional& n) { return join_parts(n.then, n.condition, n.otherwise); },
          [](const Lambda& n) { return join_parts(n.parameters, n.body); },
          [](const Dict& n) { return dict_parts(n); },
          [](const Comprehension& n) { return join_parts(n.element, n.value, n.clauses); },
          [](const ForClause& n) { return join_parts(n.target, n.iterable, n.conditions); },
          [](const Parameter& n) { return join_parts(n.hint, n.default_value); },
          [](const Assign& n) { return join_parts(n.targets, n.hint, n.value); },
          [](const AugmentedAssign& n) { return join_parts(n.target, n.value); },
          [](const If& n) { return n.branches; },
          [](const Branch& n) { return join_parts(n.condition, n.body); },
          [](const While& n) { return join_parts(n.condition, n.body, n.otherwise); },
          [](const For& n) { return join_parts(n.target, n.iterable, n.body, n.otherwise); },
          [](const Delete& n) { return n.targets; },
          [](const Assert& n) { return join_parts(n.condition, n.message); },
          [](const Function& n) { return join_parts(n.parameters, n.result_hint, n.body); },
          [](const Class& n) { return n.body; },
      },
      nodes[id].form);
}

bool Module::contains(NodeId outer, NodeId inner) const {
  while (inner != no_node && inner != outer) inner = nodes[inner].parent;
  return inner != no_node;
}

const NodeIds* Module::written_items(NodeId id) const {
  if (const auto* tuple = get_if<Tuple>(id)) return &tuple->items;
  return is<List>(id) ? &get<List>(id).items : nullptr;
}

bool Module::has_plain_arguments(const Call& call) const {
  return std::ranges::none_of(call.arguments,
                              [this](NodeId id) { return is<Keyword>(id) || is<Starred>(id); });
}

bool Module::is_docstring(NodeId statement) const {
  const auto* alone = get_if<ExpressionStatement>(statement);
  return alone != nullptr && is<StringLiteral>(alone->value);
}

bool Module::is_for_type_checkers(NodeId branch) const {
  const auto* arm = get_if<Branch>(branch);
  if (arm == nullptr || arm->condition == no_node) return false;
  return text(arm->condition) == "TYPE_CHECKING" || text(arm->condition) == "typing.TYPE_CHECKING";
}

std::string_view Module::text(NodeId id) const {
  const Range& range = nodes[id].range;
  return std::string_view(source).substr(range.begin.byte, range.end.byte - range.begin.byte);
}

Place Module::place(NodeId id) const {
  const Position begin = id == no_node ? Position{1, 1} : nodes[id].range.begin;
  return {file, begin.line, begin.column};
}

std::string Module::sentence(NodeId id) const {
  int line = nodes[id].range.begin.line;
  auto comment = std::ranges::lower_bound(comments, line, {},
                                          [](const Comment& c) { return c.position.line; });
  if (comment != comments.end() && comment->position.line == line && comment->sentence) {
    return comment->text;
  }
  std::string joined;
  while (comment != comments.begin()) {
    --comment;
    if (!comment->own_line || comment->position.line != --line) break;
    if (comment->sentence) joined.insert(0, joined.empty() ? comment->text : comment->text + " ");
  }
  return joined;
}

}  // namespace hitbox::script::syntax
