#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "game/keys.hpp"
#include "lesson/setup.hpp"

namespace hitbox::game {

/// What the command line can ask of a game, besides its `Request`.
struct GameRequest {
  std::optional<int> frames;
  std::optional<std::filesystem::path> keys;
  /// Each is "bounce-side=RULE" or "bounce-side=FILE.py": what importing that lesson gives.
  std::vector<std::string> imports;
};

// These throw `Error`.
std::size_t checked_frames(const GameRequest& game);
KeyScript read_keys(const platform::Files& files, const GameRequest& game);

struct OpenedGame {
  lesson::Setup setup;
  KeyScript keys;
  std::size_t frames = 0;
};

/// With no page or scene, it is the game on the lesson's first page that plays. Throws `Error` if
/// anything is missing, or the rule or code that is asked for would have no part in the game.
OpenedGame open_game(const lesson::Course& course, lesson::Request request,
                     const GameRequest& game);

}  // namespace hitbox::game
