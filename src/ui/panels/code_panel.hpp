#pragma once

#include "ui/panels/listing_view.hpp"

namespace hitbox::ui {

/// The code in the chosen language or in the editor, over the variables and the inspector.
class CodePanel {
 public:
  void draw(Context& context, const Rect& area);

 private:
  void draw_editor(Context& context, const Rect& area);

  ListingView listing_{"Code"};
};

}  // namespace hitbox::ui
