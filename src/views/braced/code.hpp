#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "views/braced/declarations.hpp"
#include "views/braced/dialect.hpp"
#include "views/braced/effects.hpp"
#include "views/sheet.hpp"

namespace hitbox::views::braced {

using Kind = Type::Kind;

/// A program that is being put into one dialect: what is known of it, and what has been written.
/// Whatever cannot be translated faithfully is refused, with an `Error` that gives the reason.
struct Code {
  Code(const Module& source, Language into, const Context& context);

  const Type& type(NodeId id) const { return typing.of(id); }
  const Variable* variable(NodeId id) const { return scopes.variable(id); }
  template <typename... Forms>
  bool is(NodeId id) const {
    return module.is<Forms...>(id);
  }
  /// Whether it is a parameter that holds a body by reference, and not through a pointer.
  bool is_reference(NodeId id) const;
  /// Whether the number is sure not to be negative. Python's indexes, `//` and `%` agree with those
  /// of the dialects only for such numbers, so only they can be written the plain way.
  bool is_never_negative(NodeId id) const;

  std::string_view pattern(const Idiom& idiom) const { return idiom.row.patterns[dialect.column]; }
  Phrase say(const Idiom& idiom, const Phrases& parts = {}) const {
    return fill(pattern(idiom), parts).binds(idiom.row.binding);
  }
  /// Whether it is a sprite's pixels, or a row of them, in a dialect where those are arrays.
  bool is_array(NodeId id) const;
  /// Whether it is a number or a bool that comes as an object.
  bool is_boxed(NodeId id) const;
  Phrase name_of(const Variable& named) const;
  Phrase identifier(std::string_view name, TokenKind kind = TokenKind::Name) const;
  /// The name, changed if need be so that it hides none that is used near that node.
  Phrase unused_name(NodeId near, std::string name) const;
  /// Empty in a dialect that has no types. `about` is refused if the type has no name.
  Phrase type_name(const Type& named, NodeId about) const;
  /// For an item of a list, or what may be None.
  Phrase item_type_name(const Type& named, NodeId about) const;
  /// What an array that stands for the tuple holds. Unknown, if it holds objects of any type.
  static Type array_item(const Type& tuple);
  Phrase cast(const Type& to, Phrase value, NodeId about) const;
  Phrase none_for(const Type& holder) const;

  [[noreturn]] void refuse(NodeId id, std::string_view reason) const;
  /// Blames the part whose type is at fault, if there is one.
  [[noreturn]] void refuse_unknown(NodeId id) const;
  /// Refuses operands whose order matters, if the dialect leaves that open.
  void check_order(NodeId id, const NodeIds& operands) const;
  void note(std::string_view sentence);

  const Linked linked;
  const Module& module = linked.module;
  const Dialect& dialect;
  const Scopes scopes{linked};
  const Typing typing;
  const Effects effects{scopes, typing};
  const Declarations declarations = place_declarations(scopes);
  Sheet sheet{module};
  NodeId guarded = no_node;  ///< The function that checks the bodies that it is given, if any.
  std::map<NodeId, int> tuples_named;  ///< By function: how many have a name that we made up.
  std::set<const Variable*> globals_declared;
  std::vector<std::string> prototypes;  ///< The heading of each function so far.
  std::vector<std::string> notes;
};

}  // namespace hitbox::views::braced
