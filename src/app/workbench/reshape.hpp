#pragma once

#include "diagram/stage.hpp"
#include "scene/scene.hpp"

/// What the hands do to a body.
namespace hitbox::app {

/// `body` once its `handle` has been dragged by `offset`, in the scene's units. With `snap`, what
/// the handle sets lands on multiples of `grain`. The result may be one that `scene::fault_in`
/// refuses.
scene::Body dragged(scene::Body body, const diagram::Handle& handle, Vec2 offset, bool snap,
                    double grain = 1);

/// A body's way from one place to another, in strides of about one unit.
class DragPath {
 public:
  DragPath(scene::Body from, scene::Body to);

  const scene::Body& destination() const { return to_; }
  bool ended() const { return taken_ >= strides_; }
  /// The body after one more stride. The last stride gives the destination itself.
  scene::Body stride();

 private:
  scene::Body from_;
  scene::Body to_;
  Vec2 way_;
  double strides_;
  double taken_ = 0;
};

/// A body of this shape that suits a picture of `view`, in the middle of it.
geometry::Shape new_shape(geometry::ShapeKind kind, const Rect& view);

/// The same pixels in a grid of another size, from the top-left.
geometry::Pixels resized(const geometry::Pixels& pixels, int columns, int rows);

}  // namespace hitbox::app
