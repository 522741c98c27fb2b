#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tasks/handins/handin.hpp"
#include "tasks/handins/notebook_answer.hpp"
#include "tasks/marking/marker.hpp"

namespace hitbox::tasks {

/// One row of a class's marks.
struct FileMark {
  std::string file;
  std::string student;
  script::Source
      code;  ///< What was marked, which `mark.line` counts in. Empty if it was unreadable.
  Mark mark;
  CellLine place;  ///< That line as the student sees it. The cell is 0 outside a notebook.
};

/// What to mark a class on: the task with this id, or else that of writing the function which most
/// of them define. One task serves for all, so that nobody passes by answering another.
lesson::Setup setup_to_mark(const lesson::Course& course, const lesson::LessonPointer& lesson,
                            std::string_view task_id, std::span<const HandIn> hand_ins);

/// Marks a class's hand-ins one after another, in slices. None can stop the rest.
class ClassMarker {
 public:
  /// The setup is as for a `Marker`.
  ClassMarker(const lesson::Setup& setup, std::vector<HandIn> hand_ins);

  /// As `Marker::advance`.
  bool advance(Work budget);
  const lesson::Task& task() const { return task_; }
  std::size_t file_count() const { return hand_ins_.size(); }
  /// Those that are ready, in order.
  const std::vector<FileMark>& marks() const { return marks_; }

 private:
  void start(const HandIn& hand_in);
  void finish(const HandIn& hand_in, Mark mark);

  Marker marker_;
  lesson::Task task_;
  std::vector<HandIn> hand_ins_;
  std::vector<FileMark> marks_;
  std::optional<NotebookAnswer> answer_;  ///< The one under way. Only a notebook's has `lines`.
};

/// "Line 6: ", "Cell 2, line 6: " or nothing, to go before the mark's sentence.
std::string place_prefix(const FileMark& row);

/// The scene of a mark on one line, such as "a: x=0 y=0 w=4 h=4; b: x=4 y=0 w=4 h=4".
std::string scene_summary(const scene::Scene& scene);

/// A row for each file, in which a spreadsheet takes no cell for a formula: RFC 4180, in UTF-8.
std::string marks_csv(std::span<const FileMark> marks);

/// The same rows as bytes that Excel opens in columns, with accents, in every country. It splits a
/// UTF-8 file at the computer's own list separator, and a first line of `sep=,` makes it ignore the
/// byte-order mark. But it splits UTF-16 with a byte-order mark at tabs.
std::string marks_for_spreadsheet(std::span<const FileMark> marks);

}  // namespace hitbox::tasks
