#include "script/syntax/tree_builder.hpp"

#include <algorithm>
#include <utility>

#include "script/syntax/advice.hpp"

namespace hitbox::script::syntax {
namespace {

/// Leaves room for a hundred brackets with a sign or a `not` before each.
constexpr int recursion_limit = 3 * nesting_limit + 10;

std::string describe_token(const Token& token) {
  switch (token.kind) {
    case Token::Kind::LineEnd: return "the line ends";
    case Token::Kind::Indent:
    case Token::Kind::Dedent:
    case Token::Kind::End: return "the code ends";
    case Token::Kind::String: return "there is text in quotes";
    default: return fmt::format("there is `{}`", token.text);
  }
}

}  // namespace

std::string TreeBuilder::describe_next() const { return describe_token(peek()); }

Restoring<int> TreeBuilder::descend() {
  if (recursion_ >= recursion_limit) {
    fail(here(),
         "This expression nests more than {} deep. Give some of its parts names of their own.",
         nesting_limit);
  }
  return {recursion_, recursion_ + 1};
}

Module TreeBuilder::finish() {
  // A node is made after all that it holds, so going backward meets parents first.
  for (auto id = static_cast<NodeId>(module_.nodes.size()); id-- > 0;) {
    Node& node = module_.nodes[id];
    if (node.parent != no_node) {
      node.statement = module_[node.parent].statement;
      node.function = module_[node.parent].function;
    }
    if (is_statement(node.form)) node.statement = id;
    if (module_.is<Function>(id)) node.function = id;
  }
  module_.comments = std::move(lexed_.comments);
  return std::move(module_);
}

const Token& TreeBuilder::peek(std::size_t ahead) const {
  return lexed_.tokens[std::min(next_ + ahead, lexed_.tokens.size() - 1)];
}

const Token& TreeBuilder::advance() {
  const Token& token = peek();
  if (token.unclosed) {
    fail(here(), "This `{}` is never closed. Add `{}` where it should end.", token.text,
         closing_bracket(token.text.front()));
  }
  if (!token.text.empty()) last_end_ = token.range.end;
  ++next_;
  return token;
}

NodeId TreeBuilder::add(Position begin, Form form) {
  return add({begin, last_end_}, std::move(form));
}

NodeId TreeBuilder::add(Range range, Form form) {
  const auto id = static_cast<NodeId>(module_.nodes.size());
  module_.nodes.push_back({std::move(form), range});
  int height = 1;
  for (const NodeId child : module_.children(id)) {
    module_.nodes[child].parent = id;
    height = std::max(height, heights_[child] + 1);
  }
  if (height > depth_limit) {
    fail(range.begin,
         "This chains or nests more than {} operations. Split it over "
         "several statements.",
         depth_limit);
  }
  heights_.push_back(height);
  return id;
}

void TreeBuilder::fail(Position position, std::string message) const {
  throw Error({module_.file, position.line, position.column}, std::move(message));
}

}  // namespace hitbox::script::syntax
