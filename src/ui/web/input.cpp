#include "ui/web/input.hpp"

#include <algorithm>
#include <cfloat>

#include "ui/widgets/keyboard.hpp"

namespace hitbox::ui {

PageInput::PageInput(Shell& shell, bool is_apple) : shell_(shell) {
  io_.ConfigMacOSXBehaviors = is_apple;
}

void PageInput::point_at(ImGuiMouseSource source, ImVec2 at) {
  io_.AddMouseSourceEvent(source);
  io_.AddMousePosEvent(at.x, at.y);
}

void PageInput::move_mouse(float x, float y) { point_at(ImGuiMouseSource_Mouse, {x, y}); }

void PageInput::leave() { io_.AddMousePosEvent(-FLT_MAX, -FLT_MAX); }

void PageInput::press_button(int button, bool down) { io_.AddMouseButtonEvent(button, down); }

void PageInput::turn_wheel(float across, float down) { io_.AddMouseWheelEvent(-across, -down); }

void PageInput::move_finger(int id, double x, double y) {
  const Vec2 at{x, y};
  const auto finger = std::ranges::find(fingers_, id, &Finger::id);
  if (finger == fingers_.end()) {
    fingers_.push_back({id, at});
    tell_fingers();
    if (fingers_.size() > 1) return release_pointer();
    point_at(ImGuiMouseSource_TouchScreen, to_imgui(at));
    press_button(ImGuiMouseButton_Left, is_pointing_ = true);
    return;
  }
  const Vec2 from = std::exchange(finger->at, at);
  tell_fingers();
  if (is_pointing_) point_at(ImGuiMouseSource_TouchScreen, to_imgui(at));
  if (fingers_.size() != 2) return;
  const Vec2 other = fingers_[finger == fingers_.begin() ? 1 : 0].at;
  shell_.pinch((at + other) / 2, (at - from) / 2,
               std::max(length(at - other), 1.0) / std::max(length(from - other), 1.0));
}

void PageInput::lift_finger(int id, bool cancelled) {
  std::erase_if(fingers_, [&](const Finger& finger) { return finger.id == id; });
  tell_fingers();
  if (cancelled) leave();
  release_pointer();
}

void PageInput::release_pointer() {
  if (!std::exchange(is_pointing_, false)) return;
  press_button(ImGuiMouseButton_Left, false);
  leave();
}

void PageInput::tell_fingers() {
  std::vector<Vec2> places(fingers_.size());
  std::ranges::transform(fingers_, places.begin(), &Finger::at);
  shell_.set_fingers(std::move(places));
}

void PageInput::hold_modifiers(bool control, bool shift, bool alt, bool meta) {
  io_.AddKeyEvent(ImGuiMod_Ctrl, control);
  io_.AddKeyEvent(ImGuiMod_Shift, shift);
  io_.AddKeyEvent(ImGuiMod_Alt, alt);
  io_.AddKeyEvent(ImGuiMod_Super, meta);
}

void PageInput::press_key(const std::string& name, bool down) {
  if (const ImGuiKey key = key_named(name); key != ImGuiKey_None) io_.AddKeyEvent(key, down);
}

void PageInput::type(const std::string& text) { io_.AddInputCharactersUTF8(text.c_str()); }

void PageInput::set_focus(bool focused) { io_.AddFocusEvent(focused); }

bool PageInput::is_shortcut(const std::string& name, bool control, bool shift) const {
  const ImGuiKeyChord chord =
      key_named(name) | (control ? ImGuiMod_Ctrl : 0) | (shift ? ImGuiMod_Shift : 0);
  return std::ranges::any_of(app::all_commands(), [&](const app::Command* each) {
    return std::ranges::contains(chords_of(*each), chord) && each->scope(shell_.controller().app());
  });
}

}  // namespace hitbox::ui
