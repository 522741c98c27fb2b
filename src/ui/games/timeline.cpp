#include "ui/games/timeline.hpp"

#include <algorithm>
#include <cmath>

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

void paint_collision_marks(const game::Play& play, const TimeScale& scale) {
  for (const lesson::PauseOn kind : {lesson::PauseOn::Collision, lesson::PauseOn::Disagreement}) {
    double last_x = -1;
    for (const game::FramePointer& frame : play.frames()) {
      if (!stops_at(*frame, kind) || scale.x_of(frame->number) < last_x + 1) continue;
      last_x = scale.x_of(frame->number);
      paint_collision_mark({last_x, scale.track.center().y}, kind == lesson::PauseOn::Disagreement);
    }
  }
}

/// A click is too coarse for one frame, so near a mark it takes that mark's.
std::size_t frame_clicked(const game::Play& play, const TimeScale& scale) {
  std::size_t chosen = scale.frame_at(pointer().x);
  double nearest = px(Touch::is_in_use() ? 10 : 4);
  for (const game::FramePointer& frame : play.frames()) {
    const double distance = std::abs(scale.x_of(frame->number) - pointer().x);
    if (distance >= nearest || !stops_at(*frame, lesson::PauseOn::Collision)) continue;
    nearest = distance;
    chosen = frame->number;
  }
  return chosen;
}

}  // namespace

void draw_timeline(Context& context, const Rect& area) {
  const game::Play& play = context.app().game->play;
  const double knob = px(14);
  if (area.w < 2 * knob) return;
  const TimeScale scale{
      Rect::around(area.center(), {area.w - knob, px(5)}), play.first(),
      static_cast<double>(std::max(play.last() - play.first(), least_frames_shown))};
  move_cursor(area.corner());
  const Pressable press = pressable("Timeline", area.size(), Role::Slider);
  if (const auto frame = slider_stands(play.now(), play.first(), play.last()))
    context.issue(app::go_to_frame, *frame);
  if (press.held && ImGui::IsMousePosValid() &&
      (ImGui::IsItemActivated() ||
       (pointer_moved() && (!Touch::is_in_use() || touch().has_strayed())))) {
    const std::size_t frame =
        ImGui::IsItemActivated() ? frame_clicked(play, scale) : scale.frame_at(pointer().x);
    context.issue(app::go_to_frame, frame);
  }
  const auto up_to = [&](std::size_t frame) {
    return Rect{scale.track.x, scale.track.y, scale.x_of(frame) - scale.track.x, scale.track.h};
  };
  paint_box(scale.track, theme().border, {}, 2);
  paint_box(up_to(play.last()), mixed(theme().border, theme().accent, 0.4), {}, 2);
  paint_box(up_to(play.now()), theme().accent, {}, 2);
  paint_collision_marks(play, scale);
  paint_box(Rect::around({scale.x_of(play.now()), area.center().y}, {knob, knob}), theme().accent,
            theme().paper, 7, 1.5);
}

void draw_timeline_key(Rect row) {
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
