#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "judge/run.hpp"
#include "lesson/new_lesson.hpp"
#include "support/paths.hpp"

namespace hitbox::lesson {

/// The lesson that `hitbox new` writes, in a folder where a test can spoil it.
class DraftLesson {
 public:
  DraftLesson() { write_new_lesson(*test::disk(), path()); }

  std::filesystem::path path() const { return folder_.path() / "darts"; }
  LessonPointer open() const { return Course(test::disk()).open(path().string()); }
  Setup page(std::size_t index) const { return Setup::of_page({}, open(), index); }

  /// Replaces the first `old` in one of its files, and gives the line that it was on.
  int replace(std::string_view file, std::string_view old, std::string_view with) const {
    std::string text = test::read_file(path() / file);
    const std::size_t at = text.find(old);
    test::write_file(path() / file, text.replace(at, old.size(), with));
    return 1 + static_cast<int>(std::count(text.begin(), text.begin() + at, '\n'));
  }

 private:
  test::TemporaryFolder folder_;
};

}  // namespace hitbox::lesson
