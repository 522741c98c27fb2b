#pragma once

#include <string>
#include <vector>

#include "ui/shell.hpp"

namespace hitbox::ui {

/// Gives ImGui a page's mouse, fingers and keys. Places are in CSS pixels, and keys have ImGui's
/// names. web/types.d.ts describes each call as the page's script sees it.
class PageInput {
 public:
  PageInput(Shell& shell, bool is_apple);

  void move_mouse(float x, float y);
  void leave();
  void press_button(int button, bool down);
  void turn_wheel(float across, float down);
  void move_finger(int id, double x, double y);
  /// A finger that the browser has taken for a gesture of its own presses nothing.
  void lift_finger(int id, bool cancelled);
  void pinch(double x, double y, double factor) { shell_.pinch({x, y}, {}, factor); }

  void hold_modifiers(bool control, bool shift, bool alt, bool meta);
  void press_key(const std::string& name, bool down);
  void type(const std::string& text);
  void set_focus(bool focused);
  /// Whether some command has this key, with Ctrl (or a Mac's Cmd) and Shift as given.
  bool is_shortcut(const std::string& name, bool control, bool shift) const;

 private:
  struct Finger {
    int id = 0;
    Vec2 at;
  };

  void point_at(ImGuiMouseSource source, ImVec2 at);
  void release_pointer();
  void tell_fingers();

  Shell& shell_;
  ImGuiIO& io_ = ImGui::GetIO();
  std::vector<Finger> fingers_;  ///< The oldest first.
  bool is_pointing_ = false;     ///< Whether a lone finger holds ImGui's mouse button.
};

}  // namespace hitbox::ui
