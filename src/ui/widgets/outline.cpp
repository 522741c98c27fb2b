#include "ui/widgets/outline.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include <imgui_internal.h>

#include "ui/widgets/surface.hpp"

namespace hitbox::ui {
namespace {

/// One to take a request, one to draw what it did, and one for a new popup to find its size.
constexpr int frames_to_answer = 3;

Rect rect_of(const ImRect& rect) {
  return {rect.Min.x, rect.Min.y, std::max(0.0F, rect.GetWidth()),
          std::max(0.0F, rect.GetHeight())};
}

Role role_of(const ImGuiWindow& window) {
  if ((window.Flags & ImGuiWindowFlags_Tooltip) != 0) return Role::Decoration;
  if ((window.Flags & ImGuiWindowFlags_Modal) != 0) return Role::Dialog;
  return (window.Flags & ImGuiWindowFlags_Popup) != 0 ? Role::Popup : Role::Window;
}

/// With room for a neighbour on each side, since a long list draws only the rows in sight.
void scroll_into_sight(ImGuiWindow& window, const Rect& area) {
  const double room = std::min<double>(area.h, px(48));
  const ImRect wanted(to_imgui(area.corner() - Vec2{0, room}),
                      to_imgui(area.far_corner() + Vec2{0, room}));
  ImGui::ScrollToRect(
      window.SkipItems && window.ParentWindow != nullptr ? window.ParentWindow : &window, wanted,
      ImGuiScrollFlags_KeepVisibleEdgeY);
}

}  // namespace

void Outline::begin_frame() {
  all_.clear();
  windows_.clear();
  last_ = last_control_ = 0;
  entered_ = false;
  offered_.reset();
  while (!waiting_.empty() && !offered_) {
    Request request = std::move(waiting_.front());
    waiting_.pop_front();
    frames_owed_ = frames_to_answer;
    if (request.action) {
      request.action();
    } else {
      offered_ = std::move(request);
    }
  }
  focus_moved_ = offered_ && offered_->kind == Request::Kind::Focus;
  if (focus_moved_) focus_ = offered_->key;
  // A field of ImGui's would keep the keys, and its own copy of the text.
  if (offered_ && offered_->key != 0 && !ImGui::IsAnyMouseDown()) ImGui::ClearActiveID();
}

void Outline::end_frame() {
  frames_owed_ = std::max(0, frames_owed_ - 1);
  if (offered_ && offered_->kind == Request::Kind::Scroll) {
    if (ImGuiWindow* window = ImGui::FindWindowByID(offered_->key)) {
      ImGui::SetScrollY(window, window->Scroll.y + px(20 * offered_->number));
    }
  }
  mark_covered();
  showing_.clear();
  std::ranges::copy_if(all_, std::back_inserter(showing_), &Landmark::showing);
}

void Outline::mark_covered() {
  // A menu stays in reach while its submenu is open, but nothing does behind a dialog or a list.
  std::vector<ImGuiID> on_top;
  for (const ImGuiPopupData& popup : ImGui::GetCurrentContext()->OpenPopupStack) {
    if (popup.Window == nullptr || !windows_.contains(popup.Window->ID)) continue;
    if ((popup.Window->Flags & ImGuiWindowFlags_ChildWindow) == 0) on_top.clear();
    on_top.push_back(popup.Window->ID);
  }
  if (on_top.empty()) return;
  for (Landmark& each : all_) {
    each.covered =
        each.parent ? all_[*each.parent].covered : !std::ranges::contains(on_top, each.key);
    if (each.covered) each.visible = {};
  }
}

std::size_t Outline::holder_in(ImGuiWindow& window) {
  for (const std::size_t region : regions_ | std::views::reverse) {
    if (all_[region].window == window.ID) return region;
  }
  if (windows_.contains(window.ID)) return windows_[window.ID];
  Landmark made{.name = {"", role_of(window) == Role::Dialog ? window.Name : ""},
                .area = rect_of(window.Rect()),
                .role = role_of(window),
                .visible = rect_of(window.OuterRectClipped),
                .showing = false,
                .key = window.ID,
                .window = window.ID};
  if ((window.Flags & ImGuiWindowFlags_NoScrollWithMouse) == 0) {
    made.range = {0, window.ScrollMax.y, window.Scroll.y};
  }
  if (made.role == Role::Window && (window.Flags & ImGuiWindowFlags_ChildWindow) != 0) {
    made.parent = holder_in(*window.ParentWindow);
  }
  all_.push_back(std::move(made));
  return windows_[window.ID] = all_.size() - 1;
}

Landmark& Outline::add(Name name, const Rect& area, Role role) {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  ImGuiWindow& window = *context.CurrentWindow;
  Landmark made{.name = std::move(name), .area = area, .role = role, .window = window.ID};
  // ImGui lays nothing out in a window that is wholly out of sight.
  if (window.SkipItems) {
    made.area = rect_of(window.Rect());
  } else {
    made.visible = area.clipped(rect_of(window.ClipRect));
  }
  const std::string& id = made.name.id;
  if (!id.empty()) made.key = ImHashData(id.data(), id.size(), window.IDStack.back());
  made.parent = holder_in(window);
  made.enabled = (context.CurrentItemFlags & ImGuiItemFlags_Disabled) == 0;
  if (focus_moved_ && made.key == focus_ && focus_ != 0) scroll_into_sight(window, made.area);
  last_ = all_.size();
  if (made.key != 0) last_control_ = last_;
  return all_.emplace_back(std::move(made));
}

void Outline::add_painted(std::string_view text, const Rect& area) {
  if (text.empty()) return;
  const ImGuiWindow& window = *ImGui::GetCurrentContext()->CurrentWindow;
  for (const std::size_t index : {last_, last_control_}) {
    if (index >= all_.size() || all_[index].window != window.ID) continue;
    Landmark& under = all_[index];
    if (under.name.text == text) return;
    if (under.role == Role::Stage || !(window.SkipItems || under.area.contains(area.center())))
      continue;
    if (under.name.text.contains(text) || text.ends_with(under.name.text) || under.value == text)
      return;
    if (!under.more_text.empty()) under.more_text += ' ';
    under.more_text += text;
    return;
  }
  const std::size_t before = last_;
  add({"", text}, area, Role::Text).showing = false;
  last_ = before;
}

Landmark& Outline::begin_region(std::string_view name) {
  Landmark& region = add(name, {}, Role::Region);
  region.showing = false;
  region.area = {};
  regions_.push_back(last_);
  return region;
}

void Outline::ask(Request request) {
  // Only the last of a run of these matters, and frames may be slower than keys.
  const auto is_like = [&](const Request& before) {
    return before.kind == request.kind &&
           (request.kind == Request::Kind::Focus ||
            (request.kind == Request::Kind::Set && before.key == request.key));
  };
  const bool replaces = !waiting_.empty() && is_like(waiting_.back());
  if (replaces) waiting_.pop_back();
  waiting_.push_back(std::move(request));
}

std::optional<Request> Outline::take(Request::Kind kind) {
  if (!offered_ || offered_->kind != kind || offered_->key != last().key || !last().enabled)
    return std::nullopt;
  entered_ = kind == Request::Kind::Enter;
  return std::exchange(offered_, {});
}

bool Outline::take_entered() { return std::exchange(entered_, false); }

}  // namespace hitbox::ui
