#pragma once

#include "ui/editor/editor.hpp"
#include "ui/panels/listing_view.hpp"

namespace hitbox::ui {

/// The code of a learner's own game: in the editor, or listed while a frame is stepped through.
class OwnCode {
 public:
  /// With a device's `keyboard` up, it leaves out all that it can.
  void draw(Context& context, Rect area, bool keyboard);
  bool is_typing() const { return editor_.has_focus(); }

 private:
  void draw_header(Context& context, Rect area, bool keyboard);
  void draw_editor(Context& context, const Rect& area);

  Editor editor_;
  ListingView listing_{"Code"};
  std::size_t opening_ = 0;  ///< Of the game that the editor has.
};

/// The last of what the game has printed by the frame on show.
std::string_view latest_printed(const app::OwnPlay& play);

/// Where a whole game has been put in a lesson's editor, offers to open it, at the top of `area`.
void draw_game_offer(Context& context, Rect& area);

}  // namespace hitbox::ui
