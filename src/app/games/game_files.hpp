#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/files.hpp"

/// Telling a learner's whole game from the other things that can be opened.
namespace hitbox::app {

/// ".py" if the code opens a window with pygame, or draws one; ".js" or ".pde" if it is a sketch
/// for p5.js or Processing; else nothing.
std::string_view game_ending(std::string_view code);
inline bool is_whole_game(std::string_view code) { return !game_ending(code).empty(); }

/// The keys that it reads, as `pygame.key.name` has them: the arrows first, and Space last.
std::vector<std::string> keys_read_by(std::string_view code);

struct GamePlace {
  std::shared_ptr<const platform::Files> files;  ///< For a zip, its own.
  platform::Path path;
};

/// The game that this file is, or that this folder or zip holds unless it holds a lesson. Of
/// several, it is `main.py`, or else the largest of those nearest the top.
std::optional<GamePlace> find_game(const std::shared_ptr<platform::Files>& files,
                                   const platform::Path& path);

}  // namespace hitbox::app
