#pragma once

#include <cstdint>
#include <string_view>

#include "views/patterns.hpp"
#include "views/phrase.hpp"

namespace hitbox::views {

/// Prints expressions in Python, or in Pseudocode, which differs only in its words.
class IndentedExpressions {
 public:
  IndentedExpressions(const Module& module, bool pseudocode)
      : module_(module), pseudocode_(pseudocode) {}

  Phrase phrase(NodeId id) const;
  /// Bracketed if it binds more loosely than `least`, or if the author chose to.
  Phrase operand(NodeId id, Binding least) const;
  /// The whole of one side of a statement, where a tuple needs no brackets and a line break does.
  Phrase alone(NodeId id) const;
  Phrases phrases(const NodeIds& ids) const;
  /// With any `*` or `/` that stands among them.
  Phrases parameters(const NodeIds& ids) const;
  Phrase items(NodeId holder, const NodeIds& ids) const {
    return item_list(module_, holder, ids, phrases(ids));
  }
  /// The expression plus a constant, folded into any constant that ends it.
  Phrase shifted(NodeId id, std::int64_t by) const;
  std::string_view symbol(syntax::BinaryOperator op) const;
  std::string_view pick(std::string_view python, std::string_view pseudocode) const {
    return pseudocode_ ? pseudocode : python;
  }

 private:
  Phrase print(NodeId id, const syntax::FormatString& text) const;
  Phrase print(NodeId id, const syntax::Attribute& field) const;
  Phrase print(NodeId id, const syntax::Slice& slice) const;
  Phrase print(NodeId id, const syntax::Call& call) const;
  Phrase print(NodeId id, const syntax::Unary& unary) const;
  Phrase print(NodeId id, const syntax::Binary& binary) const;
  Phrase print(NodeId id, const syntax::Logical& logical) const;
  Phrase print(NodeId id, const syntax::Compare& compare) const;
  Phrase print(NodeId id, const syntax::Conditional& choice) const;
  Phrase print(NodeId id, const syntax::Dict& dict) const;
  Phrase print(NodeId id, const syntax::Yield& yield) const;
  Phrase print(NodeId id, const syntax::Comprehension& loop) const;
  Phrase print(NodeId id, const syntax::ForClause& clause) const;
  Phrase string(NodeId id, std::string_view value) const;
  Phrase format_parts(const syntax::FormatString& text) const;
  Phrase bare_tuple(NodeId id) const;

  const Module& module_;
  bool pseudocode_;
};

}  // namespace hitbox::views
