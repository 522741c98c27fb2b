#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>

#include "lesson/course.hpp"
#include "lesson/setup.hpp"
#include "store/work_store.hpp"

namespace hitbox::tasks {

struct Tally {
  int done = 0;
  int tasks = 0;
};

/// What tells a lesson's work from that of others, in the store.
std::string work_key(const lesson::Lesson& lesson);
/// The name in the store of the code for the setup's rule, or for its page's repair or write task.
std::string code_work(const lesson::Setup& setup);

/// A learner's finished tasks and their own code, as the store has them. Nothing here throws.
class Progress {
 public:
  explicit Progress(std::shared_ptr<store::WorkStore> store);

  /// Takes up what other copies of the program have stored. Call it only between pages.
  void catch_up();

  // These two are quick enough to ask in every frame.
  bool is_done(const lesson::Lesson& lesson, const lesson::Task& task) const;
  Tally tally(const lesson::Lesson& lesson) const;

  void set_done(const lesson::Lesson& lesson, const lesson::Task& task);

  /// The learner's own code for the setup, if it is not the original.
  std::optional<script::Source> code(const lesson::Setup& setup) const;
  /// Keeps a change to the setup's code, where none is the original. The result is the learner's
  /// own code only if that is what was changed, and not, say, a colleague's scene. Either way it is
  /// among the store's versions.
  void change_code(const lesson::Setup& setup, const std::optional<script::Source>& from,
                   const std::optional<script::Source>& to);

  /// Where the learner has written what importing `lesson` gives on the importer's page, if they
  /// have; the setup has that code, and no scene. It is their edit of the default rule. In a game,
  /// it is their answer to the task of writing that rule, if they passed that more lately.
  std::optional<lesson::Setup> imported_work(const lesson::Setup& importer,
                                             const lesson::LessonPointer& lesson) const;
  /// The importer's course, with all such code in place of the shipped rules.
  lesson::Course with_edits(const lesson::Setup& importer) const;

 private:
  void set_mark(const std::string& file, bool present);

  std::shared_ptr<store::WorkStore> store_;
  std::set<std::string> files_;  ///< Those that there are, or have been since the start.
};

}  // namespace hitbox::tasks
