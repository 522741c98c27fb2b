#pragma once

#include <optional>

#include "lesson/setup.hpp"
#include "lesson/tasks/exam.hpp"
#include "lesson/tasks/marker.hpp"
#include "scene/code/call.hpp"

namespace hitbox::lesson {

enum class Fault { None, Result, Effects, Error, Limit };

/// What a finished call did wrong in the case's scene.
Fault fault_of(const scene::Call& call, const ExamCase& right, TruthQuery query);

/// The mark for a call with a fault: what is wrong and, if it was traced, where to look.
Mark diagnose(const scene::Call& call, const ExamCase& right, const Setup& setup);

}  // namespace hitbox::lesson
