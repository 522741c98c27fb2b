#pragma once

#include <string>

#include "tasks/class_marks.hpp"

namespace hitbox::app {

/// One student's marks as an HTML file. It has nothing of anyone else's, and no solution's code.
Job<std::string> feedback_page(const tasks::ClassTask& task, const tasks::FileMark& row);

}  // namespace hitbox::app
