#pragma once

#include <vector>

#include "ui/files/chooser.hpp"
#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// Marks a class's files, and shows what to teach next. The marks stay when it is closed, so
/// that a teacher can look at one answer on the stage and come back.
class MarkFolderDialog {
 public:
  void draw(Context& context, FileChooser& chooser);

 private:
  void draw_marks(Context& context, ImVec2 size);

  std::size_t tab_ = 0;
  std::vector<float> row_heights_;  ///< As last drawn, so that rows out of sight cost nothing.
};

}  // namespace hitbox::ui
