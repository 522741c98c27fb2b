#pragma once

#include <vector>

#include "tasks/handins/handin.hpp"

namespace hitbox::tasks {

/// Fills in whose each hand-in is, from what it says or the paths of them all, and which are
/// doubled. An empty folder with a name such as "images" is dropped if its student handed in
/// something else.
std::vector<HandIn> with_students(std::vector<HandIn> hand_ins);

}  // namespace hitbox::tasks
