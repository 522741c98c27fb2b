#pragma once

#include <cstddef>
#include <string>

#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// Homework's own contents. It asks for a name, and then shows what is left and the way to hand in.
class HomeworkPage {
 public:
  void draw(Context& context, const Rect& area);

 private:
  void draw_name_question(Context& context);

  std::string name_;
};

/// A task as a row of a list, with how it stands.
Choice task_choice(const app::Homework& work, std::size_t page);

}  // namespace hitbox::ui
