#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/marking/class_results.hpp"
#include "platform/platform.hpp"

namespace hitbox::app {

/// The pages whose tasks are marked against a rule.
std::vector<std::size_t> pages_to_mark(const lesson::Lesson& lesson);

/// Reads a class's files and marks them, in the background.
class ClassMarking {
 public:
  explicit ClassMarking(platform::Platform platform) : platform_(std::move(platform)) {}

  /// Turns to this setup's lesson, and forgets the marks if they were for another.
  void follow(const lesson::Setup& setup);
  /// The one that is followed, or another that the hand-ins have turned out to be for.
  const lesson::Lesson& lesson() const { return *results_.task.lesson; }
  /// That of the task which plain code answers, if the followed lesson has one.
  std::optional<std::size_t> page() const { return page_; }
  void choose_page(std::size_t page);
  /// Begins on a folder, a zip or one file, and cancels what was being marked. Hand-ins may be for
  /// any built-in lesson, or one of these.
  void start(const platform::Path& path, std::vector<lesson::LessonPointer> own_lessons = {});
  const platform::Path& path() const { return path_; }

  /// Takes in the marks that have been made since the last time.
  void update();
  bool is_working() const { return job_ != nullptr; }
  bool is_complete() const { return !is_working() && !marks().empty(); }
  const std::vector<tasks::FileMark>& marks() const { return results_.marks; }
  /// It has topics only once it is complete.
  const ClassResults& results() const { return results_; }
  /// A sentence about how it is going. Empty until it is started.
  const std::string& status() const { return status_; }
  /// Throws `Error`.
  void save_spreadsheet(const platform::Path& path);

 private:
  class Handover;

  void forget();

  platform::Platform platform_;
  lesson::LessonPointer followed_;
  std::optional<std::size_t> page_;
  platform::Path path_;
  std::vector<lesson::LessonPointer> own_lessons_;
  ClassResults results_;
  std::string status_;
  std::shared_ptr<Handover> handover_;
  std::unique_ptr<platform::Background<std::vector<tasks::Topic>>> job_;
};

}  // namespace hitbox::app
