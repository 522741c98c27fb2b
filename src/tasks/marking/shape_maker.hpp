#pragma once

#include "geometry/shape.hpp"
#include "scene/dice.hpp"

namespace hitbox::tasks {

/// How large and how fine the numbers of one scene are.
struct Grain {
  int largest = 6;  ///< Of sizes and speeds.
  int parts = 1;    ///< Of a unit: 4 in a scene with quarters.
  int most_corners = 6;
  int most_pixels = 7;  ///< Along a sprite's side.
};

/// Makes seeded shapes, and places them where collision code breaks: touching, corner on edge,
/// tangent, in line, or a hair away from those. Every number is a short binary fraction, which a
/// double holds exactly.
class ShapeMaker {
 public:
  ShapeMaker(scene::Dice& dice, Grain grain) : dice_(dice), grain_(grain) {}

  /// At the origin.
  geometry::Shape shape(geometry::ShapeKind kind, bool convex);
  Vec2 velocity();
  /// How to move `shape` so that it is at or near `anchor`.
  Vec2 move_to(const geometry::Shape& shape, const geometry::Shape& anchor);
  /// From `low` to `high`.
  double number(int low, int high);

 private:
  /// A place on a shape that code may treat specially.
  struct Feature {
    Vec2 at;
    Vec2 outward;  ///< A unit vector across the outline there, or 0 if there is no exact one.
  };

  geometry::Segment segment();
  geometry::Polygon polygon(bool convex);
  geometry::Polygon polygon_round_a_centre(int corners, bool convex);
  geometry::Polygon comb(int corners);
  geometry::Sprite sprite();
  Vec2 exact_direction();
  Feature feature_of(const geometry::Shape& shape, Vec2 facing);
  /// `side` is 1 if outward is to the edge's left on the screen, and else -1.
  static Feature feature_along(const geometry::Segment& edge, double fraction, double side);
  Vec2 feature_to_feature(const geometry::Shape& shape, const geometry::Shape& anchor);
  double shift_along(double low, double size, double anchor_low, double anchor_size);
  double nudge();
  /// Of corners or pixels: often near the most, where code that stops early goes wrong.
  int count(int least, int most);

  scene::Dice& dice_;
  Grain grain_;
};

}  // namespace hitbox::tasks
