#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "replay/frame_trace.hpp"

namespace hitbox::replay {

/// What a comparison would have said, had one shape been somewhere else.
struct Experiment {
  const FrameTrace& traced;
  std::size_t step;
  std::uint32_t actor;
  Vec2 shift;

  /// Nothing if it uses something that cannot be worked out again, or if it would be a tie.
  std::optional<bool> outcome() const;

 private:
  std::optional<double> value_of(script::OriginId id, int depth) const;
  std::optional<double> value_of_call(const script::Origin& call, int depth) const;
};

}  // namespace hitbox::replay
