#pragma once

#include "views/braced/code.hpp"

/// Expressions hold one another, so the files that write them share this header.
namespace hitbox::views::braced {

// expressions.cpp

/// With the type that it has by itself.
Phrase expression(Code& code, NodeId id);
/// Where Python needs it not to be None.
Phrase present(Code& code, NodeId id);
/// Likewise, as a plain number even if it is a bool or comes as an object.
Phrase number(Code& code, NodeId id);
/// As `present`, and bracketed if it binds more loosely than `least`, or if the author chose to.
Phrase operand(Code& code, NodeId id, Binding least);

// values.cpp: expressions where a certain type is wanted

/// How closely an expression must match that type, in a dialect that has types.
enum class Fit {
  Initializer,  ///< It converts to it, and may be a list in braces.
  Exact,
};
Phrase value(Code& code, NodeId id, const Type& wanted, Fit fit = Fit::Initializer);
/// For one that is kept in a variable or a list, or returned.
Phrase kept_value(Code& code, NodeId id, const Type& wanted, Fit fit = Fit::Initializer);
Phrase key(Code& code, NodeId id, const Type& wanted);
Phrase choice_of(Code& code, const syntax::Conditional& conditional, const Type& wanted);
/// `list()`, `set()` or `dict()`.
bool is_empty_call(const Code& code, NodeId id);
/// Whether it may be a text literal, which is not yet of the type for text.
bool is_bare_text(const Code& code, NodeId id);

// places.cpp: variables, fields and items

Phrase place(Code& code, NodeId id);
Phrase index(Code& code, NodeId id);
/// Item `position` of a tuple of this type.
Phrase tuple_item(Code& code, NodeId about, Phrase tuple, const Type& type, std::size_t position);
Phrase store(Code& code, NodeId target, const Phrase& stored);
/// The items of a tuple that is unpacked into, with commas between them.
Phrase names_in(Code& code, NodeId target);

// arithmetic.cpp

/// `id` is the `Binary` or the `AugmentedAssign`.
Phrase arithmetic(Code& code, NodeId id, syntax::BinaryOperator op, NodeId left, NodeId right);

// conditions.cpp

/// What `if` makes of it; or with `wanted` false, `if not`.
Phrase condition(Code& code, NodeId id, bool wanted = true);
Phrase comparison(Code& code, NodeId id, const syntax::Compare& chain);

// texts.cpp

Phrase format_string(Code& code, const syntax::FormatString& text, bool printed);
Phrase print_call(Code& code, NodeId id, const syntax::Call& written);

// calls.cpp

Phrase call(Code& code, NodeId id, const syntax::Call& written);
Phrase routine_call(Code& code, NodeId id, const LibraryCall& found);
Phrase comprehension(Code& code, NodeId id, const Type& wanted);
/// Whether it is a list or the like that a dialect which copies takes by reference.
bool is_shared(const Code& code, const Variable& parameter);

}  // namespace hitbox::views::braced
