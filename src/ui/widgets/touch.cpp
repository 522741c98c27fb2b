#include "ui/widgets/touch.hpp"

#include <algorithm>
#include <cmath>

#include <imgui_internal.h>

#include "ui/widgets/controls.hpp"

namespace hitbox::ui {
namespace {

constexpr double tap_slop = 7;
constexpr double long_press_seconds = 0.6;
/// The time in which a glide slows to about a third, and the speed at which it stops.
constexpr double glide_seconds = 0.3;
constexpr double least_glide_speed = 60;

ImGuiID taken_press_id() { return ImHashStr("Taken press"); }

bool can_scroll(const ImGuiWindow& window, double down_by) {
  if ((window.Flags & ImGuiWindowFlags_NoScrollWithMouse) != 0) return false;
  return down_by > 0 ? window.Scroll.y > 0 : window.Scroll.y < window.ScrollMax.y;
}

}  // namespace

void Touch::set_fingers(std::vector<Vec2> fingers) {
  if (fingers.size() < 2) {
    pair_landed_at_.reset();
  } else if (!pair_landed_at_) {
    pair_landed_at_ = {down_ ? landed_at_ : fingers[0], fingers[1]};
  }
  fingers_ = std::move(fingers);
}

void Touch::add_pinch(const Pinch& pinch) {
  const Pinch before = next_pinch_.value_or(Pinch{});
  next_pinch_ = {pinch.center, before.moved + pinch.moved, before.factor * pinch.factor};
}

void Touch::begin_frame() {
  pinch_ = std::exchange(next_pinch_, {});
  tapped_ = long_pressed_ = false;
  swiped_ = 0;
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) land();
  if (!down_) {
    if (ImGui::GetActiveID() == taken_press_id()) ImGui::ClearActiveID();
    glide();
  } else {
    if (fingers_.size() > 1 || pinch_) taken_ = true;
    follow();
    if (taken_) take_press();
  }
  if (swiped_ != 0 && !swipe_is_claimed_) scroll_window();
}

void Touch::land() {
  const ImGuiWindow* window = ImGui::GetCurrentContext()->HoveredWindow;
  may_swipe_ = window != nullptr &&
               (window->Flags & (ImGuiWindowFlags_ChildWindow | ImGuiWindowFlags_Popup)) != 0;
  window_ = window != nullptr ? window->ID : 0;
  down_ = is_in_use();
  landed_at_ = pointer();
  landed_time_ = ImGui::GetTime();
  // A finger that stops a quick glide means no more than that.
  taken_ = down_ && std::abs(speed_) > px(5 * least_glide_speed);
  strayed_ = was_long_ = swiping_ = swipe_is_claimed_ = false;
  speed_ = farthest_ = 0;
  asked_at_.reset();
}

void Touch::follow() {
  const ImGuiIO& io = ImGui::GetIO();
  const Vec2 way = ImGui::IsMousePosValid() ? pointer() - landed_at_ : Vec2{};
  farthest_ = std::max(farthest_, length(way));
  if (!strayed_ && length(way) > px(tap_slop)) {
    strayed_ = true;
    swiping_ = !(taken_ && was_long_) && may_swipe_ && std::abs(way.y) > std::abs(way.x);
    taken_ = taken_ || swiping_;
    if (swiping_) swiped_ = way.y;
  } else if (swiping_) {
    swiped_ = io.MouseDelta.y;
    // An average over the last tenth of a second, so that a finger that stops leaves no glide.
    speed_ += (swiped_ / io.DeltaTime - speed_) * std::min(1.0, io.DeltaTime / 0.1);
  }
  const bool still = !strayed_ && !taken_;
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    down_ = false;
    tapped_ = still && !was_long_;
    if (still && ImGui::GetActiveID() == 0) asked_at_ = landed_at_;
    surface().wake_in(0);
  } else if (still && !was_long_) {
    const double wait = landed_time_ + long_press_seconds - ImGui::GetTime();
    was_long_ = long_pressed_ = wait <= 0;
    if (long_pressed_) asked_at_ = landed_at_;
    surface().wake_in(std::max(wait, 0.0));
  }
}

void Touch::glide() {
  const double seconds = ImGui::GetIO().DeltaTime;
  speed_ *= std::exp(-seconds / glide_seconds);
  if (std::abs(speed_) < px(least_glide_speed)) speed_ = 0;
  if (speed_ == 0) return;
  swiped_ = std::round(speed_ * seconds);
  surface().wake_in(0);
}

void Touch::scroll_window() const {
  ImGuiWindow* window = ImGui::FindWindowByID(window_);
  while (window != nullptr && !can_scroll(*window, swiped_)) {
    window = (window->Flags & ImGuiWindowFlags_ChildWindow) != 0 ? window->ParentWindow : nullptr;
  }
  if (window != nullptr) ImGui::SetScrollY(window, window->Scroll.y - static_cast<float>(swiped_));
}

/// While something is active, ImGui lets nothing else be hovered or pressed.
void Touch::take_press() {
  taken_ = true;
  if (ImGui::GetActiveID() != taken_press_id()) ImGui::SetActiveID(taken_press_id(), nullptr);
  ImGui::KeepAliveID(taken_press_id());
}

bool Touch::landed_in_current_window() const { return ImGui::GetCurrentWindow()->ID == window_; }

double Touch::swipe_in(const Rect& area) {
  if (!area.contains(landed_at_) || !landed_in_current_window()) return 0;
  swipe_is_claimed_ = true;
  return swiped_;
}

bool Touch::holds(const Rect& area) const {
  const auto is_inside = [&](Vec2 point) { return area.contains(point); };
  return std::ranges::any_of(fingers_, is_inside) ||
         (ImGui::IsMouseDown(ImGuiMouseButton_Left) && is_inside(pointer()));
}

bool Touch::is_pinching(const Rect& area) const {
  if (!pair_landed_at_) return pinch_ && fingers_.empty() && area.contains(pinch_->center);
  return area.contains(pair_landed_at_->first) && area.contains(pair_landed_at_->second);
}

}  // namespace hitbox::ui
