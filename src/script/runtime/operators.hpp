#pragma once

#include "script/runtime/runtime.hpp"
#include "script/syntax/tree.hpp"

namespace hitbox::script {

Value unary(Runtime& runtime, syntax::UnaryOperator op, const Value& operand);
/// With `in_place`, as `+=` does it: a list, set or dict on the left is changed.
Value binary(Runtime& runtime, syntax::BinaryOperator op, Value left, Value right,
             bool in_place = false);

/// What `sum` does with each item and at the end. Like Python's, it makes up for rounding.
void add_to_sum(Runtime& runtime, Value& total, Value& error, const Value& item);
Value end_sum(const Value& total, const Value& error);

/// The whole part of a float, as an int.
Value truncated(Runtime& runtime, double number);

}  // namespace hitbox::script
