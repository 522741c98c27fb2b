#pragma once

#include "ui/games/field_view.hpp"
#include "ui/games/game_pad.hpp"
#include "ui/games/screen_view.hpp"
#include "ui/panels/easing.hpp"
#include "ui/panels/listing_view.hpp"

namespace hitbox::ui {

/// What a page shows in place of its stage and stepper while `shows_game`.
class GameDesk {
 public:
  /// See `FieldView::read_input`. Call it in every frame.
  void read_input(Context& context, bool keys_are_free);

  /// The game's screen, or the collision or frame that is being stepped through.
  void draw_picture(Context& context, Rect area, const diagram::Style& style, bool with_pad);
  void draw_call_code(Context& context, Rect area);
  /// From the bottom of `area`.
  void draw_bar(Context& context, Rect& area);
  /// All of those as a slide, for a class.
  void present(Context& context, Rect area);

 private:
  void draw_call(Context& context, const Rect& area, const diagram::Style& style);

  FieldView field_;
  ScreenView screen_;
  GamePad pad_;
  Easing easing_;
  ListingView listing_{"Code of the call", false};
};

}  // namespace hitbox::ui
