#include "script/syntax/tree.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <boost/pfr/core.hpp>

#include "base/overloaded.hpp"

namespace hitbox::script::syntax {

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

/// They are whichever of its fields are ids, since each form declares those in source order.
NodeIds Module::children(NodeId id) const {
  NodeIds ids;
  const auto add = [&]<typename Field>(const Field& field) {
    if constexpr (std::same_as<Field, NodeId>) ids.push_back(field);
    if constexpr (std::same_as<Field, NodeIds>) ids.append_range(field);
  };
  match(
      nodes[id].form, [&](const auto& form) { boost::pfr::for_each_field(form, add); },
      [&](const Dict& dict) {
        for (std::size_t i = 0; i < dict.keys.size(); ++i)
          add(NodeIds{dict.keys[i], dict.values[i]});
      });
  std::erase(ids, no_node);
  return ids;
}

void Module::link() {
  for (const NodeId top : body) {
    nodes[top].parent = no_node;
    walk(*this, top, [this](NodeId id) {
      Node& node = nodes[id];
      const bool is_top = node.parent == no_node;
      node.statement = is_statement(node.form) || is_top ? id : nodes[node.parent].statement;
      node.function = is<Function>(id) ? id : is_top ? no_node : nodes[node.parent].function;
      for (const NodeId child : children(id)) nodes[child].parent = id;
    });
  }
}

NodeId Module::operand_of(NodeId id, UnaryOperator op) const {
  return is<Unary>(id) && get<Unary>(id).op == op ? get<Unary>(id).operand : no_node;
}

NodeId Module::loop_variable(NodeId loop) const {
  if (const auto* each = get_if<For>(loop)) return each->target;
  if (const auto* clause = get_if<ForClause>(loop)) return clause->target;
  const auto* counting = get_if<CountingFor>(loop);
  if (counting == nullptr || counting->start.empty()) return no_node;
  const auto* declaration = get_if<Declaration>(counting->start.front());
  const auto* first =
      get_if<Assign>((declaration ? declaration->variables : counting->start).front());
  return first != nullptr && first->value != no_node && is<Name>(first->targets.front())
             ? first->targets.front()
             : no_node;
}

bool Module::takes_self(NodeId id) const {
  const auto* function = get_if<Function>(id);
  return function != nullptr && !function->parameters.empty() &&
         get<Parameter>(function->parameters.front()).name == self_name();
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
                              [this](NodeId id) { return is<Keyword, Starred>(id); });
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
