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
CommandSection pasting_section();
/// For a learner's own game: in the File, Game and View menus.
CommandGroup own_file_commands();
CommandGroup own_game_commands();
Command way_back_to_own_game();

inline bool anywhere(const App& /*app*/) { return true; }
/// On a lesson's page or in a learner's own game.
inline bool at_work(const App& app) { return app.screen != Screen::Contents; }
inline bool on_page(const App& app) { return at_work(app) && !shows_own_game(app); }
/// On a page, when not presenting.
inline bool at_desk(const App& app) { return app.screen == Screen::Lesson && on_page(app); }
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

/// Left out of the menus while a learner's own game is on show, which has another in its place.
inline Command for_lessons(Command command) {
  command.is_listed = std::not_fn(shows_own_game);
  return command;
}

inline Command repeating(Command command) {
  command.repeats = true;
  return command;
}

}  // namespace hitbox::app
