#include "app/actions/games.hpp"
#include "app/actions/pages.hpp"
#include "app/actions/presenting.hpp"
#include "app/commands/sections.hpp"

namespace hitbox::app {
namespace {

bool has_game(const App& app) { return app.game.has_value(); }

Command call_stepping(Do id, std::string_view title, std::string_view keys, Leap leap) {
  const auto has_room = [leap](const App& app) {
    const reading::Moment moment = app.game->inspection()->moment();
    return can_leap(moment.step, moment.run->step_count(), leap);
  };
  const auto take = [leap](App& app) {
    const Inspection& call = *app.game->inspection();
    go_to_step_of_call(app, leap_from(*call.run, call.moment().step, leap));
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
  return {id, title, keys, seek, is_resting, can_seek};
}

Command game_switch(Do id, std::string_view title, std::string_view keys,
                    bool lesson::PagePlay::* flag) {
  const auto toggle = [flag](App& app) { app.game->options.*flag = !(app.game->options.*flag); };
  const auto is_on = [flag](const App& app) { return app.game && app.game->options.*flag; };
  return {id, title, keys, toggle, shows_field, nullptr, is_on};
}

/// A clicker starts the game, stops it, and then turns the page.
void click_in_game(App& app) {
  const GameSession& game = *app.game;
  if (unblank(app)) return;
  if (game.inspection() != nullptr || game.is_running()) return set_running(app, false);
  if (game.play.now() == 0 && !game.play.error()) return set_running(app, true);
  app.workbench.work();
  app.workbench.go_to_end();
  click_forward(app);
}

void click_back_in_game(App& app) {
  if (!unblank(app)) app.game->play.now() > 0 ? restart_game(app) : turn_page(app, -1);
}

CommandGroup running_commands() {
  const auto toggle_running = [](App& app) { set_running(app, !app.game->is_running()); };
  const auto toggle_player = [](App& app) { set_by_itself(app, !app.game->by_itself); };
  const auto plays_itself = [](const App& app) { return app.game && app.game->by_itself; };
  const auto pace = [](App& app, int direction) {
    app.game->options.speed = next_level(lesson::game_speeds, app.game->options.speed, direction);
  };
  return {
      {{Do::RunGame, "Play or pause the game", "Space", toggle_running, shows_game},
       {Do::RestartGame, "Start the game again", "R", restart_game, shows_field},
       {Do::ByItself, "Let it play itself", "A", toggle_player, shows_field, nullptr, plays_itself},
       {Do::GameFaster, "Faster", "]", std::bind_back(pace, 1), shows_field},
       {Do::GameSlower, "Slower", "[", std::bind_back(pace, -1), shows_field}}};
}

CommandGroup frame_commands() {
  const auto can_go_on = [](const App& app) { return !app.game->is_over(); };
  const auto can_go_back = [](const App& app) {
    return app.game->play.now() > app.game->play.first();
  };
  const auto go_back = [](App& app) { go_to_frame(app, app.game->play.now() - 1); };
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
  const auto is_astir = [](const App& app) { return is_inspecting(app) || app.game->is_running(); };
  return {{{Do::Inspect, "Step into the collision", "Enter", step_in, is_resting, has_collision},
           {Do::SendToLesson, "Open it in its lesson", "", send_to_lesson, is_inspecting},
           {Do::LeaveCollision, "Step out to the game", "Esc", std::bind_back(set_running, false),
            shows_game, is_astir}}};
}

}  // namespace

CommandSection game_section() {
  const CommandGroup showing{
      {game_switch(Do::Hitboxes, "Hitboxes", "H", &lesson::PagePlay::hitboxes),
       game_switch(Do::Trails, "Trails", "T", &lesson::PagePlay::trails),
       {Do::ShowGame, "The game, or its rule", "Ctrl+G", toggle_game, on_page, has_game,
        shows_game}}};
  return {"Game",
          {running_commands(), frame_commands(), collision_commands(), showing},
          true,
          has_game};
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
