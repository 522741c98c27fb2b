#pragma once

#include <compare>
#include <cstdint>
#include <functional>

#include "script/runtime/numbers.hpp"
#include "script/runtime/runtime.hpp"
#include "script/syntax/tree.hpp"

// Each comparison throws `NeedsMethods` if an object's own methods must decide it.

namespace hitbox::script {

/// What `if` makes of it, special methods aside. Unset counts as true.
bool truthy(const Value& value);

/// Of bools, floats and 64-bit ints. It is exact, even for an int that no float holds.
std::partial_ordering order_small_numbers(const Value& a, const Value& b);
bool equal(Runtime& runtime, const Value& a, const Value& b, int depth = 1);
/// Whether it is plain that two strings are equal or that they differ; `truth` says which.
inline bool strings_compare_at_a_glance(const Value& a, const Value& b, bool& truth) {
  truth = a.bits == b.bits;
  return truth || a.as<String>().hash != b.as<String>().hash;
}
/// As collections compare their items: a thing always matches itself.
inline bool matches(Runtime& runtime, const Value& a, const Value& b, int depth = 1) {
  if (a.same(b)) return true;
  // Searches mostly meet values of these kinds, which differ at a glance.
  if (a.type == b.type && a.is(Type::Int, Type::Host)) return false;
  if (a.type == b.type && a.is(Type::Instance) && !has_trait(a, traits::equality) &&
      !has_trait(b, traits::equality))
    return false;
  if (bool truth = false;
      a.type == b.type && a.is(Type::String) && strings_compare_at_a_glance(a, b, truth))
    return truth;
  return equal(runtime, a, b, depth);
}
bool compare(Runtime& runtime, syntax::CompareOperator op, const Value& a, const Value& b);
[[noreturn]] void fail_to_order(const Runtime& runtime, const Value& a, const Value& b);

inline bool less(Runtime& runtime, const Value& a, const Value& b) {
  bool truth = false;
  return numbers::compare<std::less<>>(a, b, truth)
             ? truth
             : compare(runtime, syntax::CompareOperator::Less, a, b);
}

/// The same for equal values. Fails for what can change, such as a list.
std::uint64_t hash_of(Runtime& runtime, const Value& value, int depth = 1);

}  // namespace hitbox::script
