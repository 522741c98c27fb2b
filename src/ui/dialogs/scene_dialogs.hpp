#pragma once

#include <optional>
#include <string>

#include "ui/panels/context.hpp"

namespace hitbox::ui {

void draw_save_question(Context& context);
void draw_titles_dialog(Context& context);

/// All about the selected body that the inspector has no room for. Nothing changes until OK.
class BodyDialog {
 public:
  void draw(Context& context);

 private:
  void draw_form();
  void apply(Context& context);

  std::optional<scene::Body> body_;
  Vec2 grid_;  ///< A sprite's columns and rows.
  std::string fault_;
};

}  // namespace hitbox::ui
