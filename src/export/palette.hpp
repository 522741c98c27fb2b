#pragma once

#include <cstddef>
#include <cstdint>
#include <unordered_map>
#include <vector>

namespace hitbox::exports {

/// A few colours that stand for many. Colours are 0xRRGGBB.
struct Palette {
  std::vector<std::uint32_t> colors;
  std::unordered_map<std::uint32_t, std::uint8_t> nearest;  ///< An index for each colour counted.
};

/// Picks up to `most` of the colours, given how many pixels have each. A diagram's flat colours
/// come out exactly, and the rest go to the blends along its edges.
Palette choose_palette(const std::unordered_map<std::uint32_t, std::size_t>& counts,
                       std::size_t most);

}  // namespace hitbox::exports
