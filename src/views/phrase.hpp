#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "views/listing.hpp"

namespace hitbox::views {

/// How tightly a phrase holds together. The languages agree on this order, except that `!` binds as
/// a `Sign` does.
enum class Binding {
  Loose,
  Choice,
  Or,
  And,
  Not,
  Comparison,
  BitOr,
  BitXor,
  BitAnd,
  Shift,
  Sum,
  Product,
  Sign,
  Power,
  Tight,
};

Binding binding_of(script::syntax::BinaryOperator op);
Binding binding_of(script::syntax::LogicalOperator op);
inline Binding tighter_than(Binding binding) {
  return static_cast<Binding>(std::to_underlying(binding) + 1);
}

/// Part of a statement, in some language. A space token whose text is "\n" breaks the line before
/// its node.
struct Phrase {
  std::vector<Token> tokens;
  Binding binding = Binding::Tight;

  Phrase& operator+=(Phrase more);
  /// Gives this node the tokens that have none yet.
  Phrase of(NodeId node) &&;
  Phrase binds(Binding how) &&;
  /// In brackets if it binds more loosely than `least`.
  Phrase within(Binding least) &&;

  bool empty() const { return tokens.empty(); }
  bool has_break() const;
  /// On one line.
  std::string text() const;
};

using Phrases = std::vector<Phrase>;

Phrase word(TokenKind kind, std::string text);

/// The pattern as tokens, with `$0`, `$1` and so on replaced by the parts. `@0` is the same, but
/// in brackets unless the part is tight. The pattern's own words are taken for keywords, unless
/// they look like constants, types, fields or calls.
Phrase fill(std::string_view pattern, const Phrases& parts = {});

/// The parts with commas between them.
Phrase with_commas(Phrases parts);

/// A line break if the author put `next` on a later line than the end of `previous`, else a space.
Phrase gap_between(const Module& module, NodeId previous, NodeId next);

/// `left symbol right`, where the symbol starts a new line if the author's right operand did.
Phrase infix(const Module& module, Phrase left, std::string_view symbol, Phrase right,
             std::pair<NodeId, NodeId> operands);

/// `operand(id)` for each in turn, with `symbol(0)` after the first, and so on.
Phrase infix_chain(const Module& module, const script::syntax::NodeIds& ids, const auto& operand,
                   const auto& symbol) {
  Phrase all = operand(ids.front());
  for (std::size_t i = 1; i < ids.size(); ++i)
    all = infix(module, std::move(all), symbol(i - 1), operand(ids[i]), {ids[i - 1], ids[i]});
  return all;
}

/// The phrases of `ids` with commas between them, broken where the author broke them. `holder` is
/// the call or the list that they are in.
Phrase item_list(const Module& module, NodeId holder, const script::syntax::NodeIds& ids,
                 Phrases items);

/// Text as it stands between quotes, in a spelling that all the languages share.
std::string escaped(std::string_view text, char quote);

/// A string literal in double quotes.
Phrase string_literal(std::string_view text);

}  // namespace hitbox::views
