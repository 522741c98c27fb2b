#pragma once

#include <string>

#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// The page's task: its prompt, a place to answer, hints, and how the answer fared.
class TaskCard {
 public:
  /// The page must have a task.
  void draw(Context& context);

 private:
  void draw_prediction(Context& context);

  std::string guess_;
  std::size_t visit_ = 0;
  double height_ = 0;
  int shown_in_frame_ = 0;
};

}  // namespace hitbox::ui
