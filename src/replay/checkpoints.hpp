#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "base/work.hpp"
#include "replay/runner.hpp"

namespace hitbox::replay {

/// Copies of a game as it was, about equally far apart in work, so that any frame is soon reached.
/// When they outgrow their memory, every other one goes.
class Checkpoints {
 public:
  explicit Checkpoints(const Runner& start) { keep(start); }

  /// After each frame, with the work that it took.
  void offer(const Runner& runner, Work work);
  /// The latest that is at this frame or before it.
  const Runner& before(std::size_t frame) const;
  void forget_after(std::size_t frame);
  /// Keeps what `before(frame)` needs.
  void forget_before(std::size_t frame);

 private:
  void keep(const Runner& runner);

  std::vector<std::unique_ptr<const Runner>> kept_;
  Work spacing_ = 8'000'000;
  Work work_since_ = 0;
};

}  // namespace hitbox::replay
