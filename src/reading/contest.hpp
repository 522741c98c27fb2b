#pragma once

#include <string>
#include <vector>

#include "reading/snapshot.hpp"

namespace hitbox::reading {

/// The differences that the rule's function sets against each other, as it does the four overlaps,
/// by name and in order. There are from three to six, or none. It is read from the code, so it is
/// the same wherever the bodies are.
std::vector<std::string> contestants(const Givens& given);

}  // namespace hitbox::reading
