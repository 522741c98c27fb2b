#pragma once

#include "ui/games/findings_panel.hpp"
#include "ui/games/game_desk.hpp"
#include "ui/games/own_code.hpp"
#include "ui/panels/code_panel.hpp"
#include "ui/panels/lesson_panel.hpp"
#include "ui/panels/stages.hpp"
#include "ui/panels/tab_bar.hpp"

namespace hitbox::ui {

/// Puts a page's panels where its `Layout` wants them.
class Desk {
 public:
  Desk(Stages& stages, GameDesk& game_desk) : stages_(stages), game_desk_(game_desk) {}

  /// The whole page, with its menus.
  void draw(Context& context, Rect area);
  /// Just the stage, the code and the stepper: in another page's frame, or to present on a screen
  /// too small for a slide.
  void draw_bare(Context& context, Rect area);

 private:
  void draw_columns(Context& context, Rect area);
  void draw_tall(Context& context, Rect area);
  void draw_tabbed(Context& context, Rect area);
  void draw_beside_keyboard(Context& context, Rect area);
  void draw_tab(Context& context, Rect area);

  void draw_lesson(Context& context, const Rect& area);
  /// The stage, the two that are compared, or the game.
  void draw_picture(Context& context, const Rect& area, bool with_buttons);
  void draw_code(Context& context, Rect area, CodePanel::Parts parts);
  /// The stepper, or the game's bar, from the bottom of `area`.
  void draw_controls(Context& context, Rect& area);

  Stages& stages_;
  GameDesk& game_desk_;
  LessonPanel lesson_panel_;
  CodePanel code_panel_;
  FindingsPanel findings_;
  OwnCode own_code_;
  TabGuide guide_;
  bool had_tabs_ = true;
  bool keyboard_is_up_ = false;  ///< A device's own, as far as can be told.
};

}  // namespace hitbox::ui
