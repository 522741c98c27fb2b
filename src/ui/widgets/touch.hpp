#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include <imgui.h>

#include "base/plane.hpp"

namespace hitbox::ui {

/// Tells a finger's gestures apart. ImGui takes the first finger for a mouse, which is right for a
/// tap and a drag. A swipe, a long press and a second finger take that press away from the control
/// that it began on.
class Touch {
 public:
  /// What two fingers have done since the last frame.
  struct Pinch {
    Vec2 center;
    Vec2 moved;
    double factor = 1;
  };

  /// All the fingers that are down.
  void set_fingers(std::vector<Vec2> fingers);
  void add_pinch(const Pinch& pinch);
  /// Call it once ImGui has read the frame's input.
  void begin_frame();

  /// Whether the pointer is a finger, or last was.
  static bool is_in_use() { return ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen; }
  /// Whether the finger has gone further than it does in a tap, since it landed.
  bool has_strayed() const { return strayed_; }
  /// How far above the finger to hold what it drags, so that it can be seen. That rises to `most`
  /// as the finger travels, so it never jumps. It is 0 for a mouse.
  double lift(double most) const { return std::min(farthest_, most); }
  /// Whether it has just lifted, with its press neither strayed nor taken.
  bool tapped() const { return tapped_; }
  /// True in the one frame in which it has stayed still for long enough.
  bool long_pressed() const { return long_pressed_; }
  /// Ends the press, so that lifting the finger does nothing.
  void take_press();
  /// Where an explanation is wanted, until the next touch: at a long press, or at a tap on
  /// something that cannot be pressed.
  std::optional<Vec2> asked_at() const { return asked_at_; }
  bool landed_in_current_window() const;

  /// How far a swipe that began in `area` moves its content down in this frame. It is for what
  /// scrolls by itself; ImGui's windows need nothing.
  double swipe_in(const Rect& area);

  /// Whether any finger, or the mouse with its button down, is in `area`.
  bool holds(const Rect& area) const;
  /// Whether there are two fingers, and both came down in `area`.
  bool is_pinching(const Rect& area) const;
  const std::optional<Pinch>& pinch() const { return pinch_; }

 private:
  void land();
  void follow();
  void glide();
  void scroll_window() const;

  std::vector<Vec2> fingers_;
  std::optional<std::pair<Vec2, Vec2>> pair_landed_at_;
  std::optional<Pinch> next_pinch_;
  std::optional<Pinch> pinch_;

  Vec2 landed_at_;
  double landed_time_ = 0;
  double farthest_ = 0;
  ImGuiID window_ = 0;      ///< The one that it landed in.
  bool may_swipe_ = false;  ///< That is a panel or a popup.
  bool down_ = false;
  bool strayed_ = false;
  bool taken_ = false;
  bool tapped_ = false;
  bool long_pressed_ = false;
  bool was_long_ = false;
  std::optional<Vec2> asked_at_;

  bool swiping_ = false;
  bool swipe_is_claimed_ = false;  ///< By `swipe_in`.
  double swiped_ = 0;
  double speed_ = 0;  ///< Of the swipe, in pixels a second. It runs on after the finger lifts.
};

}  // namespace hitbox::ui
