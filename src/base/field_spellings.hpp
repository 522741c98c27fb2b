#pragma once

#include <array>
#include <string_view>
#include <utility>

namespace hitbox {

/// What learners bring from other libraries, each with the usual name of that field of a body.
constexpr auto other_field_spellings =
    std::to_array<std::pair<std::string_view, std::string_view>>({
        {"width", "w"},
        {"height", "h"},
        {"radius", "r"},
        {"centerx", "center_x"},
        {"centery", "center_y"},
        {"change_x", "vx"},
        {"change_y", "vy"},
    });

constexpr std::string_view usual_field_name(std::string_view spelling) {
  for (const auto& [other, usual] : other_field_spellings) {
    if (other == spelling) return usual;
  }
  return spelling;
}

}  // namespace hitbox
