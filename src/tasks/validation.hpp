#pragma once

#include <vector>

#include "base/error.hpp"
#include "lesson/course.hpp"

namespace hitbox::tasks {

/// Tries every scene, rule, page and task of a lesson that has loaded, and gives all that is wrong.
std::vector<Error> validate(const lesson::Course& course, const lesson::LessonPointer& lesson);

}  // namespace hitbox::tasks
