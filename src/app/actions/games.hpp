#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "app/app.hpp"

/// What can be done with a page's game, and what with that or a learner's own alike.
namespace hitbox::app {

/// For a page that has just been shown: sets up its game, or puts the last one away.
void open_game(App& app);
bool shows_lesson_game(const App& app);
inline bool shows_own_game(const App& app) { return app.shows_own_game(); }
/// Of either kind.
bool shows_game(const App& app);
/// Whether it does, and no collision or frame is being stepped through.
bool shows_field(const App& app);
bool is_inspecting(const App& app);
/// Whose code is beside the picture.
reading::Moment listed_moment(const App& app);
/// Whether the field is on show and stands still, with no key held over from playing.
bool is_resting(const App& app);
/// Whether the bodies are where the game has put them, and not where the user has.
bool is_scene_from_play(const App& app);
/// Between the game and its rule on the stage; or back to it, from the lesson of a collision.
void toggle_game(App& app);
/// Follows the workbench and lets time pass. Gives how soon the next frame is due, if one is.
std::optional<double> tick_game(App& app, double seconds);

/// Stops a game that is running, if there is one.
void pause_game(App& app);

/// Where the game on show stands, whichever kind it is. With none, it is all 0.
struct Transport {
  std::size_t first = 0;
  std::size_t now = 0;
  std::size_t last = 0;
  bool is_running = false;
  bool is_playing = false;  ///< It runs, and for more than one frame.
  bool is_over = false;
  double speed = 1;
  bool hitboxes = false;
};
Transport transport(const App& app);

// These need `shows_game`.
/// A frame that its timeline marks.
struct TimelineMark {
  std::size_t frame = 0;
  bool is_fault = false;
};
/// In order of frame.
std::vector<TimelineMark> timeline_marks(const App& app);
void set_game_speed(App& app, double speed);
void toggle_hitboxes(App& app);
/// Of what is being stepped through.
Rect inspected_view(const App& app);
void go_to_step_of_call(App& app, std::size_t step);
void set_running(App& app, bool running);
void restart_game(App& app);
/// Pauses at a frame that is kept.
void go_to_frame(App& app, std::size_t number);
/// Pauses one frame on, which is made if need be.
void step_frame(App& app);

// The rest need `shows_lesson_game`.
void set_by_itself(App& app, bool by_itself);
void set_game_options(App& app, const lesson::PagePlay& options);
/// What the player's hands are doing now. Anything at all takes over a game that is running.
void hold_keys(App& app, const game::Keys& keys);

void inspect(App& app, std::size_t collision);
/// The present frame's collisions, by index, those most worth a look first.
std::vector<std::size_t> ranked_collisions(const GameSession& game);
/// Opens the collision being stepped through as a scene of its own lesson.
void send_to_lesson(App& app);

game::Sight present_sight(const GameSession& game);

}  // namespace hitbox::app
