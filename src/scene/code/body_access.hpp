#pragma once

#include <string_view>

#include "scene/code/field.hpp"
#include "scene/scene.hpp"
#include "script/datum.hpp"

// A body's fields as code sees them. Faults throw `Error`, and change nothing.

namespace hitbox::scene {

/// A pointer, as const as the body, to where it keeps a number; null if it keeps no such thing.
auto* kept_number(auto& body, Field field) {
  using enum Field;
  if (field == Vx || field == Vy) return field == Vx ? &body.velocity.x : &body.velocity.y;
  return std::visit(
      [field](auto& shape) -> decltype(&body.velocity.x) {
        if constexpr (requires { shape.x; }) {
          if (field == X || field == Y) return field == X ? &shape.x : &shape.y;
        }
        if constexpr (requires { shape.w; }) {
          if (field == W || field == H) return field == W ? &shape.w : &shape.h;
        }
        if constexpr (requires { shape.x2; }) {
          if (field == X2 || field == Y2) return field == X2 ? &shape.x2 : &shape.y2;
        }
        if constexpr (requires { shape.angle; }) return field == Angle ? &shape.angle : nullptr;
        if constexpr (requires { shape.r; }) return field == R ? &shape.r : nullptr;
        return nullptr;
      },
      body.shape);
}

/// NaN for a field that a rectangle does not have.
double number_of_bounds(const Rect& box, Field field);
/// As the `set_number` that takes a name, for a field that the body is known to have.
void set_number(Body& body, Field field, double value);

/// Throws if a scene file could not hold the changed body.
void replace_if_sound(Body& body, Body changed);

/// NaN unless the body has that field and it is a number. Every shape has edges and a centre, and
/// all but points and segments have the width and height of their bounds.
double number_of(const Body& body, Field field);

/// Not for `Field::Pixels` of a sprite, nor for `Field::Rect`.
script::Datum read_field(const Body& body, Field field);
void write_field(Body& body, Field field, const script::Datum& value);

[[noreturn]] void fail_no_field(const Body& body, std::string_view name);

}  // namespace hitbox::scene
