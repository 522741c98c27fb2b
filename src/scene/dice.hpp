#pragma once

#include <cstdint>
#include <random>

namespace hitbox::scene {

/// Seeded choices that are the same on every system, as the standard distributions are not.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  /// From `low` to `high`, both included.
  int between(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }
  bool one_in(int count) { return between(1, count) == 1; }
  /// There must be at least one item.
  const auto& pick(const auto& items) { return items[engine_() % items.size()]; }

 private:
  std::mt19937_64 engine_;
};

}  // namespace hitbox::scene
