#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace hitbox::tasks {

/// What code did in each of a task's probing scenes: 0 where it was right, and elsewhere a number
/// that stands for the way in which it was wrong.
using Behaviour = std::vector<std::uint32_t>;

struct PartMark {
  double score = 0;
  std::string slip;  ///< The id of the faulty rule that it behaves like, if any.
  Behaviour behaviour;
};

/// From this `likeness` up, two answers have one fault. It leaves room for their ties to differ.
constexpr double alike = 0.75;

/// Jaccard's index: of the scenes in which either is wrong, the share in which both are, in the
/// same way.
inline double likeness(const Behaviour& one, const Behaviour& other) {
  if (one.size() != other.size()) return 0;
  int either = 0;
  int both = 0;
  for (std::size_t index = 0; index < one.size(); ++index) {
    if (one[index] == 0 && other[index] == 0) continue;
    ++either;
    if (one[index] == other[index]) ++both;
  }
  return either == 0 ? 0 : 1.0 * both / either;
}

}  // namespace hitbox::tasks
