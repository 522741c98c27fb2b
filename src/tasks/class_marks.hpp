#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tasks/handins/handin.hpp"
#include "tasks/homework/answer_marker.hpp"

namespace hitbox::tasks {

/// One row of a class's marks.
struct FileMark {
  std::string file;
  std::string student;
  Mark mark;  ///< That of plain code, or what all the tasks of a hand-in come to.
  /// One for plain code; for a hand-in, each that was set; none if it could not be marked.
  std::vector<TaskMark> tasks;
  bool is_homework = false;
  std::string note;  ///< What the teacher should look into. The mark's sentence has it too.

  bool counts() const { return !tasks.empty() && mark.grade != Grade::Doubled; }
  /// One for each task that is right.
  double points() const;
  CellLine place() const { return is_homework || tasks.empty() ? CellLine{} : tasks.front().place; }
};

/// What a class is marked on.
struct ClassTask {
  lesson::Course course;
  lesson::LessonPointer lesson;
  std::optional<lesson::Setup> for_code;  ///< As for a `Marker`. A hand-in names its own tasks.

  /// Plain code answers the task with this id, or else that of writing the function which most of
  /// it defines. One task serves for all, so that nobody passes by answering another. Throws
  /// `Error` if there is no such task, and no hand-in either.
  static ClassTask of(const lesson::Course& course, const lesson::LessonPointer& lesson,
                      std::string_view task_id, std::span<const HandIn> hand_ins);
  /// What was run for this mark, but for the student's own code and scene.
  lesson::Setup setup_of(const TaskMark& answer) const;
};

/// Marks what a class handed in, one after another. None can stop the rest.
class ClassMarker {
 public:
  explicit ClassMarker(ClassTask task);

  /// Throws `Error` only for a fault in the lesson.
  Job<FileMark> marked(const HandIn& hand_in);

 private:
  Job<TaskMark> code_marked(const HandIn& hand_in);
  Job<FileMark> homework_marked(const HandIn& hand_in);

  ClassTask task_;
  std::optional<Marker> code_marker_;
  AnswerMarker answer_marker_;
};

/// The pages of all tasks that the hand-ins which count were set, in order.
std::vector<std::size_t> pages_set(std::span<const FileMark> marks);

/// "4.5 of 6".
std::string points_text(const FileMark& row);
/// What is wrong with an answer, in a few words: its slip if it has one.
std::string fault_text(const lesson::Lesson& lesson, const TaskMark& answer);
/// A slip's first sentence, and the rest.
std::pair<std::string, std::string> slip_sentences(const lesson::Rule& rule);
/// The row's sentence by itself. A reason for not marking is worded to follow a file's name.
std::string row_sentence(const FileMark& row);

/// "Line 6: ", "Cell 2, line 6: " or nothing, to go before a mark's sentence.
std::string place_prefix(CellLine place);

/// The scene of a mark on one line, such as "a: x=0 y=0 w=4 h=4; b: x=4 y=0 w=4 h=4".
std::string scene_summary(const scene::Scene& scene);

}  // namespace hitbox::tasks
