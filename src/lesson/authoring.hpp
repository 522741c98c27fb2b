#pragma once

#include <filesystem>
#include <vector>

#include "base/error.hpp"
#include "lesson/course.hpp"

namespace hitbox::lesson {

/// Writes a small working lesson. Throws `Error`, having written nothing, if the folder holds any
/// of its files already.
void write_new_lesson(const std::filesystem::path& folder);

/// Tries every scene, rule, page and task of a lesson that has loaded, and gives all that is wrong.
std::vector<Error> validate(const Course& course, const LessonPointer& lesson);

}  // namespace hitbox::lesson
