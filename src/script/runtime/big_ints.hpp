#pragma once

#include <compare>
#include <cstddef>
#include <string>
#include <string_view>

#include "script/runtime/runtime.hpp"
#include "script/syntax/tree.hpp"

// Ints of more than 64 bits. Arithmetic comes here only once it has overflowed, or has met a
// `BigInt`. Each function takes ints of either size, and gives a `BigInt` only where it must.

namespace hitbox::script::big {

/// Short enough for any one operation to be quick, and for CPython to print.
constexpr int most_bits = 8192;

/// Any operator on two ints. A divisor is not 0, and a power or a shift is not negative.
Value combine(Runtime& runtime, syntax::BinaryOperator op, const Value& left, const Value& right);
Value gcd(Runtime& runtime, const Value& a, const Value& b);
/// Rounded down, of a number that is not negative.
Value square_root(Runtime& runtime, const Value& square);

/// Of any two numbers, floats too.
std::partial_ordering order(Runtime& runtime, const Value& a, const Value& b);

/// From a finite float that is whole.
Value from_float(Runtime& runtime, double whole);
/// From decimal digits, which may follow a minus.
Value from_text(Runtime& runtime, std::string_view text);
/// Without its sign, as the format `b`, `o`, `d`, `x` or `X` has it.
std::string digits(const Value& number, char format = 'd');
std::size_t work_of_digits(const Value& number);

}  // namespace hitbox::script::big
