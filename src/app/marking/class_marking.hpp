#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "platform/platform.hpp"
#include "tasks/class_marks.hpp"

namespace hitbox::app {

/// The pages whose tasks are marked against a rule.
std::vector<std::size_t> pages_to_mark(const lesson::Lesson& lesson);

/// Reads a class's files and marks them against one of a lesson's tasks, in the background.
class ClassMarking {
 public:
  explicit ClassMarking(platform::Platform platform) : platform_(std::move(platform)) {}

  /// Turns to this setup's lesson, and forgets the marks if they were for another.
  void follow(const lesson::Setup& setup);
  std::size_t page() const { return page_; }
  void choose_page(std::size_t page);
  /// Begins on a folder, a zip or one file, and cancels what was being marked.
  void start(const platform::Path& path);
  const platform::Path& path() const { return path_; }

  /// Takes in the marks that have been made since the last time.
  void update();
  bool is_working() const { return job_ != nullptr; }
  bool is_complete() const { return !is_working() && !marks_.empty(); }
  const std::vector<tasks::FileMark>& marks() const { return marks_; }
  /// A sentence about how it is going. Empty until it is started.
  const std::string& status() const { return status_; }
  /// Throws `Error`.
  void save_spreadsheet(const platform::Path& path);

 private:
  class Handover;

  void forget();
  std::string summary() const;

  platform::Platform platform_;
  lesson::Course course_;
  lesson::LessonPointer lesson_;
  std::size_t page_ = 0;
  platform::Path path_;
  std::vector<tasks::FileMark> marks_;
  std::string status_;
  std::shared_ptr<Handover> handover_;
  std::unique_ptr<platform::Background<Done>> job_;
};

}  // namespace hitbox::app
