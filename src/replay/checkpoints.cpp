#include "replay/checkpoints.hpp"

#include <algorithm>

namespace hitbox::replay {

void Checkpoints::offer(const Runner& runner, Work work) {
  constexpr Work least_in_frame = 20'000;
  constexpr Work copying_a_byte = 10;
  work_since_ += std::max(work, least_in_frame);
  if (work_since_ >= spacing_ + copying_a_byte * static_cast<Work>(runner.process().bytes()))
    keep(runner);
}

void Checkpoints::keep(const Runner& runner) {
  constexpr std::size_t most_bytes = 64 * megabyte;
  constexpr std::size_t besides_heap = 100'000;
  work_since_ = 0;
  kept_.push_back(std::make_unique<Runner>(runner));
  std::size_t bytes = 0;
  for (const auto& each : kept_) bytes += each->process().bytes() + besides_heap;
  if (bytes <= most_bytes) return;
  for (std::size_t at = 1; at < kept_.size(); at += 2) kept_[at].reset();
  std::erase(kept_, nullptr);
  spacing_ = std::min(spacing_ * 3 / 2, Work{1} << 40);
}

const Runner& Checkpoints::before(std::size_t frame) const {
  const auto later = std::ranges::upper_bound(kept_, frame, {}, &Runner::frame);
  return later == kept_.begin() ? *kept_.front() : *later[-1];
}

void Checkpoints::forget_after(std::size_t frame) {
  while (kept_.size() > 1 && kept_.back()->frame() > frame) kept_.pop_back();
}

void Checkpoints::forget_before(std::size_t frame) {
  while (kept_.size() > 1 && kept_[1]->frame() <= frame) kept_.erase(kept_.begin());
}

}  // namespace hitbox::replay
