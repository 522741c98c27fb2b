#pragma once

#include "script/runtime/runtime.hpp"
#include "script/syntax/tree.hpp"

namespace hitbox::script {

Value unary(Runtime& runtime, syntax::UnaryOperator op, const Value& operand);
/// With `in_place`, as `+=` does it: a list, set or dict on the left is changed. Throws
/// `NeedsMethods` for an object that has any.
Value binary(Runtime& runtime, syntax::BinaryOperator op, Value left, Value right,
             bool in_place = false);
[[noreturn]] void fail_to_combine(const Runtime& runtime, syntax::BinaryOperator op,
                                  const Value& left, const Value& right);

/// What `sum` does with each item and at the end. Like Python's, it makes up for rounding.
void add_to_sum(Runtime& runtime, Value& total, Value& error, const Value& item);
Value end_sum(const Value& total, const Value& error);

/// The whole part of a float, as an int.
Value truncated(Runtime& runtime, double number);

}  // namespace hitbox::script
