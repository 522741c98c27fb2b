#include "export/palette.hpp"

#include <algorithm>

namespace hitbox::exports {
namespace {

float squared_distance(std::uint32_t a, std::uint32_t b) {
  const auto along = [&](int shift) {
    return static_cast<int>((a >> shift) & 0xFF) - static_cast<int>((b >> shift) & 0xFF);
  };
  return static_cast<float>(along(16) * along(16) + along(8) * along(8) + along(0) * along(0));
}

}  // namespace

/// Each turn takes the colour that so far is drawn worst, weighed by how much of it there is.
Palette choose_palette(const std::unordered_map<std::uint32_t, std::size_t>& counts,
                       std::size_t most) {
  struct Candidate {
    std::uint32_t color = 0;
    float pixels = 0;
    float error = 1e6;
    std::uint8_t nearest = 0;
  };
  std::vector<Candidate> candidates;
  candidates.reserve(counts.size());
  for (const auto& [color, count] : counts)
    candidates.push_back({color, static_cast<float>(count)});

  Palette palette;
  while (palette.colors.size() < std::min(most, candidates.size())) {
    const std::uint32_t taken = std::ranges::max(candidates, {}, [](const Candidate& each) {
                                  return each.pixels * each.error;
                                }).color;
    for (Candidate& each : candidates) {
      const float error = squared_distance(each.color, taken);
      if (error >= each.error) continue;
      each.error = error;
      each.nearest = static_cast<std::uint8_t>(palette.colors.size());
    }
    palette.colors.push_back(taken);
  }
  for (const Candidate& each : candidates) palette.nearest[each.color] = each.nearest;
  return palette;
}

}  // namespace hitbox::exports
