#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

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

/// Its name in scene files and lessons, such as "center_x".
std::string_view name_of(Field field);
/// Knows every spelling, such as "width" and "centerx".
std::optional<Field> field_named(std::string_view name);
std::vector<std::string_view> field_spellings();

}  // namespace hitbox::scene
