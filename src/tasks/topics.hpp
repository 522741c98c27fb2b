#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tasks/class_marks.hpp"

namespace hitbox::tasks {

/// Something that part of a class got wrong in the same way. Nothing in it names a student.
struct Topic {
  std::size_t students = 0;
  std::string headline;
  std::string detail;               ///< It may have code between backticks.
  std::optional<std::size_t> page;  ///< The one that teaches it.
  lesson::Setup setup;              ///< What to put on the board.
  bool is_question = false;         ///< Its outcome is to be hidden.

  /// For a slide, where it must not give the fault away. Empty for the page's own.
  std::string title() const {
    return setup.edited || !setup.page_index ? "What goes wrong here?" : "";
  }
};

/// What to teach next, with what most students need first: named slips, other faults that several
/// answers share, and the predictions and drags that went wrong.
Job<std::vector<Topic>> topics_of(const ClassTask& task, std::span<const FileMark> marks);

/// The moment that shows how an answer did. It has the student's code.
lesson::Setup setup_showing(const ClassTask& task, const TaskMark& answer);

}  // namespace hitbox::tasks
