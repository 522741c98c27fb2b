#pragma once

#include <string>

#include "base/job.hpp"
#include "judge/standard.hpp"
#include "tasks/marking/exam.hpp"

namespace hitbox::tasks {

/// A sentence for a test that is wrong here, but right by another convention: that touching counts,
/// that x and y are the centre, that y grows upward, or that the result is a tuple of flags. Else
/// nothing. It never changes a mark.
Job<std::string> other_convention(Exam& exam, const judge::Routine& code);

/// The same for a setup's own code, with no task. Empty if that does not compile.
std::string other_convention(const lesson::Setup& setup);

}  // namespace hitbox::tasks
