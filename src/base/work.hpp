#pragma once

#include <cstdint>

namespace hitbox {

/// A count of what is done, which is the same on every computer. One unit is about one name, number
/// or operator of a learner's code, and takes about a nanosecond.
using Work = std::int64_t;

}  // namespace hitbox
