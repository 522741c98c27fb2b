#pragma once

#include <optional>
#include <span>
#include <string>

#include "diagram/camera.hpp"
#include "game/keys.hpp"
#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// The game's screen. While the game runs, keys and the mouse steer; while it is paused, bodies can
/// be dragged.
class FieldView {
 public:
  /// Call it before time passes, so that a key acts in the frame that it is pressed.
  void read_input(Context& context, bool keys_are_free, std::span<const std::string> on_pad);
  void draw(Context& context, const Rect& area, const diagram::Style& style);

 private:
  struct Grab {
    std::size_t index = 0;
    scene::Body body;
    Vec2 from;
  };

  void steer(Context& context, game::Keys keys);
  void drag(Context& context);
  void let_go(Context& context);

  bool shown_ = false;  ///< In the last frame.
  diagram::Camera camera_;
  std::optional<Grab> grab_;
  bool by_mouse_ = false;
  bool typing_ = false;
};

}  // namespace hitbox::ui
