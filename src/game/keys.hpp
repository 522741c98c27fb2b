#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/plane.hpp"
#include "device/screen.hpp"
#include "script/datum.hpp"

namespace hitbox::game {

/// All that the player does in one frame.
struct Keys {
  bool left = false;
  bool right = false;
  bool up = false;
  bool down = false;
  bool fire = false;
  bool automatic = false;     ///< Nobody is playing, so the game steers for itself.
  std::optional<Vec2> mouse;  ///< In the scene's units, while the player steers with it.
  // Only a learner's own game sees these.
  bool click = false;
  std::vector<std::string> others;

  friend bool operator==(const Keys&, const Keys&) = default;
};

/// As a game's code sees them: `keys.left`, `keys.auto`, `keys.mouse_x`.
script::Datum as_datum(const Keys& keys);

/// What to press in each frame. With no file, the game plays itself for ever.
class KeyScript {
 public:
  KeyScript() = default;
  /// From lines such as `30 left fire`. Nothing is pressed after the last. Throws `Error`.
  KeyScript(std::string_view text, const std::string& file_name);

  /// The keys that lead from this frame, counted from 0, to the next.
  Keys at(std::size_t frame) const;
  /// What a learner's own game sees in this frame, counted from 1. The mouse stays where it was
  /// put.
  device::Input input_at(std::size_t frame) const;

 private:
  struct Hold {
    std::size_t until = 0;  ///< The first frame after it.
    Keys keys;
    Vec2 mouse;
  };

  std::vector<Hold> holds_;
  Keys afterwards_{.automatic = true};
};

}  // namespace hitbox::game
