#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/items.hpp"
#include "base/plane.hpp"
#include "geometry/shape.hpp"

namespace hitbox::scene {

constexpr std::size_t max_bodies = 10'000;
constexpr std::size_t max_polygon_points = 1'000;
constexpr int max_sprite_side = 1024;
constexpr double max_coordinate = 1'000'000;

constexpr std::array<std::string_view, 7> color_names{"blue", "orange", "green", "purple",
                                                      "red",  "gold",   "grey"};

struct Body {
  std::string name;   ///< Unique in its scene.
  std::string group;  ///< Empty if it is in none.
  geometry::Shape shape;
  Vec2 velocity;  ///< `vx` and `vy`: its movement in one frame.
  bool alive = true;
  std::string look;   ///< Empty, "ball" or the name of a picture that is drawn over its bounds.
  std::string color;  ///< Empty or one of `color_names`.

  friend bool operator==(const Body&, const Body&) = default;
};

/// What a game remembers besides its bodies: `[state]` in a scene file.
using StateValue = std::variant<bool, std::int64_t, double, std::string>;
using State = std::map<std::string, StateValue, std::less<>>;

/// A line that a teacher has drawn over a scene. Code never sees it.
struct PenStroke {
  bool highlights = false;
  double width = 1;
  std::vector<Vec2> points;  ///< At least one.

  friend bool operator==(const PenStroke&, const PenStroke&) = default;
};

struct Scene {
  std::vector<Body> bodies;  ///< In file order.
  State state;
  std::vector<PenStroke> strokes;

  std::optional<std::size_t> index_of(std::string_view name) const {
    return find_index(bodies, name, &Body::name);
  }
  /// Null if no body has that name.
  const Body* find(std::string_view name) const { return find_item(bodies, name, &Body::name); }
  Body* find(std::string_view name) { return find_item(bodies, name, &Body::name); }
  /// The indexes of a group's bodies, in order.
  std::vector<std::size_t> group(std::string_view name) const;
  /// `wanted` if no body has that name; else it with the first free number at its end.
  std::string free_name(std::string_view wanted) const;

  friend bool operator==(const Scene&, const Scene&) = default;
};

/// The numbers that a scene file gives for this body, such as x, y, w, h, vx, vy. A polygon has x
/// and y too, the corner of its bounds, which move it.
std::vector<std::string_view> number_fields(const Body& body);

/// One of `number_fields`, or left, right, top, bottom, center_x or center_y.
std::optional<double> read_number(const Body& body, std::string_view field);

/// Sets a field that `read_number` knows; setting an edge or a centre moves the body. Throws
/// `Error`, and changes nothing, for an unknown field or a value that a scene file could not hold.
void set_number(Body& body, std::string_view field, double value);

/// Sets a number, `alive`, `group`, `look` or `color` from what a person typed. Throws likewise.
void set_field(Body& body, std::string_view field, std::string_view text);

/// Carries out `ball.x=12` or `state.lives=1`. Throws likewise.
void apply_setting(Scene& scene, std::string_view setting);

/// Why a scene file could not hold this body, if it could not.
struct BodyFault {
  std::string field;
  std::string message;
};
std::optional<BodyFault> fault_in(const Body& body);

}  // namespace hitbox::scene
