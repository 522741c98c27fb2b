#pragma once

#include "geometry/extent.hpp"
#include "geometry/shape.hpp"
#include "geometry/signs.hpp"

// Whether two things share a point, counting their edges. Each answer is exact.

namespace hitbox::geometry {

inline bool meet(const Rect& a, const Rect& b) { return extent_of(a).meets(extent_of(b)); }
bool meet(Vec2 point, const Segment& segment);
bool meet(const Segment& a, const Segment& b);
bool meet(Vec2 point, const Polygon& polygon);

}  // namespace hitbox::geometry
