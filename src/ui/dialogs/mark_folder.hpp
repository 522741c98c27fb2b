#pragma once

#include <cstddef>
#include <filesystem>
#include <future>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "tasks/class_marks.hpp"
#include "ui/files/chooser.hpp"
#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// Marks a class's files against one of the lesson's tasks. The marks stay when it is closed, so
/// that a teacher can look at one answer on the stage and come back.
class MarkFolderDialog {
 public:
  ~MarkFolderDialog() { stop_reading_.request_stop(); }

  void draw(Context& context);
  /// Begins on a folder, a zip or one file.
  void start(const std::filesystem::path& path);

 private:
  void draw_choices();
  void choose(app::FileRequest request);
  void forget();
  void work(const App& app);
  void draw_marks(Context& context);
  void draw_mark(Context& context, const tasks::FileMark& answer) const;
  void save_marks();

  lesson::LessonPointer lesson_;
  std::size_t page_ = 0;
  std::filesystem::path path_;
  std::stop_source stop_reading_;
  std::future<std::vector<tasks::HandIn>> reading_;
  std::optional<tasks::ClassMarker> marker_;
  std::vector<float> row_heights_;  ///< As last drawn, so that rows out of sight cost nothing.
  std::string status_;
  FileChooser chooser_;
};

}  // namespace hitbox::ui
