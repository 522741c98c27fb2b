#pragma once

#include "ui/panels/editor_view.hpp"
#include "ui/panels/listing_view.hpp"

namespace hitbox::ui {

/// The code in the chosen language or in the editor, over the variables and the inspector.
class CodePanel {
 public:
  void draw(Context& context, const Rect& area);

 private:
  ListingView listing_{"Code"};
  EditorView editor_;
};

}  // namespace hitbox::ui
