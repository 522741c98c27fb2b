#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/job.hpp"
#include "lesson/course.hpp"
#include "lesson/lesson.hpp"
#include "lesson/setup.hpp"
#include "scene/scene.hpp"
#include "script/outcome.hpp"
#include "tasks/marking/behaviour.hpp"

namespace hitbox::tasks {

enum class Grade {
  Passed,
  Wrong,       ///< A wrong result, or wrong effects on the bodies.
  Failed,      ///< The code does not compile, or stopped with an error.
  OverLimit,   ///< It ran too long, or used too much memory.
  Unreadable,  ///< Its file could not be read.
  Missing,     ///< A task of a hand-in that was not begun.
  OtherLesson,
  Doubled,  ///< Another hand-in counts in its place.
};

/// As `check` prints it, such as "passed".
std::string_view name_of(Grade grade);

struct Mark {
  Grade grade = Grade::Passed;
  std::string sentence;        ///< What went right or wrong, for the learner.
  std::optional<Error> error;  ///< Unless it passed or was wrong.
  /// A small scene that shows the fault, to put on the stage. None if no scene is to blame.
  std::optional<scene::Scene> scene;
  std::size_t step = 0;  ///< Where to look in that scene's run, as a count of steps done.
  int line = 0;          ///< The line of that step or of the error; 0 if it is not in this code.
  /// A wrong answer has these only if they were asked for.
  PartMark part;

  bool passed() const { return grade == Grade::Passed; }
  /// From 0 to 1, which is only for a pass.
  double score() const { return passed() ? 1 : part.score; }
};

enum class Wanted { Verdict, PartMarks };

/// Marks answers to one repair or write task, in slices, on the same seeded scenes every time. It
/// keeps those scenes, so marking a second answer is quicker than marking the first.
class Marker {
 public:
  /// The page must have such a task. Imports give the lessons' own rules, whatever has been edited.
  Marker(const lesson::Course& course, lesson::LessonPointer lesson, std::size_t page_index);
  /// For the task of the setup's page; with no page, for writing the setup's rule.
  explicit Marker(lesson::Setup setup);
  Marker(Marker&&) noexcept;
  Marker& operator=(Marker&&) noexcept;
  ~Marker();

  /// Begins on an answer, dropping any that was under way.
  void start(script::Source code, Wanted wanted = Wanted::Verdict);
  /// Throws `Error` only for a fault in the lesson.
  bool advance(Work& budget);
  /// From 0 to 1.
  double progress() const;
  /// Once `advance` has given true.
  const Mark& mark() const { return mark_; }

  /// All in one go.
  const Mark& mark_now(script::Source code, Wanted wanted = Wanted::Verdict);

 private:
  class Marking;
  std::unique_ptr<Marking> marking_;  ///< It stays put, as the job refers to it.
  std::optional<Job<Mark>> job_;
  Mark mark_;
};

/// The task of the setup's page, or else that of writing the setup's rule.
lesson::Task task_to_mark(const lesson::Setup& setup);

/// The page whose task is marked: that with this id, or if the id is empty, the task of writing the
/// lesson's function. Throws `Error` if there is none, or it is not a repair or write task.
std::size_t page_to_mark(const lesson::Lesson& lesson, std::string_view task_id);

}  // namespace hitbox::tasks
