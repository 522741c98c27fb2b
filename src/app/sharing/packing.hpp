#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace hitbox::app {

/// Any bytes as a few of the letters that a link may hold.
std::string packed_for_link(std::string_view bytes);

/// None if the letters are damaged or cut short. It stops once it has more than `limit` bytes.
std::optional<std::string> unpacked_from_link(std::string_view letters, std::size_t limit);

}  // namespace hitbox::app
