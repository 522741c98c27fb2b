#pragma once

#include "ui/commands/commands.hpp"

namespace hitbox::ui {

CommandSection game_section();
/// Keys that do in a game what they do on a stage, and so need no place in a menu.
CommandSection game_keys_section();

/// Whether a command is out of use because a game is on show, which may have its keys.
bool yields_to_game(const App& app, Do id);

}  // namespace hitbox::ui
