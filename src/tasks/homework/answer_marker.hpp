#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>

#include "tasks/handins/answers.hpp"
#include "tasks/handins/notebook_answer.hpp"
#include "tasks/marking/marker.hpp"
#include "tasks/variants.hpp"

namespace hitbox::tasks {

/// How one student did in one task.
struct TaskMark {
  std::optional<std::size_t> page;  ///< None for a function that no task asks for.
  Mark mark;
  script::Source code;  ///< What was marked, which `mark.line` counts in.
  CellLine place;       ///< That line as the student sees it. The cell is 0 outside a notebook.
  bool has_other_numbers = false;  ///< A prediction was not asked as the student's name gives it.
};

/// Works out the marks for answers to a lesson's tasks, of any kind. A student's own list, the
/// score for a platform and the teacher's report all come from here. It runs one job at a time.
class AnswerMarker {
 public:
  AnswerMarker(const lesson::Course& course, lesson::LessonPointer lesson)
      : course_(course.as_shipped()), lesson_(std::move(lesson)) {}

  /// Does the long part of `question`, which is the same for every student.
  Job<Done> prepare(std::size_t page);
  /// The scene in which this student is asked the page's prediction.
  Job<scene::Scene> question(std::size_t page, std::string student);
  /// Throws `Error` only for a fault in the lesson.
  Job<TaskMark> marked(std::size_t page, std::string student, Answer answer);

 private:
  lesson::Course course_;
  lesson::LessonPointer lesson_;
  std::map<std::size_t, Variants> variants_;  ///< Both by page.
  std::map<std::size_t, Marker> markers_;
};

}  // namespace hitbox::tasks
