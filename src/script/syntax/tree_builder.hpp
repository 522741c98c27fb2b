#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "base/restoring.hpp"
#include "script/syntax/lexer.hpp"
#include "script/syntax/tree.hpp"

namespace hitbox::script::syntax {

/// What the parsers of all languages do alike: take tokens, add nodes and keep within the limits.
class TreeBuilder {
 protected:
  const Token& peek(std::size_t ahead = 0) const;
  /// Whether the next token is of one of these kinds, or has one of these spellings.
  bool at(const auto&... wanted) const { return peek().is(wanted...); }
  Position here() const { return peek().range.begin; }
  const Token& advance();
  /// Takes the next token if it is `at` one of these.
  bool accept(const auto&... wanted) {
    if (!at(wanted...)) return false;
    advance();
    return true;
  }
  /// Adds a node that ends with the last token taken.
  NodeId add(Position begin, Form form);
  NodeId add(Range range, Form form);
  Position begin_of(NodeId id) const { return module_[id].range.begin; }
  Module finish();
  /// Counts one level of recursion for as long as the result lives.
  Restoring<int> descend();
  [[noreturn]] void fail(Position position, std::string message) const;
  template <typename... Parts>
  [[noreturn]] void fail(Position position, fmt::format_string<Parts...> format,
                         Parts&&... parts) const
    requires(sizeof...(Parts) > 0)
  {
    fail(position, fmt::format(format, std::forward<Parts>(parts)...));
  }
  /// Such as "there is `x`".
  std::string describe_next() const;

  Module module_;
  Lexed lexed_;
  std::size_t next_ = 0;
  Position last_end_;
  std::vector<int> heights_;  ///< Of each node.
  int recursion_ = 0;
};

}  // namespace hitbox::script::syntax
