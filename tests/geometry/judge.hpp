#pragma once

#include <random>

#include "geometry/contact.hpp"

/// A second opinion on contact, for shapes on small whole numbers. It shares no method with the
/// real one: it measures distances in floating point, counts windings by angle, and finds shared
/// area by slicing both shapes with level lines.
namespace hitbox::geometry::judge {

Contact contact(const Shape& a, const Shape& b);
bool has_area(ShapeKind kind);

class RandomShapes {
 public:
  explicit RandomShapes(int seed) : engine_(seed) {}

  Shape next(ShapeKind kind);
  /// One that often meets `other`.
  Shape near(ShapeKind kind, const Shape& other);
  double number(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }

 private:
  std::mt19937 engine_;
};

}  // namespace hitbox::geometry::judge
