#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "script/datum.hpp"

// The parts of `printed` that also serve a run's own values, which it prints without copying them.

namespace hitbox::script {

std::string float_repr(double number);
std::string string_repr(std::string_view text);

/// Appends the brackets, commas and colons of a collection. Between them, `write_part(index)` must
/// append each of its `parts`: the items, or for a dict each key and then its value.
void write_collection(std::string& text, Collection::Kind kind, std::size_t parts, bool has_more,
                      const std::function<void(std::size_t)>& write_part,
                      std::size_t brief_length = 0);

}  // namespace hitbox::script
