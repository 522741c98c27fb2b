#pragma once

#include <optional>
#include <vector>

#include "replay/explanation.hpp"

namespace hitbox::app {

/// A frame of a learner's own game, being stepped through. Its explanation is made in slices.
struct Inquiry {
  std::size_t frame = 0;
  std::optional<replay::Pair> pair;  ///< Else it is about the whole frame.
  std::optional<Job<replay::Explanation>> job;
  /// Until the job has ended, this is the last one's, if there was one.
  std::optional<replay::Explanation> answer;
  replay::FramePointer picture;  ///< The frame that `answer` is of, or the last good one.
  std::size_t step = 0;
};

}  // namespace hitbox::app
