#pragma once

#include "views/braced/expressions.hpp"

/// Those that give nothing add lines to the code's sheet.
namespace hitbox::views::braced {

// statements.cpp

void statement(Code& code, NodeId id);
/// The statements, one level further in.
void block(Code& code, const NodeIds& body);

// definitions.cpp: functions, classes and the top level

/// They must be taken in their order.
void top_level_statement(Code& code, NodeId id);

// assignments.cpp

void assign_statement(Code& code, NodeId id, const syntax::Assign& assign);
Phrase augmented_assignment(Code& code, NodeId id, const syntax::AugmentedAssign& assign);
/// A name for a tuple that a dialect with arrays must keep while it takes the items out.
Phrase name_for_tuple(Code& code, NodeId near);
/// A line for each item of the target, beside the statement `id`.
void take_items(Code& code, NodeId id, NodeId target, const Phrase& tuple, const Type& type,
                int further_in);
/// On a line of its own.
void declare(Code& code, NodeId before, const Variable& variable);
/// The declaration of a name, or a tuple of names, that is about to be given its first value.
Phrase declared(Code& code, NodeId target, bool as_reference = false);
/// Whether that is the only value it is given.
bool is_constant(const Code& code, NodeId target);

// loops.cpp

void for_heading(Code& code, NodeId id, const syntax::For& loop);

}  // namespace hitbox::views::braced
