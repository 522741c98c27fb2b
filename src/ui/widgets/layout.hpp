#pragma once

#include "base/plane.hpp"

namespace hitbox::ui {

/// How the screen is shared out. It follows from the room that there is, never from the kind of
/// device, so zooming in on a laptop ends in what a phone shows.
struct Layout {
  enum class Form {
    Columns,    ///< The lesson, the stage and the code, side by side.
    Tall,       ///< The stage, over the lesson and the code.
    TabsBelow,  ///< The stage, over tabs for the rest.
    TabsBeside,
  };

  double scale = 1;  ///< Pixels to one of the design, in which body text is 15 high.
  Vec2 room;         ///< The screen's size in the design's pixels.
  Form form = Form::Columns;
  bool touch = false;  ///< Whether controls are made for fingers.

  bool has_tabs() const { return form == Form::TabsBelow || form == Form::TabsBeside; }
  /// Whether two panes are too many for its width.
  bool is_narrow() const { return room.x < 660; }

  friend bool operator==(const Layout&, const Layout&) = default;
};

/// The design grows with a large window, the monitor's scale and the user's zoom. A small window
/// changes the form instead of shrinking it.
Layout layout_for(Vec2 window_size, double monitor_scale, double zoom, bool touch);

}  // namespace hitbox::ui
