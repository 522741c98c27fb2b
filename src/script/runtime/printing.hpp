#pragma once

#include <string>

namespace hitbox::script {

struct Runtime;
struct Value;

/// As Python's `str` and `repr`. They throw `Detour` for an object with a method for it.
std::string str_of(Runtime& runtime, const Value& value);
std::string repr_of(Runtime& runtime, const Value& value);
/// A short `repr` for a message or a trace. It runs none of the code's own and counts no work.
std::string excerpt(const Runtime& runtime, const Value& value);

}  // namespace hitbox::script
