#pragma once

#include <array>
#include <string_view>

// The words of lesson.toml, each list in the order of its enumeration.

namespace hitbox::lesson {

constexpr auto rule_kind_names =
    std::to_array<std::string_view>({"exact", "approximate", "faulty"});
constexpr auto task_kind_names =
    std::to_array<std::string_view>({"predict", "drag", "break", "repair", "write"});
constexpr auto part_names = std::to_array<std::string_view>({"core", "games", "further"});
constexpr auto drag_names = std::to_array<std::string_view>({"preview", "keep"});
constexpr auto allowance_names = std::to_array<std::string_view>({"push-out", "any-order"});

}  // namespace hitbox::lesson
