#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>

#include "lesson/tasks/class_marks.hpp"
#include "ui/files/chooser.hpp"
#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// Marks a class's files against one of the lesson's tasks. The marks stay when it is closed, so
/// that a teacher can look at one answer on the stage and come back.
class MarkFolderDialog {
 public:
  void draw(Context& context);
  void start(const App& app, const std::filesystem::path& folder);

 private:
  void draw_choices(const App& app);
  void work();
  void draw_marks(Context& context) const;
  void draw_mark(Context& context, const lesson::FileMark& answer) const;
  void save_marks();

  lesson::LessonPointer lesson_;
  std::size_t page_ = 0;
  std::filesystem::path folder_;
  std::optional<lesson::ClassMarker> marker_;
  std::string status_;
  FileChooser chooser_;
};

}  // namespace hitbox::ui
