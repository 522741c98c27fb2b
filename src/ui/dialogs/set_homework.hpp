#pragma once

#include "ui/dialogs/site_question.hpp"
#include "ui/files/chooser.hpp"
#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// Picks some of the lesson's tasks, and gives them as a file, a link or a SCORM package.
class SetHomeworkDialog {
 public:
  void draw(Context& context, FileChooser& chooser);

 private:
  bool asks_for_site_ = false;
  SiteQuestion site_question_;
};

}  // namespace hitbox::ui
