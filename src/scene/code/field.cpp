#include "scene/code/field.hpp"

#include <array>
#include <utility>

#include "base/field_spellings.hpp"
#include "base/items.hpp"
#include "script/syntax/language.hpp"

namespace hitbox::scene {
namespace {

/// In the order of `Field`.
constexpr auto field_names = std::to_array<std::string_view>(
    {"x",      "y",    "w",     "h",     "r",      "x2",       "y2",       "angle", "vx",
     "vy",     "left", "right", "top",   "bottom", "center_x", "center_y", "alive", "points",
     "pixels", "name", "group", "shape", "look",   "color",    "rect"});

}  // namespace

std::string_view name_of(Field field) { return field_names.at(std::to_underlying(field)); }

std::optional<Field> field_named(std::string_view name) {
  return find_index<Field>(field_names, usual_field_name(script::syntax::snake_case(name)));
}

std::vector<std::string_view> field_spellings() {
  std::vector<std::string_view> names(field_names.begin(), field_names.end());
  for (const auto& [spelling, usual] : other_field_spellings) names.push_back(spelling);
  return names;
}

}  // namespace hitbox::scene
