#include "ui/loop.hpp"

#include <algorithm>

#include <imgui_internal.h>

#include "app/actions/documents.hpp"
#include "app/actions/exports.hpp"
#include "app/actions/games.hpp"

namespace hitbox::ui {
namespace {

constexpr double seconds_between_autosaves = 0.4;

}  // namespace

bool Loop::has_input() { return !ImGui::GetCurrentContext()->InputEventsQueue.empty(); }

double Loop::next_frame() const { return is_unsettled() ? 0 : next_frame_; }

double Loop::next_work() const { return app_.platform.jobs->has_work() ? 0 : next_autosave_; }

void Loop::frame(double now, double monitor_scale) {
  if (has_input()) wake();
  frames_owed_ = std::max(0, frames_owed_ - 1);
  shell_.frame(monitor_scale);
  next_frame_ = now + surface().next_wake().value_or(never);
  next_autosave_ = std::min(next_autosave_, now + seconds_between_autosaves);
}

void Loop::paint(Painter& painter, Vec2 size) {
  painter.paint(size);
  if (app_.exporter.is_saving_screenshot() || !controller_.take(app::Request::Screenshot)) return;
  controller_.issue(app::save_screenshot, painter.framebuffer().read_pixels());
  wake();
}

bool Loop::work(double now) {
  app::work_for_a_slice([this](Work budget) { return app_.platform.jobs->advance(budget); });
  if (now < next_autosave_) return false;
  const bool in_motion = is_in_motion();
  if (controller_.autosave(in_motion)) wake();
  const bool has_more = in_motion || is_following(app_) || app_.store->is_writing();
  next_autosave_ = has_more ? now + seconds_between_autosaves : never;
  return true;
}

bool Loop::is_in_motion() const {
  return ImGui::IsAnyMouseDown() || app_.workbench.playing() || transport(app_).is_running;
}

}  // namespace hitbox::ui
