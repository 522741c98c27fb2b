#pragma once

#include <cstddef>
#include <optional>

#include "app/app.hpp"

/// What can be done with a page's game. All but the first five need `shows_game`.
namespace hitbox::app {

/// For a page that has just been shown: sets up its game, or puts the last one away.
void open_game(App& app);
bool shows_game(const App& app);
/// Whether the bodies are where the game has put them, and not where the user has.
bool is_scene_from_play(const App& app);
/// Between the game and its rule on the stage; or back to it, from the lesson of a collision.
void toggle_game(App& app);
/// Follows the workbench and lets time pass. Gives how soon the next frame is due, if one is.
std::optional<double> tick_game(App& app, double seconds);

void set_running(App& app, bool running);
void restart_game(App& app);
/// Pauses at a frame that is kept.
void go_to_frame(App& app, std::size_t number);
/// Pauses one frame on, which is made if need be.
void step_frame(App& app);
void set_by_itself(App& app, bool by_itself);
/// What the player's hands are doing now. Anything at all takes over a game that is running.
void hold_keys(App& app, const game::Keys& keys);

void inspect(App& app, std::size_t collision);
/// The collision most worth a look in the present frame, if there is any.
std::optional<std::size_t> best_collision(const GameSession& game);
/// Opens the collision being stepped through as a scene of its own lesson.
void send_to_lesson(App& app);

game::Sight present_sight(const GameSession& game);

}  // namespace hitbox::app
