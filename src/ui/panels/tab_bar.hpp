#pragma once

#include <cstddef>
#include <string>

#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// Lesson, Code and Numbers, and the stage's own buttons, for which a small stage has no room.
void draw_tab_bar(Context& context, const Rect& area);

/// Chooses the tab on which something has happened, so that nobody has to go looking for it.
class TabGuide {
 public:
  void lead(Context& context);
  /// Keeps track of the panel in use while all are showing, since a keyboard that comes up may
  /// leave room for only that one.
  static void note_press(Context& context, const Rect& area, Tab tab);

 private:
  struct Seen {
    std::size_t visit = 0;
    std::string verdict;  ///< Of the task.
    std::size_t hints = 0;
    bool marking = false;
    bool editing = false;
    bool playing = false;
    bool inspecting = false;
    bool variables = false;
  } seen_;
};

}  // namespace hitbox::ui
