#pragma once

#include "ui/files/chooser.hpp"
#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// The dialog that arranges the deck that the user is collecting.
class DeckDialog {
 public:
  void draw(Context& context, FileChooser& chooser);

 private:
  void draw_details(Context& context, Vec2 size);

  bool is_typing_ = false;  ///< So that a spell of typing is one change.
};

}  // namespace hitbox::ui
