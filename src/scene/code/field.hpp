#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "script/host.hpp"

namespace hitbox::scene {

/// What code can read from a body, however it is spelt. `script::Origin::field` and
/// `script::Change::field` hold one of these, and their `object` is an index into `Scene::bodies`.
enum class Field : std::uint8_t {
  X,
  Y,
  W,
  H,
  R,
  X2,
  Y2,
  Angle,
  Vx,
  Vy,
  Left,
  Right,
  Top,
  Bottom,
  CenterX,
  CenterY,
  Alive,
  Points,
  Pixels,
  Name,
  Group,
  Shape,
  Look,
  Color,
  Rect,  ///< The body itself, so that `ball.rect.left` works.
};

constexpr bool is_size(Field field) { return Field::W <= field && field <= Field::R; }

constexpr script::Host::FieldSet set_of(std::initializer_list<Field> fields) {
  script::Host::FieldSet set = 0;
  for (const Field field : fields) set |= 1U << std::to_underlying(field);
  return set;
}

/// Those that say nothing of the shape, and depend on no other.
constexpr auto shapeless_fields = set_of({Field::Vx, Field::Vy, Field::Alive});

/// Those that may change when a body moves straight up or down.
constexpr auto vertical_fields = set_of(
    {Field::Y, Field::H, Field::Y2, Field::Top, Field::Bottom, Field::CenterY, Field::Points});

/// Its name in scene files and lessons, such as "center_x".
std::string_view name_of(Field field);
/// Knows every spelling, such as "width" and "centerx".
std::optional<Field> field_named(std::string_view name);
std::vector<std::string_view> field_spellings();

}  // namespace hitbox::scene
