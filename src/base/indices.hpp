#pragma once

#include <cstddef>
#include <vector>

namespace hitbox {

/// So many whole numbers in a row.
template <typename Index = std::size_t>
std::vector<Index> indices(std::size_t count, std::size_t first = 0) {
  std::vector<Index> numbers(count);
  for (Index& number : numbers) number = static_cast<Index>(first++);
  return numbers;
}

}  // namespace hitbox
