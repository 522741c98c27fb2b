#pragma once

#include <string>

#include "app/app.hpp"
#include "app/games/game_files.hpp"

/// A learner's own game: opening, editing and saving it, and going between it and the lessons. What
/// fails throws `Error`.
namespace hitbox::app {

/// Each asks first, if the game that is open has changes that are not saved.
void open_own_game(App& app, const GamePlace& place);
void open_game_text(App& app, const std::string& text);
void close_own_game(App& app);
/// A file of any content, or a folder or a zip that has a game in it.
void open_game_at(App& app, const platform::Path& path);
void choose_own_game(App& app);
/// What is on the clipboard, if that is a game.
void paste_own_game(App& app);
/// Whether what has been typed or pasted on a lesson's page is a whole game.
bool can_open_code_as_game(const App& app);

/// Brings back the one that is open.
void show_own_game(App& app);
/// It stays open, and paused.
void put_own_game_away(App& app);

void type_game_code(App& app, std::string text);
/// At a stroke. What was there becomes an earlier version.
void replace_game_code(App& app, std::string text);
/// Does `then`, after asking whether to save if the game has changes.
void after_saving_game(App& app, Action then);
/// Saves to its file, asking for one if there is none, and then does `then`.
void save_own_game(App& app, Action then = {});
/// Does `then` without saving. The changes stay in the store, as an earlier version.
void leave_game_unsaved(App& app, const Action& then);
/// Gives the store any change to the code. `leaves` keeps it for good.
void keep_own_game(App& app, bool leaves = false);
/// Tells whether another editor had saved its file.
bool reread_own_game(App& app);

// The rest need `shows_own_game`.
void pick_shape(App& app, std::optional<replay::ShapeId> shape);
void hold_input(App& app, const device::Input& input);
void explain_finding(App& app, const replay::Finding& finding);
void open_lesson_for(App& app, replay::Finding::Kind kind);
/// Opens the pair that is being asked about as a scene of a lesson.
void send_pair_to_lesson(App& app);

}  // namespace hitbox::app
