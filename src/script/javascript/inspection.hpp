#pragma once

#include <string>

#include "script/runtime/runtime.hpp"

namespace hitbox::script::javascript {

/// The value as node's `console.log` shows one that is inside another, with a string in quotes.
std::string inspected(Runtime& runtime, const Value& value);

}  // namespace hitbox::script::javascript
