#pragma once

#include "base/plane.hpp"

namespace hitbox::diagram {

/// Maps the scene's units to a picture's pixels. A *view* is the part of the scene that must be in
/// sight; it does not depend on the picture's size, so it is what gets kept and saved.
class Camera {
 public:
  Camera() = default;
  /// Shows all of `view`, centred in `area`.
  Camera(const Rect& view, const Rect& area);

  /// Pixels to a unit.
  double scale() const { return scale_; }
  const Rect& area() const { return area_; }
  Rect visible() const {
    return {to_scene(area_.corner()).x, to_scene(area_.corner()).y, area_.w / scale_,
            area_.h / scale_};
  }

  Vec2 to_picture(Vec2 point) const { return area_.center() + (point - view_.center()) * scale_; }
  Rect to_picture(const Rect& rect) const {
    return Rect::between(to_picture(rect.corner()), to_picture(rect.far_corner()));
  }
  Vec2 to_scene(Vec2 pixel) const { return view_.center() + (pixel - area_.center()) / scale_; }

  /// The view once magnified by `factor`, with what lies under `pixel` staying there.
  Rect zoomed(Vec2 pixel, double factor) const;
  /// The view once the picture has been dragged by `pixels`.
  Rect panned(Vec2 pixels) const { return visible().moved(-pixels / scale_); }

 private:
  Rect view_{0, 0, 1, 1};
  Rect area_{0, 0, 1, 1};
  double scale_ = 1;
};

}  // namespace hitbox::diagram
