#pragma once

#include <span>
#include <string>
#include <vector>

#include "ui/panels/context.hpp"

namespace hitbox::ui {

/// The keys that a game reads, on the screen, with Play between the two thumbs. They are named as
/// by `pygame.key.name`.
class GamePad {
 public:
  /// From the bottom of `area`.
  void draw(Context& context, Rect& area);
  /// What is held of the keys that the last frame drew. Several can be, by several fingers.
  std::vector<std::string> take_held();

 private:
  struct Key {
    std::string name;
    Rect area;
  };

  void draw_row(Context& context, Rect row, std::span<const std::string> names);
  void draw_key(Context& context, Key key);

  std::vector<Key> keys_;
  std::string code_;  ///< What `names_` were found in.
  std::vector<std::string> names_;
};

}  // namespace hitbox::ui
