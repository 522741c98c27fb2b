#pragma once

#include <cstddef>

namespace hitbox {

constexpr std::size_t megabyte = std::size_t{1} << 20;

}  // namespace hitbox
