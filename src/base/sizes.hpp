#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace hitbox {

constexpr std::size_t megabyte = std::size_t{1} << 20;

/// In a browser a size has 32 bits. A number that does not fit becomes the largest size, so that it
/// still fails any limit.
constexpr std::size_t as_size(std::uint64_t number) {
  return static_cast<std::size_t>(std::min<std::uint64_t>(number, SIZE_MAX));
}

}  // namespace hitbox
