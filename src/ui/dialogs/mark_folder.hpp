#pragma once

#include <vector>

#include "ui/files/chooser.hpp"
#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// Marks a class's files against one of the lesson's tasks. The marks stay when it is closed, so
/// that a teacher can look at one answer on the stage and come back.
class MarkFolderDialog {
 public:
  explicit MarkFolderDialog(App& app) : marking_(app.class_marking), chooser_(app.platform) {}

  void draw(Context& context);

 private:
  void draw_choices(const lesson::Lesson& lesson);
  void choose(app::FileRequest request);
  void draw_marks(Context& context);
  void draw_mark(Context& context, const tasks::FileMark& answer) const;
  void save_marks(const App& app);

  app::ClassMarking& marking_;
  std::vector<float> row_heights_;  ///< As last drawn, so that rows out of sight cost nothing.
  FileChooser chooser_;
};

}  // namespace hitbox::ui
