#pragma once

#include "views/braced/effects.hpp"

namespace hitbox::views {

/// Whether the number is sure not to be negative. Python's indexes, `//` and `%` agree with those
/// of JavaScript and C++ only for such numbers, so only they can be written the plain way.
bool is_never_negative(NodeId id, const Scopes& scopes, const Typing& typing,
                       const Effects& effects);

}  // namespace hitbox::views
