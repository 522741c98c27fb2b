#pragma once

#include <string>
#include <vector>

#include "diagram/camera.hpp"
#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// The screen of a learner's own game. While it plays, the keys and the mouse are the game's; while
/// it is paused, its shapes can be picked.
class ScreenView {
 public:
  /// Call it before time passes, so that a key acts in the frame that it is pressed.
  void read_input(Context& context, bool keys_are_free, std::vector<std::string> on_pad);
  void draw(Context& context, const Rect& area, const diagram::Style& style);

 private:
  void steer(Context& context, std::vector<std::string> keys);
  void pick(Context& context);

  bool shown_ = false;  ///< In the last frame.
  diagram::Camera camera_;
  std::optional<replay::ShapeId> hovered_;
  // The Space or the click that started the game is not the game's.
  bool space_is_ours_ = false;
  bool click_is_ours_ = false;
};

}  // namespace hitbox::ui
