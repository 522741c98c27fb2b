#pragma once

#include "ui/panels/binding_strip.hpp"
#include "ui/panels/editor_view.hpp"
#include "ui/panels/listing_view.hpp"

namespace hitbox::ui {

/// The code in the chosen language or in the editor, over the variables and the inspector.
class CodePanel {
 public:
  struct Parts {
    bool header = true;
    bool numbers = true;    ///< The variables and the inspector.
    bool task = false;      ///< The rule picker and a code task's buttons, which are out of sight.
    bool keyboard = false;  ///< A device's keyboard is up, so Done puts that away.
  };

  void draw(Context& context, const Rect& area, Parts parts);
  bool is_typing() const { return editor_.is_typing(); }

 private:
  void draw_header(Context& context, const Rect& area, Parts parts);

  ListingView listing_{"Code"};
  BindingStrip binding_;
  EditorView editor_;
};

}  // namespace hitbox::ui
