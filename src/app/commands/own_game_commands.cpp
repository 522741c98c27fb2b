#include <algorithm>
#include <functional>
#include <ranges>

#include "app/actions/own_games.hpp"
#include "app/commands/sections.hpp"

namespace hitbox::app {
namespace {

/// Listed only while a learner's own game is on show.
Command for_own_game(Command command) {
  command.is_listed = shows_own_game;
  return command;
}

bool own_game_rests(const App& app) { return shows_own_game(app) && is_resting(app); }
bool own_game_is_inspected(const App& app) { return shows_own_game(app) && is_inspecting(app); }

Command finding_seeking(Do id, std::string_view title, std::string_view keys, int direction) {
  const auto target = [direction](const App& app) -> std::optional<std::size_t> {
    const OwnPlay& play = app.own_game->play;
    std::optional<std::size_t> found;
    for (const replay::Finding& finding : play.game().findings()) {
      if (direction > 0 && finding.frame > play.now()) return finding.frame;
      if (direction < 0 && finding.frame >= play.first() && finding.frame < play.now())
        found = finding.frame;
    }
    return found;
  };
  const auto seek = [target](App& app) { go_to_frame(app, *target(app)); };
  const auto can_seek = [target](const App& app) { return target(app).has_value(); };
  return for_own_game({id, title, keys, seek, own_game_rests, can_seek});
}

Command asking_again(Do id, std::string_view title, std::string_view keys, int direction) {
  const auto can_ask = [direction](const App& app) {
    const OwnPlay& play = app.own_game->play;
    return play.can_ask(play.inquiry()->frame + direction, play.inquiry()->pair);
  };
  const auto ask = [direction](App& app) {
    OwnPlay& play = app.own_game->play;
    play.ask(play.inquiry()->frame + direction, play.inquiry()->pair);
  };
  return for_own_game(repeating({id, title, keys, ask, own_game_is_inspected, can_ask}));
}

Command shape_pointing(Do id, std::string_view title, std::string_view keys, int direction) {
  const auto point = [direction](App& app) { app.own_game->play.point_at_next(direction); };
  return for_own_game(repeating({id, title, keys, point, own_game_rests}));
}

/// Esc pauses, so a game that reads it can be given it only from here.
void press_escape_in_game(App& app) {
  OwnPlay& play = app.own_game->play;
  play.run();
  play.hold({{"escape"}, play.held().mouse});
  play.hold({{}, play.held().mouse});
}

}  // namespace

CommandGroup own_file_commands() {
  const auto has_one = [](const App& app) { return app.own_game != nullptr; };
  const auto may_open = [](const App& app) { return !app.embedded; };
  const auto open_code = [](App& app) {
    open_game_text(app, std::string(app.setup().code().text));
  };
  Command as_game{Do::OpenCodeAsGame, "Open this code as a game", "", open_code, on_page};
  as_game.is_listed = can_open_code_as_game;
  Command close{Do::CloseGame, "Close your game", "", close_own_game, anywhere};
  close.is_listed = has_one;
  return {{{Do::OpenGame, "Open your own game…", "Ctrl+Shift+O", choose_own_game, may_open},
           as_game,
           for_own_game({Do::SaveGame, "Save your game", "Ctrl+S",
                         std::bind_back(save_own_game, nullptr), shows_own_game}),
           close}};
}

CommandGroup own_game_commands() {
  const auto step_in = [](App& app) {
    app.own_game->is_editing = false;
    app.own_game->play.ask(app.own_game->play.frame_to_step_into(), {});
  };
  const auto can_step_in = [](const App& app) {
    return app.own_game->play.can_ask(app.own_game->play.frame_to_step_into());
  };
  const auto has_pair = [](const App& app) {
    return app.own_game->play.inquiry()->pair.has_value();
  };
  const auto pick = [](App& app) { pick_shape(app, app.own_game->play.pointed()); };
  const auto is_pointing = [](const App& app) { return app.own_game->play.pointed().has_value(); };
  const auto can_run = [](const App& app) { return command(Do::RunGame).available(app); };
  return {
      {finding_seeking(Do::NextFinding, "To the next finding", "Shift+Right", 1),
       finding_seeking(Do::PreviousFinding, "To the finding before", "Shift+Left", -1),
       shape_pointing(Do::NextShape, "Point at the next shape", "Tab", 1),
       shape_pointing(Do::PreviousShape, "Point at the one before", "Shift+Tab", -1),
       for_own_game({Do::PickShape, "Pick that shape", "Enter", pick, own_game_rests, is_pointing}),
       for_own_game({Do::StepIntoFrame, "Step into this frame", "Enter", step_in, own_game_rests,
                     can_step_in}),
       asking_again(Do::AskOfNextFrame, "The same, a frame later", "Shift+Right", 1),
       asking_again(Do::AskOfPreviousFrame, "The same, a frame earlier", "Shift+Left", -1),
       for_own_game({Do::SendPairToLesson, "Try the two in a lesson", "", send_pair_to_lesson,
                     own_game_is_inspected, has_pair}),
       for_own_game({Do::PressEscape, "Press Esc in the game", "", press_escape_in_game,
                     own_game_rests, can_run})}};
}

Command way_back_to_own_game() {
  Command back{Do::ShowOwnGame, "Back to your game", "Ctrl+Shift+G", show_own_game, anywhere};
  back.is_listed = [](const App& app) {
    return app.own_game && !shows_own_game(app) && !app.homework && !app.embedded;
  };
  return back;
}

CommandSection pasting_section() {
  const auto may_paste = [](const App& app) {
    return !app.embedded && !app.homework && !app.presenting();
  };
  return {"Pasting",
          {{{{Do::PasteGame, "Open a copied game", "Ctrl+V", paste_own_game, may_paste}}}},
          false};
}

}  // namespace hitbox::app
