#pragma once

#include "judge/judge.hpp"
#include "lesson/setup.hpp"
#include "tasks/marking/exam.hpp"
#include "tasks/marking/marker.hpp"

namespace hitbox::tasks {

/// The mark for a run in which the judge found a fault: what is wrong and, if it was traced, where
/// to look.
Mark diagnose(const judge::Judge& judge, const ExamCase& right, const lesson::Setup& setup);

}  // namespace hitbox::tasks
