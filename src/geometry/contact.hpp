#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "geometry/shape.hpp"

// Every answer here is exact for the numbers that it is given, if they are finite. A box's far
// edges are the doubles `x + w` and `y + h`, as code sees them, and so are a pixel's. Nothing else
// rounds.

namespace hitbox::geometry {

enum class Contact {
  Apart,
  Touching,     ///< They meet only along their edges, which is a miss.
  Overlapping,  ///< A hit.
};

/// Two shapes with area overlap when they share area. A point or a segment overlaps whatever it
/// shares a point with, except that a point on the right or bottom edge of a box or pixel only
/// touches it. The order does not matter.
Contact contact(const Shape& a, const Shape& b);

inline bool hits(const Shape& a, const Shape& b) { return contact(a, b) == Contact::Overlapping; }

struct PairContact {
  std::size_t first = 0;  ///< Less than `second`.
  std::size_t second = 0;
  Contact contact = Contact::Apart;

  friend auto operator<=>(const PairContact&, const PairContact&) = default;
};

/// The pairs that are not apart, in order; at most `limit` of them.
std::vector<PairContact> contacts_among(std::span<const Shape* const> shapes,
                                        std::size_t limit = 1'000'000);

}  // namespace hitbox::geometry
