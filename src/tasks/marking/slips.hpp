#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "lesson/setup.hpp"
#include "scene/code/call.hpp"
#include "tasks/marking/exam.hpp"

namespace hitbox::tasks {

/// One of the mistakes that beginners often make.
struct Slip {
  std::string sentence;
  std::size_t step = 0;  ///< Where it shows, counted from 1; 0 if at no one step.
};

/// The slip that most likely made this call go wrong, if any is recognised. The call was traced,
/// and has steps.
std::optional<Slip> likely_slip(const scene::Call& call, const ExamCase& right,
                                const lesson::Setup& setup);

}  // namespace hitbox::tasks
