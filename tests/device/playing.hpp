#pragma once

#include <memory>
#include <string>
#include <vector>

#include "device/device.hpp"
#include "script/process.hpp"

namespace hitbox::test {

/// A game, from a file named "game.py". A mark's drawer is the line that drew it.
class Player final : device::Device::Listener {
 public:
  explicit Player(const std::string& code, device::PictureFiles files = {},
                  script::Limits limits = {});
  Player(const Player& other);

  /// Plays a frame, and gives what it shows.
  const device::Screen& play(const device::Input& input = {});
  /// Plays until it ends, and gives what it printed and then its error.
  std::string finish();
  /// One line for each mark, as play_in_pygame.py prints them.
  std::string shapes() const;

  std::shared_ptr<device::Gallery> gallery;
  device::Device device;
  script::Process process;

 private:
  std::uint32_t drawer() override;
  void frame_ended() override { process.end_turn(); }
};

/// The code, from line 2, after a line that opens a `screen` of 200 by 100.
inline std::string in_window(const std::string& code) {
  return "import pygame; screen = pygame.display.set_mode((200, 100))\n" + code;
}

/// What is held in each frame of a key file.
std::vector<device::Input> inputs_of(const std::string& key_file);

}  // namespace hitbox::test
