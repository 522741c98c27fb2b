#pragma once

#include <span>
#include <string>
#include <string_view>

#include "script/runtime/java_numbers.hpp"
#include "script/runtime/runtime.hpp"

// What Java's instructions do when the quick loop cannot, and how Java prints a value.

namespace hitbox::script::java {

/// Throws what code can catch as that exception, with `detail` as its `getMessage()`.
[[noreturn]] void fail_as(Runtime& runtime, std::string_view exception, std::string_view detail,
                          std::string_view explanation);
/// Fails if it is null. `wanted` is such as "a number".
Value need_value(Runtime& runtime, const Value& value, std::string_view wanted);

/// Fails if the instruction is about to reach into null.
void check_for_null(Runtime& runtime, const Instruction& instruction, const Value* registers);

Value calculated(Runtime& runtime, std::uint8_t flag, const Value& left, const Value& right);
Value converted(Runtime& runtime, std::uint8_t flag, const Value& value);
/// Fails unless the index is from 0 to one less than the length.
void check_index(Runtime& runtime, const Value& whole, const Value& index, bool is_list);
[[noreturn]] void fail_changed_in_loop(Runtime& runtime);

/// As `String.valueOf` gives it. `type` is that of the value, or of a collection's items.
std::string spelt(Runtime& runtime, const Value& value, Primitive type = Primitive::Object);
/// As `String.format` gives it.
std::string formatted(Runtime& runtime, std::string_view pattern, std::span<const Value> values);

}  // namespace hitbox::script::java
