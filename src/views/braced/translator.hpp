#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "views/braced/declarations.hpp"
#include "views/braced/effects.hpp"
#include "views/phrase.hpp"
#include "views/sheet.hpp"

namespace hitbox::views {

/// Prints a program in JavaScript or C++, whose statements have the same shapes. Whatever it cannot
/// translate faithfully makes it throw `Error`, with the reason for the reader.
///
/// In C++, a body is a reference where it is a parameter and a pointer everywhere else.
class Translator {
 public:
  Translator(const Linked& linked, Language language, const Context& context);

  /// Sections must be taken in their order.
  std::vector<Line> lines(const Section& section);
  /// For C++: the heading of each function that `lines` has printed.
  const std::vector<std::string>& prototypes() const { return prototypes_; }
  const std::vector<std::string>& notes() const { return notes_; }

  /// The expression with the type that it has by itself.
  Phrase expression(NodeId id);

 private:
  using Kind = Type::Kind;

  /// How closely a C++ expression must match the type that is wanted.
  enum class Fit {
    Initializer,  ///< It converts to it, and may be a list in braces.
    Exact,
  };

  // values.cpp: types, conversions and literals
  std::string_view pick(std::string_view javascript, std::string_view cpp) const {
    return cpp_ ? cpp : javascript;
  }
  [[noreturn]] void refuse(NodeId id, std::string_view reason) const;
  [[noreturn]] void refuse_unknown(NodeId id) const;
  void note(std::string sentence);
  Phrase identifier(std::string_view name, TokenKind kind = TokenKind::Name) const;
  Phrase type_name(const Type& type, NodeId about) const;
  bool is_reference(NodeId id) const;
  /// `list()`, `set()` or `dict()`.
  bool is_empty_call(NodeId id) const;
  bool never_negative(NodeId id) const;
  Phrase none_for(const Type& type) const;
  Phrase value(NodeId id, const Type& wanted, Fit fit = Fit::Initializer);
  /// As `value`, for one that is kept in a variable or a list, or returned.
  Phrase kept_value(NodeId id, const Type& wanted, Fit fit = Fit::Initializer);
  Phrase converted(NodeId id, const Type& wanted, Fit fit);
  /// The expression where Python needs it not to be None.
  Phrase present(NodeId id);
  Phrase key(NodeId id, const Type& wanted);
  Phrase condition(NodeId id);
  Phrase denial(NodeId id);
  Phrase truth(NodeId id, bool wanted);
  Phrase sequence_literal(NodeId id, const NodeIds& items, const Type& wanted, Fit fit);
  Phrase keyed_literal(NodeId id, const Type& wanted, Fit fit);
  Phrase choice(const syntax::Conditional& conditional, const Type& wanted);

  // expressions.cpp
  Phrase operand(NodeId id, Binding least);
  Phrase name(NodeId id);
  Phrase member(NodeId body, Phrase name);
  Phrase field(NodeId id);
  Phrase subscript(NodeId id, const syntax::Subscript& item);
  Phrase list_item(const syntax::Subscript& item);
  Phrase index(NodeId id);
  void note_wrapping();
  Phrase sign(NodeId id, const syntax::Unary& unary);
  Phrase arithmetic(NodeId id, syntax::BinaryOperator op, NodeId left, NodeId right);
  Phrase division(syntax::BinaryOperator op, NodeId left, NodeId right);
  Phrase power(NodeId id, NodeId base, NodeId exponent);
  Phrase joining(NodeId id, NodeId left, NodeId right);
  Phrase plain_infix(NodeId left, std::string_view symbol, NodeId right, Binding binding);
  Phrase logical(const syntax::Logical& chain);
  Phrase comparison(NodeId id, const syntax::Compare& chain);
  Phrase link(syntax::CompareOperator op, NodeId left, NodeId right);
  Phrase equality(bool equal, NodeId left, NodeId right);
  Phrase format_string(const syntax::FormatString& text, bool printed);
  void check_order(NodeId id, const NodeIds& operands) const;

  // calls.cpp
  Phrase call(NodeId id, const syntax::Call& written);
  Phrase own_call(NodeId id, NodeId function);
  Phrase argument(NodeId id, const Variable& parameter);
  Phrase routine_call(NodeId id, const LibraryCall& found);
  Phrase print_call(NodeId id, const syntax::Call& written);
  Phrase function_of(NodeId target, const Type& item, const Phrase& result);
  /// The items that a comprehension's conditions let through.
  Phrase filtered_items(NodeId id);
  Phrase comprehension(NodeId id, const Type& wanted);
  Phrase quantifier(NodeId loop, bool all);

  // statements.cpp
  void statement(NodeId id);
  void block(const NodeIds& body);
  void close(NodeId id, std::string_view brace = "}");
  void if_statement(NodeId id, const syntax::If& arms);
  void return_statement(NodeId id, NodeId result);
  void function(NodeId id, const syntax::Function& defined);
  Phrase parameter_list(NodeId function, std::size_t taken);
  Phrase parameter(const Variable& variable);
  /// Whether it is a list or the like that C++ takes by reference.
  bool is_shared(const Variable& parameter) const;
  void class_statement(NodeId id, const syntax::Class& defined);
  void top_level_statement(NodeId id);

  // assignments.cpp
  void declare(NodeId before, const Variable& variable);
  Phrase declared(NodeId target, bool reference = false);
  bool is_constant(NodeId target) const;
  Phrase assignment(NodeId target, NodeId source);
  bool is_steady_place(NodeId id) const;
  Phrase store(NodeId target, const Phrase& stored);
  void assign_statement(NodeId id, const syntax::Assign& assign);
  Phrase unpacking(NodeId id, NodeId target, NodeId source);
  Phrase names_in(NodeId target);
  Phrase change(NodeId id, const syntax::AugmentedAssign& assign);

  // loops.cpp
  void for_statement(NodeId id, const syntax::For& loop);
  Phrase counting_heading(NodeId id, const syntax::For& loop, const Count& count);
  void indexed_loop(NodeId id, NodeId counter, NodeId target, NodeId list);
  Phrase loop_variable(NodeId target, const Type& item);
  Phrase looped_list(NodeId list);
  Phrase unused_name(NodeId near, std::string name) const;

  const Module& module_;
  bool cpp_;
  Scopes scopes_;
  Typing typing_;
  Effects effects_;
  Declarations declarations_;
  Sheet sheet_;
  std::set<const Variable*> globals_declared_;
  std::vector<std::string> prototypes_;
  std::vector<std::string> notes_;
};

}  // namespace hitbox::views
