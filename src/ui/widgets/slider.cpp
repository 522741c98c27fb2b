#include <algorithm>
#include <cmath>
#include <functional>
#include <ranges>
#include <vector>

#include "ui/widgets/controls.hpp"

namespace hitbox::ui {
namespace {

/// Where values lie along a track, from 0 to 1: evenly between knots that are evenly apart.
class SliderScale {
 public:
  SliderScale(std::size_t last, std::span<const SliderStop> stops) {
    for (const SliderStop& stop : stops) knots_.push_back(static_cast<double>(stop.value));
    if (stops.empty()) knots_.push_back(static_cast<double>(last));
  }

  double share_of(std::size_t value) const {
    const auto after = std::lower_bound(knots_.begin() + 1, knots_.end() - 1, value);
    const double within =
        (static_cast<double>(value) - after[-1]) / std::max(1.0, *after - after[-1]);
    return (static_cast<double>(after - knots_.begin() - 1) + within) / stretches();
  }

  /// Within `pull` of a knot, it is that knot's.
  std::size_t value_at(double share, double pull) const {
    double place = std::clamp(share, 0.0, 1.0) * stretches();
    if (std::abs(place - std::round(place)) < pull * stretches()) place = std::round(place);
    const double before = std::min(std::floor(place), stretches() - 1);
    const auto knot = knots_.begin() + static_cast<std::ptrdiff_t>(before);
    return static_cast<std::size_t>(std::lround(std::lerp(knot[0], knot[1], place - before)));
  }

  double stretches() const { return static_cast<double>(knots_.size() - 1); }

 private:
  std::vector<double> knots_{0};
};

void paint_ring(Vec2 center, double radius, figure::Color color, figure::Color fill) {
  ImDrawList* list = ImGui::GetWindowDrawList();
  list->AddCircleFilled(to_imgui(center), px(radius), ImGui::GetColorU32(to_imgui(color)));
  list->AddCircleFilled(to_imgui(center), px(radius - 2), to_imgui(fill));
}

}  // namespace

bool slider(std::string_view name, std::size_t& value, std::size_t last, Vec2 size,
            std::span<const SliderStop> stops) {
  const Pressable press = pressable(
      name, {width_or_rest(size.x), size.y > 0 ? size.y : control_height()}, Role::Slider);
  const SliderScale scale(last, stops);
  const bool has_names = !stops.empty() && press.area.w >= px(150);
  Rect track = Rect::around(press.area.center(), {press.area.w - px(20), px(6)});
  if (has_names) track = {track.x, track.y - px(7), track.w - px(12), track.h};
  const std::size_t before = value;
  value = slider_stands(value, 0, last).value_or(value);
  if (press.held && ImGui::IsMousePosValid() && track.w > 0)
    value = scale.value_at((ImGui::GetMousePos().x - track.x) / track.w,
                           stops.empty() ? 0 : px(6) / track.w);
  const auto place_of = [&](std::size_t at) {
    return Vec2{track.x + track.w * scale.share_of(at), track.center().y};
  };
  paint_box(track, theme().border, {}, 3);
  paint_box({track.x, track.y, place_of(value).x - track.x, track.h}, theme().accent, {}, 3);
  for (const SliderStop& stop : stops) {
    const Vec2 place = place_of(stop.value);
    const bool is_passed = stop.value <= value;
    paint_ring(place, 6, is_passed ? theme().accent : theme().edge(),
               is_passed ? theme().accent : theme().paper);
  }
  // Names are whole or left out. The present one goes first, and then the rest from the end.
  std::vector<const SliderStop*> named;
  for (const SliderStop& stop :
       stops | std::views::reverse | std::views::take(has_names ? last : 0))
    named.insert(stop.value == value ? named.begin() : named.end(), &stop);
  std::vector<Rect> taken;
  for (const SliderStop* stop : named) {
    const TextStyle style = stop->value == value ? bold_text(12.5) : quiet_text(12.5);
    const double width = std::min<double>(text_size(stop->name, style).x + px(7), px(130));
    const Rect room = Rect::around(place_of(stop->value) + Vec2{0, px(19)}, {width, px(16)});
    if (std::ranges::any_of(taken, std::bind_front(&Rect::overlaps, room))) continue;
    paint_text(taken.emplace_back(room), stop->name, style, 0.5);
  }
  paint_ring(place_of(value), 10, theme().accent,
             mixed(theme().paper, theme().accent, press.hovered ? 0.2 : 0));
  return value != before;
}

}  // namespace hitbox::ui
