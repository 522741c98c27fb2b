#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <variant>

#include "scene/scene.hpp"
#include "script/trace.hpp"

/// Recognisers, which read from a number's origin what it means on the stage. They never guess:
/// what is not certain is `Unknown`.
namespace hitbox::reading {

enum class Axis { X, Y };

constexpr double along(Vec2 point, Axis axis) { return axis == Axis::X ? point.x : point.y; }
constexpr Axis other(Axis axis) { return axis == Axis::X ? Axis::Y : Axis::X; }
/// The point with `main` on `axis` and `cross` on the other.
constexpr Vec2 point_on(Axis axis, double main, double cross) {
  return axis == Axis::X ? Vec2{main, cross} : Vec2{cross, main};
}

struct Unknown {};

/// A number that comes from no body.
struct Plain {
  double value = 0;
  bool counted = false;  ///< Whether a loop's counter went into it.
};

/// A width, a radius, a velocity, or a sum or part of those.
struct Extent {
  double value = 0;
  std::optional<Axis> axis;         ///< A radius has none.
  std::optional<std::size_t> body;  ///< Set when it is exactly `share` of this body's size.
  double share = 0;
};

/// A place on one axis.
struct Coordinate {
  double value = 0;
  Axis axis = Axis::X;
  std::optional<std::size_t> body;  ///< The body that it was measured from.
  std::optional<double> share;      ///< 0 at that body's left or top, and 1 at its right or bottom.
  bool counted = false;
};

/// `to - from`, both on one axis.
struct Span {
  Coordinate from;
  Coordinate to;

  double value() const { return to.value - from.value; }
};

using Measure = std::variant<Unknown, Plain, Extent, Coordinate, Span>;

Measure read_measure(const script::Trace& trace, const scene::Scene& scene, script::OriginId id);

/// A coordinate itself, or a plain number taken to lie on `axis`.
std::optional<Coordinate> as_coordinate(const Measure& measure, Axis axis);

/// The field that gives this coordinate of its body, such as "right", or else nothing.
std::string_view field_of(const Coordinate& coordinate, const scene::Scene& scene);

/// The place that a field of a body names, if it is one.
std::optional<Coordinate> coordinate_of(const scene::Scene& scene, std::size_t body,
                                        std::string_view field);

/// What a number was before `int`, `round`, `//` or the like changed it, if one did.
std::optional<double> before_rounding(const script::Trace& trace, script::OriginId id);

/// The origin that `min` and `max` chose, through several of them if need be.
script::OriginId chosen_origin(const script::Trace& trace, script::OriginId id);

}  // namespace hitbox::reading
