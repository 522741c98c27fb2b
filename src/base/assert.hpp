#pragma once

#include <source_location>

namespace hitbox {

/// Says which invariant is broken and where, and aborts.
[[noreturn]] void fail_assertion(const char* condition,
                                 std::source_location where = std::source_location::current());

/// Whether the variable HITBOX_ASSERT is set. Every test run sets it, and so checks invariants in
/// the very program that users get.
extern const bool checks_assertions;

}  // namespace hitbox

/// States something that only a fault in this program could make false. Unless assertions are being
/// checked, the condition is not evaluated, and costs one well-predicted branch.
#define HITBOX_ASSERT(...) \
  (!::hitbox::checks_assertions || (__VA_ARGS__) ? void() : ::hitbox::fail_assertion(#__VA_ARGS__))
