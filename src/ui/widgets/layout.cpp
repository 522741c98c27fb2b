#include "ui/widgets/layout.hpp"

#include <algorithm>
#include <cmath>

namespace hitbox::ui {
namespace {

constexpr double narrowest_room = 320;

Layout::Form form_for(Vec2 room) {
  if (room.x >= 960 && room.y >= 500 && room.x > room.y) return Layout::Form::Columns;
  if (room.x >= 720 && room.y >= 700) return Layout::Form::Tall;
  return room.x >= 560 && room.x > room.y ? Layout::Form::TabsBeside : Layout::Form::TabsBelow;
}

}  // namespace

Layout layout_for(Vec2 window_size, double monitor_scale, double zoom, bool touch) {
  const double fit = std::min(window_size.x / 1280, window_size.y / 720);
  const double natural = std::max({1.0, 0.9 * monitor_scale, 1 + (fit - 1) * 0.85});
  // In notches, so that resizing the window does not bake the fonts again at every pixel.
  const double notches = std::min(std::round(natural * zoom * 20),
                                  std::max(20.0, std::floor(window_size.x / narrowest_room * 20)));
  const double scale = notches / 20;
  return {scale, window_size / scale, form_for(window_size / scale), touch};
}

}  // namespace hitbox::ui
