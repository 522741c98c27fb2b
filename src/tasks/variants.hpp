#pragma once

#include <cstdint>
#include <vector>

#include "base/job.hpp"
#include "lesson/setup.hpp"

namespace hitbox::tasks {

/// Whether the page's prediction can be asked with other numbers. It cannot if its prompt may quote
/// the page's own, or there are too many bodies to count.
bool can_vary(const lesson::Lesson& lesson, const lesson::Page& page);

/// Scenes in which a page's prediction can be asked again: its own, with the first body moved.
class Variants {
 public:
  /// The same on every computer. Only the setup's page matters.
  static Job<Variants> of(lesson::Setup setup);

  /// Every answer is as likely as any other. It is the page's own scene if there is no variant, and
  /// is `last` only if there is no other.
  const scene::Scene& pick(std::uint64_t seed, const scene::Scene* last = nullptr) const;
  /// One whose answer is not the page's own, or null.
  const scene::Scene* with_another_answer() const;

 private:
  scene::Scene own_;
  std::vector<std::vector<scene::Scene>> by_answer_{1};  ///< First, those with the page's own.
};

}  // namespace hitbox::tasks
