#pragma once

#include "lesson/judge/judge.hpp"
#include "lesson/setup.hpp"
#include "lesson/tasks/exam.hpp"
#include "lesson/tasks/marker.hpp"

namespace hitbox::lesson {

/// The mark for a run in which the judge found a fault: what is wrong and, if it was traced, where
/// to look.
Mark diagnose(const Judge& judge, const ExamCase& right, const Setup& setup);

}  // namespace hitbox::lesson
