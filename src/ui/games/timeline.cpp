#include "ui/games/timeline.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "app/actions/games.hpp"

namespace hitbox::ui {
namespace {

/// It starts with room for ten seconds, so that the first marks do not slide about.
constexpr std::size_t least_frames_shown = 600;

/// A hit stands above the track, and a wrong answer crosses it, so colour is not the only sign.
void paint_collision_mark(Vec2 on_track, bool wrong) {
  const double width = wrong ? px(3) : px(2);
  const Rect mark{std::round(on_track.x - width / 2), std::round(on_track.y - px(wrong ? 14 : 12)),
                  width, wrong ? px(28) : px(8)};
  paint_box(mark, wrong ? theme().bad : theme().good, {}, 0);
}

struct TimeScale {
  Rect track;
  std::size_t first = 0;
  double frames = 1;

  double x_of(std::size_t frame) const {
    return track.x + track.w * static_cast<double>(frame - first) / frames;
  }
  std::size_t frame_at(double x) const {
    return first + static_cast<std::size_t>(
                       std::round(std::clamp((x - track.x) / track.w, 0.0, 1.0) * frames));
  }
};

void paint_collision_marks(std::span<const app::TimelineMark> marks, const TimeScale& scale) {
  for (const bool faults : {false, true}) {
    double last_x = -1;
    for (const app::TimelineMark& mark : marks) {
      if (mark.is_fault != faults || scale.x_of(mark.frame) < last_x + 1) continue;
      last_x = scale.x_of(mark.frame);
      paint_collision_mark({last_x, scale.track.center().y}, faults);
    }
  }
}

/// A click is too coarse for one frame, so near a mark it takes that mark's.
std::size_t frame_clicked(std::span<const app::TimelineMark> marks, const TimeScale& scale) {
  std::size_t chosen = scale.frame_at(pointer().x);
  double nearest = px(Touch::is_in_use() ? 10 : 4);
  for (const app::TimelineMark& mark : marks) {
    const double distance = std::abs(scale.x_of(mark.frame) - pointer().x);
    if (distance >= nearest) continue;
    nearest = distance;
    chosen = mark.frame;
  }
  return chosen;
}

}  // namespace

void draw_timeline(Context& context, const Rect& area) {
  const app::Transport play = transport(context.app());
  const std::vector<app::TimelineMark> marks = timeline_marks(context.app());
  const double knob = px(14);
  if (area.w < 2 * knob) return;
  const TimeScale scale{Rect::around(area.center(), {area.w - knob, px(5)}), play.first,
                        static_cast<double>(std::max(play.last - play.first, least_frames_shown))};
  move_cursor(area.corner());
  const Pressable press = pressable("Timeline", area.size(), Role::Slider);
  if (const auto frame = slider_stands(play.now, play.first, play.last))
    context.issue(app::go_to_frame, *frame);
  if (press.held && ImGui::IsMousePosValid() &&
      (ImGui::IsItemActivated() ||
       (pointer_moved() && (!Touch::is_in_use() || touch().has_strayed())))) {
    const std::size_t frame =
        ImGui::IsItemActivated() ? frame_clicked(marks, scale) : scale.frame_at(pointer().x);
    context.issue(app::go_to_frame, frame);
  }
  const auto up_to = [&](std::size_t frame) {
    return Rect{scale.track.x, scale.track.y, scale.x_of(frame) - scale.track.x, scale.track.h};
  };
  paint_box(scale.track, theme().border, {}, 2);
  paint_box(up_to(play.last), mixed(theme().border, theme().accent, 0.4), {}, 2);
  paint_box(up_to(play.now), theme().accent, {}, 2);
  paint_collision_marks(marks, scale);
  paint_box(Rect::around({scale.x_of(play.now), area.center().y}, {knob, knob}), theme().accent,
            theme().paper, 7, 1.5);
}

void draw_timeline_key(Rect row) {
  const Region region("", Region::Kind::Unspoken);
  const TextStyle style = quiet_text(13.5);
  constexpr std::string_view hit = "collision";
  constexpr std::string_view wrong = "the code is wrong";
  if (row.w < text_size(hit, style).x + text_size(wrong, style).x + px(50)) return;
  for (const std::string_view text : {wrong, hit}) {
    paint_text(cut_right(row, text_size(text, style).x + px(2)), text, style);
    const Rect place = cut_right(row, px(22));
    paint_collision_mark({place.right() - px(8), place.center().y + (text == hit ? px(8) : 0)},
                         text == wrong);
  }
}

}  // namespace hitbox::ui
