#include "app/actions/games.hpp"
#include "app/actions/pages.hpp"
#include "app/actions/presenting.hpp"
#include "app/commands/sections.hpp"

namespace hitbox::app {
namespace {

bool has_game(const App& app) { return app.game.has_value(); }

Command call_stepping(Do id, std::string_view title, std::string_view keys, Leap leap) {
  const auto has_room = [leap](const App& app) {
    const reading::Moment moment = listed_moment(app);
    return can_leap(moment.step, moment.run->step_count(), leap);
  };
  const auto take = [leap](App& app) {
    const reading::Moment moment = listed_moment(app);
    go_to_step_of_call(app, leap_from(*moment.run, moment.step, leap));
  };
  return repeating({id, title, keys, take, is_inspecting, has_room});
}

Command collision_seeking(Do id, std::string_view title, std::string_view keys, int direction) {
  const auto target = [direction](const App& app) {
    const bool only_wrong = app.game->options.pause == lesson::PauseOn::Disagreement;
    return app.game->play.next_stop(
        only_wrong ? lesson::PauseOn::Disagreement : lesson::PauseOn::Collision, direction);
  };
  const auto seek = [target](App& app) { go_to_frame(app, *target(app)); };
  const auto can_seek = [target](const App& app) { return target(app).has_value(); };
  return for_lessons({id, title, keys, seek, is_resting, can_seek});
}

/// A learner's own game does not start again by itself, since a player who is still pressing Space
/// as it ends would lose what has just happened. Nor does it play code that they have changed.
bool can_run_game(const App& app) {
  return !shows_own_game(app) || (!transport(app).is_over && !app.own_game->play.refusal());
}

/// A clicker starts the game, stops it, and then turns the page.
void click_in_game(App& app) {
  if (unblank(app)) return;
  if (shows_own_game(app))
    return set_running(app, shows_field(app) && !transport(app).is_playing && can_run_game(app));
  const GameSession& game = *app.game;
  if (game.inspection() != nullptr || game.is_running()) return set_running(app, false);
  if (game.play.now() == 0 && !game.play.error()) return set_running(app, true);
  app.workbench.work();
  app.workbench.go_to_end();
  click_forward(app);
}

void click_back_in_game(App& app) {
  if (unblank(app)) return;
  shows_own_game(app) || app.game->play.now() > 0 ? restart_game(app) : turn_page(app, -1);
}

CommandGroup running_commands() {
  const auto toggle_running = [](App& app) { set_running(app, !transport(app).is_playing); };
  const auto toggle_player = [](App& app) { set_by_itself(app, !app.game->by_itself); };
  const auto plays_itself = [](const App& app) { return app.game && app.game->by_itself; };
  const auto pace = [](App& app, int direction) {
    set_game_speed(app, next_level(lesson::game_speeds, transport(app).speed, direction));
  };
  return {
      {{Do::RunGame, "Play or pause the game", "Space", toggle_running, shows_game, can_run_game},
       {Do::RestartGame, "Start the game again", "R", restart_game, shows_field},
       for_lessons({Do::ByItself, "Let it play itself", "A", toggle_player, shows_field, nullptr,
                    plays_itself}),
       {Do::GameFaster, "Faster", "]", std::bind_back(pace, 1), shows_field},
       {Do::GameSlower, "Slower", "[", std::bind_back(pace, -1), shows_field}}};
}

CommandGroup frame_commands() {
  const auto can_go_on = [](const App& app) {
    return !transport(app).is_over && can_run_game(app);
  };
  const auto can_go_back = [](const App& app) { return transport(app).now > transport(app).first; };
  const auto go_back = [](App& app) { go_to_frame(app, transport(app).now - 1); };
  return {{repeating({Do::NextFrame, "One frame on", "Right PageDown", step_frame, is_resting,
                      can_go_on}),
           repeating({Do::PreviousFrame, "One frame back", "Left PageUp", go_back, is_resting,
                      can_go_back}),
           collision_seeking(Do::NextCollision, "To the next collision", "Shift+Right", 1),
           collision_seeking(Do::PreviousCollision, "To the collision before", "Shift+Left", -1)}};
}

CommandGroup collision_commands() {
  const auto step_in = [](App& app) { inspect(app, ranked_collisions(*app.game).front()); };
  const auto has_collision = [](const App& app) { return !ranked_collisions(*app.game).empty(); };
  const auto is_astir = [](const App& app) {
    const bool is_picking = shows_own_game(app) && !app.own_game->play.sight().picked.empty();
    return is_inspecting(app) || transport(app).is_running || is_picking;
  };
  return {
      {for_lessons(
           {Do::Inspect, "Step into the collision", "Enter", step_in, is_resting, has_collision}),
       for_lessons({Do::SendToLesson, "Open it in its lesson", "", send_to_lesson, is_inspecting}),
       {Do::LeaveCollision, "Step out to the game", "Esc", std::bind_back(set_running, false),
        shows_game, is_astir}}};
}

}  // namespace

CommandSection game_section() {
  const auto has_hitboxes = [](const App& app) { return transport(app).hitboxes; };
  const auto toggle_trails = [](App& app) { app.game->options.trails = !app.game->options.trails; };
  const auto has_trails = [](const App& app) { return app.game && app.game->options.trails; };
  const CommandGroup showing{
      {{Do::Hitboxes, "Hitboxes", "H", toggle_hitboxes, shows_field, nullptr, has_hitboxes},
       for_lessons({Do::Trails, "Trails", "T", toggle_trails, shows_field, nullptr, has_trails}),
       for_lessons({Do::ShowGame, "The game, or its rule", "Ctrl+G", toggle_game, on_page, has_game,
                    shows_game})}};
  return {
      "Game",
      {running_commands(), frame_commands(), own_game_commands(), collision_commands(), showing},
      true,
      [](const App& app) { return has_game(app) || shows_own_game(app); }};
}

CommandSection game_keys_section() {
  const auto can_click = [](const App& app) {
    return shows_game(app) && !command(Do::CallForward).available(app);
  };
  const CommandGroup keys{
      {call_stepping(Do::CallNextKey, "Next key step", "PageDown", Leap::NextKey),
       call_stepping(Do::CallPreviousKey, "Key step before", "PageUp", Leap::PreviousKey),
       call_stepping(Do::CallForward, "One step forward", "Right", Leap::Forward),
       call_stepping(Do::CallBack, "One step back", "Left", Leap::Back),
       call_stepping(Do::CallFirst, "To the start", "Home", Leap::First),
       call_stepping(Do::CallLast, "To the end", "End", Leap::Last),
       {Do::ClickInGame, "Onward", "PageDown", click_in_game, &App::presenting, can_click},
       {Do::ClickBackInGame, "Backward", "PageUp", click_back_in_game, &App::presenting,
        shows_field}}};
  return {"In a game", {keys}, false};
}

}  // namespace hitbox::app
