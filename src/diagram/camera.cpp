#include "diagram/camera.hpp"

namespace hitbox::diagram {

constexpr double smallest_view = 2;
constexpr double largest_view = 8'000'000;

Camera::Camera(const Rect& view, const Rect& area)
    : view_(view), area_{area.x, area.y, std::max(area.w, 1.0), std::max(area.h, 1.0)} {
  scale_ = std::min(area_.w / std::clamp(view.w, smallest_view / 2, largest_view),
                    area_.h / std::clamp(view.h, smallest_view / 2, largest_view));
}

Rect Camera::zoomed(Vec2 pixel, double factor) const {
  const Rect before = visible();
  const double shrink = std::clamp(1 / factor, smallest_view / std::min(before.w, before.h),
                                   largest_view / std::min(before.w, before.h));
  const Vec2 fixed = to_scene(pixel);
  return Rect::around(fixed + (before.center() - fixed) * shrink, before.size() * shrink);
}

}  // namespace hitbox::diagram
