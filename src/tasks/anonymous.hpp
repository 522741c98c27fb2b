#pragma once

#include "tasks/class_marks.hpp"

namespace hitbox::tasks {

/// The answer as a class may see it: without its file's name, or its student's in comments,
/// docstrings and messages. The code keeps its lines, and runs as it did.
TaskMark anonymous(TaskMark answer, const std::string& student);

}  // namespace hitbox::tasks
