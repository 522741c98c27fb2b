#include "scene/code/field.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace hitbox::scene {
namespace {

/// In the order of `Field`.
constexpr auto field_names = std::to_array<std::string_view>(
    {"x",      "y",      "w",     "h",     "r",      "x2",       "y2",       "vx",
     "vy",     "left",   "right", "top",   "bottom", "center_x", "center_y", "alive",
     "points", "pixels", "name",  "group", "shape",  "look",     "color",    "rect"});

constexpr auto other_spellings = std::to_array<std::pair<std::string_view, Field>>({
    {"width", Field::W},
    {"height", Field::H},
    {"radius", Field::R},
    {"centerx", Field::CenterX},
    {"centery", Field::CenterY},
    {"change_x", Field::Vx},
    {"change_y", Field::Vy},
});

}  // namespace

std::string_view name_of(Field field) { return field_names.at(std::to_underlying(field)); }

std::optional<Field> field_named(std::string_view name) {
  const auto found = std::ranges::find(field_names, name);
  if (found != field_names.end()) return static_cast<Field>(found - field_names.begin());
  for (const auto& [spelling, field] : other_spellings) {
    if (spelling == name) return field;
  }
  return std::nullopt;
}

std::vector<std::string_view> field_spellings() {
  std::vector<std::string_view> names(field_names.begin(), field_names.end());
  for (const auto& [spelling, field] : other_spellings) names.push_back(spelling);
  return names;
}

}  // namespace hitbox::scene
