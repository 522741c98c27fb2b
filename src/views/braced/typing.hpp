#pragma once

#include <map>
#include <vector>

#include "views/braced/library.hpp"
#include "views/braced/scopes.hpp"
#include "views/braced/type.hpp"

namespace hitbox::views {

/// A call of one of Python's own functions or methods.
struct LibraryCall {
  const Routine* routine = nullptr;  ///< Null if we have no translation for it.
  NodeIds arguments;
  std::vector<Type> types;
};

/// The type of everything in a program. Each variable gets the narrowest type that holds its hint
/// and all that is ever put in it, so a hint that is too narrow does no harm.
///
/// It is a search for a least fixed point, as in data-flow analysis, with no regard to the order of
/// statements: all types start unknown, and each round widens them until none changes.
class Typing {
 public:
  Typing(const Scopes& scopes, const Context& context);

  const Type& of(NodeId id) const { return types_[id]; }
  const Type& of(const Variable& variable) const { return variables_.at(&variable); }
  const Type& result_of(NodeId function) const { return types_[function]; }
  /// As `of`, but present, and with a tuple that is written out taken for a list.
  Type as_sequence(NodeId id) const;

  LibraryCall library_call(NodeId call) const;
  LibraryCall library_call(std::string_view name, NodeIds arguments) const;
  /// The body and the field that `body.left`, `body.rect.left` or `body.get_left()` means.
  std::optional<std::pair<NodeId, BodyField>> field_use(NodeId id) const;

 private:
  void widen(Type& type, const Type& by);
  void seed(const Context& context);
  /// Gives whatever is still unknown the hint that its namesake has in this code.
  void borrow_hints(std::string_view source);
  void learn_from(NodeId id);
  void learn_from_call(NodeId id);
  /// Notes that this expression, a place that holds things, can hold the type.
  void store(NodeId target, const Type& type);
  Type item_of(NodeId iterable) const;
  Type infer(NodeId id) const;
  Type infer_call(NodeId id) const;
  Type infer_subscript(const syntax::Subscript& subscript) const;
  Type infer_arithmetic(syntax::BinaryOperator op, NodeId left, NodeId right) const;
  Type join_all(const NodeIds& ids) const;

  const Scopes& scopes_;
  const Module& module_;
  std::vector<Type> types_;
  std::map<const Variable*, Type> variables_;
  bool changed_ = true;
};

/// Whether running the block can reach its end.
bool can_finish(const Module& module, const NodeIds& block);

}  // namespace hitbox::views
