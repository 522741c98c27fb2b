#pragma once

#include <algorithm>
#include <functional>
#include <span>

#include "app/actions/games.hpp"
#include "app/commands/commands.hpp"

/// The parts of the table of commands, and the words that it is written in.
namespace hitbox::app {

CommandSection file_section();
CommandSection edit_section();
CommandSection view_section();
CommandSection step_section();
CommandSection game_section();
CommandSection help_section();
CommandSection body_section();
CommandSection presenting_section();
CommandSection embedded_section();
/// Keys that do in a game what they do on a stage, and so need no place in a menu.
CommandSection game_keys_section();

inline bool anywhere(const App& /*app*/) { return true; }
inline bool on_page(const App& app) { return app.screen != Screen::Contents; }
/// On a page, when not presenting.
inline bool at_desk(const App& app) { return app.screen == Screen::Lesson; }
/// On a page, unless a game is in the stage's place and has its keys.
inline bool on_stage(const App& app) { return on_page(app) && !shows_game(app); }

/// An action or a condition that is a member of the workbench.
auto of_workbench(auto member, auto... arguments) {
  return [=](auto& app) { return std::invoke(member, app.workbench, arguments...); };
}

/// The level above `value`, or with -1 the one below; the last, if there is none.
inline double next_level(std::span<const double> levels, double value, int direction) {
  if (direction > 0) return *std::upper_bound(levels.begin(), levels.end() - 1, value);
  return std::lower_bound(levels.begin() + 1, levels.end(), value)[-1];
}

inline Command repeating(Command command) {
  command.repeats = true;
  return command;
}

}  // namespace hitbox::app
