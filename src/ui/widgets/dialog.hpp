#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string_view>

#include "ui/widgets/controls.hpp"

namespace hitbox::ui {

/// A modal box in the middle of the window, shown in every frame that makes one:
///
///     if (const Dialog dialog("Export", {760, 520}); dialog) {
///       ...
///       if (dialog.dismissed()) open = false;
///     }
///
/// One made inside another's scope lies on top of it.
class Dialog {
 public:
  /// `size` is before the zoom, and shrinks to fit the window. A height of 0 fits the content.
  Dialog(std::string_view title, Vec2 size);
  Dialog(const Dialog&) = delete;
  Dialog& operator=(const Dialog&) = delete;
  ~Dialog();

  explicit operator bool() const { return visible_; }
  /// Whether the user pressed Esc or the cross.
  bool dismissed() const { return dismissed_; }

 private:
  bool visible_ = false;
  bool dismissed_ = false;
};

/// A dialog's last line: buttons at the right, the last being the main one. They wrap. Gives the
/// one pressed.
std::optional<std::size_t> dialog_buttons(std::initializer_list<Name> names,
                                          bool main_enabled = true);

/// The height to leave free for `dialog_buttons`.
double dialog_buttons_height();

/// What is left of a dialog, above a strip of this height. Where that is too low to use, it is
/// more, and the dialog scrolls.
Vec2 dialog_room(double below);

/// The sizes of two panes that share `room`, side by side. On a narrow screen they go one under the
/// other instead, with the heights given, which are before the zoom.
struct Panes {
  Panes(Vec2 room, double first_width, double first_height, double second_height);
  static void go_to_second();

  Vec2 first;
  Vec2 second;
};

/// Closes the ImGui popups of dialogs that this frame no longer made. Call it last in a frame.
void close_abandoned_dialogs();

}  // namespace hitbox::ui
