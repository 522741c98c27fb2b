#pragma once

#include <vector>

#include "game/keys.hpp"
#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// The arrow keys that a game reads, on the screen, with Play between the two thumbs.
class GamePad {
 public:
  void draw(Context& context, Rect row);
  /// What is held of the keys that the last frame drew. Several can be, by several fingers.
  game::Keys take_held();

 private:
  struct Key {
    bool game::Keys::* flag;
    Rect area;
  };

  void draw_key(Context& context, Key key, Icon icon, const Name& name);

  std::vector<Key> keys_;
};

}  // namespace hitbox::ui
