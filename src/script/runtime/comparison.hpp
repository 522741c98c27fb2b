#pragma once

#include <compare>
#include <cstdint>

#include "script/runtime/runtime.hpp"
#include "script/syntax/tree.hpp"

namespace hitbox::script {

/// What `if` makes of it. Unset counts as true.
bool truthy(const Value& value);

/// Of bools, floats and 64-bit ints. It is exact, even for an int that no float holds.
std::partial_ordering order_small_numbers(const Value& a, const Value& b);
bool equal(Runtime& runtime, const Value& a, const Value& b, int depth = 1);
/// As collections compare their items: a thing always matches itself.
inline bool matches(Runtime& runtime, const Value& a, const Value& b, int depth = 1) {
  if (a.same(b)) return true;
  // Searches mostly meet values of these kinds, which differ at a glance.
  if (a.type == b.type && (a.is(Type::Int) || a.is(Type::Host) || a.is(Type::Instance)))
    return false;
  if (a.type == b.type && a.is(Type::String) && a.as<String>().hash != b.as<String>().hash)
    return false;
  return equal(runtime, a, b, depth);
}
bool compare(Runtime& runtime, syntax::CompareOperator op, const Value& a, const Value& b);

inline bool less(Runtime& runtime, const Value& a, const Value& b) {
  if (a.type == b.type && a.is(Type::Float)) return a.as_float() < b.as_float();
  if (a.type == b.type && a.is(Type::Int)) return a.as_int() < b.as_int();
  return compare(runtime, syntax::CompareOperator::Less, a, b);
}

/// The same for equal values. Fails for what can change, such as a list.
std::uint64_t hash_of(Runtime& runtime, const Value& value, int depth = 1);

}  // namespace hitbox::script
