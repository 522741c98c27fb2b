#pragma once

#include <string>

#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// Such as "Predict".
std::string_view task_kind_title(lesson::TaskKind kind);

/// The page's task: its prompt, a place to answer, hints, and how the answer fared.
class TaskCard {
 public:
  /// The page must have a task.
  void draw(Context& context);
  /// Where what must be seen to do the task ends on the screen: its prompt, and its answers.
  double asking_bottom() const { return asking_bottom_; }

 private:
  void draw_prediction(Context& context);

  std::string guess_;
  std::size_t visit_ = 0;
  double height_ = 0;
  double asking_bottom_ = 0;
  int shown_in_frame_ = 0;
};

}  // namespace hitbox::ui
