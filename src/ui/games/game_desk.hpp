#pragma once

#include "ui/games/field_view.hpp"
#include "ui/panels/code_panel.hpp"
#include "ui/panels/listing_view.hpp"

namespace hitbox::ui {

/// What a page shows in place of its stage and stepper while `shows_game`.
class GameDesk {
 public:
  /// See `FieldView::read_input`. Call it in every frame.
  void read_input(Context& context, bool keys_are_free) {
    field_.read_input(context, keys_are_free);
  }

  /// The game beside its rule's code, over the game's bar.
  void draw(Context& context, Rect area, CodePanel& code_panel);
  /// The same as a slide, for a class.
  void present(Context& context, Rect area);

 private:
  void draw_bar(Context& context, Rect& area);
  void draw_call(Context& context, const Rect& area, const diagram::Style& style);

  FieldView field_;
  ListingView listing_{"Code of the call", false};
};

}  // namespace hitbox::ui
