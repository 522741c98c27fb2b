#include "ui/games/game_commands.hpp"

#include <algorithm>
#include <utility>

#include "app/actions/games.hpp"
#include "app/actions/pages.hpp"

namespace hitbox::ui {
namespace {

bool is_inspecting(const App& app) { return shows_game(app) && app.game->inspection; }
bool shows_field(const App& app) { return shows_game(app) && !app.game->inspection; }
bool is_resting(const App& app) {
  return shows_field(app) && !app.game->running && !app.game->steering;
}

Command call_stepping(Do id, std::string_view title, std::vector<ImGuiKeyChord> keys,
                      app::Leap leap) {
  const auto has_room = [leap](const App& app) {
    if (!is_inspecting(app)) return false;
    const reading::Moment& moment = app.game->inspection->moment;
    const bool backward = leap == app::Leap::First || leap == app::Leap::Back;
    return backward ? moment.step > 0 : moment.step < moment.run->step_count();
  };
  const auto take = [leap](App& app) {
    reading::Moment& moment = app.game->inspection->moment;
    moment.step = leap_from(*moment.run->trace(), moment.step, leap);
  };
  return {id, title, std::move(keys), take, has_room, {}, Scope::Page, true};
}

Command collision_seeking(Do id, std::string_view title, ImGuiKeyChord key, int direction) {
  const auto target = [direction](const App& app) {
    const bool only_wrong = app.game->options.pause == lesson::PauseOn::Disagreement;
    return app.game->play.next_stop(
        only_wrong ? lesson::PauseOn::Disagreement : lesson::PauseOn::Collision, direction);
  };
  return {id,
          title,
          {ImGuiMod_Shift | key},
          [target](App& app) { go_to_frame(app, *target(app)); },
          [target](const App& app) { return is_resting(app) && target(app); }};
}

Command game_pacing(Do id, std::string_view title, ImGuiKey key, int direction) {
  const auto change = [direction](App& app) {
    const auto& speeds = lesson::game_speeds;
    double& speed = app.game->options.speed;
    const auto index = std::ranges::find(speeds, speed) - speeds.begin() + direction;
    speed = speeds.at(std::clamp<std::ptrdiff_t>(index, 0, std::ssize(speeds) - 1));
  };
  return {id, title, {key}, change, shows_field};
}

Command game_switch(Do id, std::string_view title, ImGuiKey key, bool lesson::PagePlay::* flag) {
  return {id,          title,
          {key},       [flag](App& app) { app.game->options.*flag = !(app.game->options.*flag); },
          shows_field, [flag](const App& app) { return app.game && app.game->options.*flag; }};
}

/// A clicker starts the game, stops it, and then turns the page.
void click_in_game(App& app) {
  const app::GameSession& game = *app.game;
  if (std::exchange(app.blanked, false)) return;
  if (game.inspection) return set_running(app, false);
  if (game.running || (game.play.now() == 0 && !game.play.error()))
    return set_running(app, !game.running);
  app.workbench.work();
  app.workbench.go_to_end();
  click_forward(app);
}

CommandGroup running_commands() {
  return {{{Do::RunGame,
            "Play or pause the game",
            {ImGuiKey_Space},
            [](App& app) { set_running(app, !app.game->running); },
            app::shows_game},
           {Do::RestartGame, "Start the game again", {ImGuiKey_R}, app::restart_game, shows_field},
           {Do::ByItself,
            "Let it play itself",
            {ImGuiKey_A},
            [](App& app) { set_by_itself(app, !app.game->by_itself); },
            shows_field,
            [](const App& app) { return app.game && app.game->by_itself; }},
           game_pacing(Do::GameFaster, "Faster", ImGuiKey_RightBracket, 1),
           game_pacing(Do::GameSlower, "Slower", ImGuiKey_LeftBracket, -1)}};
}

CommandGroup frame_commands() {
  const auto can_go_on = [](const App& app) {
    return is_resting(app) && !game::is_over(app.game->play.frame().state);
  };
  const auto can_go_back = [](const App& app) {
    return is_resting(app) && app.game->play.now() > app.game->play.first();
  };
  return {{{Do::NextFrame,
            "One frame on",
            {ImGuiKey_RightArrow, ImGuiKey_PageDown},
            app::step_frame,
            can_go_on,
            {},
            Scope::Page,
            true},
           {Do::PreviousFrame,
            "One frame back",
            {ImGuiKey_LeftArrow, ImGuiKey_PageUp},
            [](App& app) { go_to_frame(app, app.game->play.now() - 1); },
            can_go_back,
            {},
            Scope::Page,
            true},
           collision_seeking(Do::NextCollision, "To the next collision", ImGuiKey_RightArrow, 1),
           collision_seeking(Do::PreviousCollision, "To the collision before", ImGuiKey_LeftArrow,
                             -1)}};
}

CommandGroup collision_commands() {
  return {{{Do::Inspect,
            "Step into the collision",
            {ImGuiKey_Enter},
            [](App& app) { inspect(app, *best_collision(*app.game)); },
            [](const App& app) { return is_resting(app) && best_collision(*app.game); }},
           {Do::SendToLesson, "Open it in its lesson", {}, app::send_to_lesson, is_inspecting},
           {Do::LeaveCollision,
            "Step out to the game",
            {ImGuiKey_Escape},
            [](App& app) { set_running(app, false); },
            [](const App& app) {
              return shows_game(app) && (app.game->inspection || app.game->running);
            }}}};
}

}  // namespace

CommandSection game_section() {
  const CommandGroup showing{
      {game_switch(Do::Hitboxes, "Hitboxes", ImGuiKey_H, &lesson::PagePlay::hitboxes),
       game_switch(Do::Trails, "Trails", ImGuiKey_T, &lesson::PagePlay::trails),
       {Do::ShowGame,
        "The game, or its rule",
        {ImGuiMod_Ctrl | ImGuiKey_G},
        app::toggle_game,
        [](const App& app) { return app.game.has_value(); },
        app::shows_game}}};
  return {"Game",
          {running_commands(), frame_commands(), collision_commands(), showing},
          true,
          [](const App& app) { return app.game.has_value(); }};
}

CommandSection game_keys_section() {
  const auto can_click = [](const App& app) {
    return shows_game(app) && !command(Do::CallForward).available(app);
  };
  const auto click_back_in_game = [](App& app) {
    if (!std::exchange(app.blanked, false))
      app.game->play.now() > 0 ? restart_game(app) : turn_page(app, -1);
  };
  return {"In a game",
          {{{call_stepping(Do::CallForward, "Step forward",
                           {ImGuiKey_PageDown, ImGuiKey_RightArrow}, app::Leap::Forward),
             call_stepping(Do::CallBack, "Step back", {ImGuiKey_PageUp, ImGuiKey_LeftArrow},
                           app::Leap::Back),
             call_stepping(Do::CallFirst, "To the start", {ImGuiKey_Home}, app::Leap::First),
             call_stepping(Do::CallLast, "To the end", {ImGuiKey_End}, app::Leap::Last),
             {Do::ClickInGame,
              "Onward",
              {ImGuiKey_PageDown},
              click_in_game,
              can_click,
              {},
              Scope::Presenting},
             {Do::ClickBackInGame,
              "Backward",
              {ImGuiKey_PageUp},
              click_back_in_game,
              shows_field,
              {},
              Scope::Presenting}}}},
          false};
}

bool yields_to_game(const App& app, Do id) {
  constexpr std::array of_the_stage{
      Do::Play,    Do::Faster,       Do::Slower,   Do::First,    Do::Back,       Do::Forward,
      Do::Last,    Do::Over,         Do::Out,      Do::NextTurn, Do::NextChange, Do::Hide,
      Do::Compare, Do::Map,          Do::Fit,      Do::ZoomIn,   Do::ZoomOut,    Do::Reset,
      Do::Paint,   Do::ClickForward, Do::ClickBack};
  if (id == Do::Escape) return command(Do::LeaveCollision).available(app);
  if (id == Do::NextBody || id == Do::PreviousBody) return shows_game(app) && !is_resting(app);
  return std::ranges::contains(of_the_stage, id) && shows_game(app);
}

}  // namespace hitbox::ui
