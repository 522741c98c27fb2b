
#include "app/actions/attempts.hpp"
#include "app/actions/homework.hpp"
#include "app/actions/links.hpp"
#include "app/actions/pages.hpp"
#include "app/actions/presenting.hpp"
#include "app/commands/sections.hpp"

namespace hitbox::app {
namespace {

Command setting_switch(Do id, std::string_view title, std::string_view keys, bool Settings::* flag,
                       Condition scope = at_desk) {
  const auto toggle = [flag](App& app) { app.settings.*flag = !(app.settings.*flag); };
  const auto is_on = [flag](const App& app) { return app.settings.*flag; };
  return {id, title, keys, toggle, std::move(scope), nullptr, is_on};
}

CommandGroup page_commands() {
  const auto turning = [](Do id, std::string_view title, std::string_view keys, int direction) {
    return Command{id,      title,
                   keys,    std::bind_back(turn_page, direction),
                   on_page, std::bind_back(can_turn_page, direction)};
  };
  const auto toggle = [](App& app) {
    if (app.homework) return on_page(app) ? show_tasks(app) : open_task(app, task_to_go_on_at(app));
    app.screen = at_work(app) ? Screen::Contents : Screen::Lesson;
  };
  const auto search = [](App& app) {
    app.screen = Screen::Contents;
    make_request(app, Request::FocusSearch);
  };
  const auto has_contents = [](const App& app) { return !app.embedded && !app.presenting(); };
  return {
      {{Do::Contents, "All lessons", "Ctrl+L", toggle, anywhere, nullptr, std::not_fn(at_work)},
       {Do::Search, "Search all pages", "Ctrl+F", search, has_contents},
       way_back_to_own_game(),
       turning(Do::NextPage, "Next page", "N Ctrl+PageDown", 1),
       turning(Do::PreviousPage, "Previous page", "P Ctrl+PageUp", -1),
       {Do::LeaveVisit, "Leave the link, for my own work", "", leave_visit, on_page, is_visiting}}};
}

CommandGroup showing_commands() {
  const auto toggle_presenting = [](App& app) { set_presenting(app, !app.presenting()); };
  const auto toggle_code = [](App& app) {
    app.settings.show_code =
        !std::exchange(app.document.shows_code, {}).value_or(app.settings.show_code);
  };
  const auto toggle_map = [](App& app) { app.show_map = !app.show_map; };
  const auto toggle_comparing = [](App& app) {
    app.workbench.compare_with(app.workbench.comparing() ? std::nullopt : rule_to_compare(app));
  };
  const auto can_compare = [](const App& app) {
    return app.workbench.comparing() || rule_to_compare(app);
  };
  const Condition is_hidden = of_workbench(&Workbench::hidden);
  return {
      {{Do::Present, "Present", "F5 Shift+F5", toggle_presenting, at_work, nullptr,
        &App::presenting},
       {Do::Hide, "Hide the outcome", "H", toggle_outcome, on_stage, nullptr, is_hidden},
       {Do::Compare, "Compare two rules", "C", toggle_comparing, on_stage, can_compare,
        of_workbench(&Workbench::comparing)},
       {Do::Map, "Verdict map", "M", toggle_map, on_stage, std::not_fn(is_hidden), &App::show_map},
       setting_switch(Do::Variables, "Variables and calls", "V", &Settings::show_variables),
       setting_switch(Do::LessonText, "Lesson text", "L", &Settings::show_text,
                      [](const App& app) { return app.screen == Screen::Lesson; }),
       {Do::CodePanel, "Code", "K", toggle_code, at_work, nullptr, &App::shows_code},
       setting_switch(Do::TeacherNotes, "Notes for the teacher", "", &Settings::show_notes)}};
}

CommandGroup stage_commands() {
  const auto fit = [](App& app) {
    app.workbench.view = diagram::fitted_view(app.workbench.run(), app.show_map);
  };
  const auto zoom = [](App& app, double factor) {
    const Rect view = app.workbench.view;
    app.workbench.view = diagram::Camera(view, view).zoomed(view.center(), factor);
  };
  return {{{Do::Fit, "Fit the scene", "F", fit, on_stage},
           {Do::ZoomIn, "Zoom the stage in", "+", std::bind_back(zoom, 1.25), on_stage},
           {Do::ZoomOut, "Zoom the stage out", "−", std::bind_back(zoom, 0.8), on_stage}}};
}

CommandGroup size_commands() {
  const auto sizing = [](Do id, std::string_view title, std::string_view keys, int direction) {
    const auto resize = [direction](App& app) {
      app.settings.zoom =
          direction == 0 ? 1 : next_level(zoom_levels, app.settings.zoom, direction);
    };
    return Command{id, title, keys, resize, anywhere};
  };
  const auto toggle_motion = [](App& app) { app.settings.motion = !app.settings.motion; };
  const auto may_move = [](const App& app) { return !app.platform.wants_less_motion(); };
  return {{sizing(Do::Larger, "Everything larger", "Ctrl++ Ctrl+Shift++ Ctrl+KeypadAdd", 1),
           sizing(Do::Smaller, "Everything smaller", "Ctrl+− Ctrl+KeypadSubtract", -1),
           sizing(Do::NormalSize, "Normal size", "Ctrl+0 Ctrl+Keypad0", 0),
           {Do::Motion, "Smooth motion", "", toggle_motion, anywhere, may_move, &App::has_motion}}};
}

CommandGroup theme_commands() {
  using diagram::ThemeName;
  const auto theming = [](Do id, std::string_view title, ThemeName name) {
    const auto choose = [name](App& app) { app.settings.theme = name; };
    const auto is_chosen = [name](const App& app) { return app.settings.theme == name; };
    return Command{id, title, "", choose, anywhere, nullptr, is_chosen};
  };
  return {{theming(Do::LightTheme, "Light", ThemeName::Light),
           theming(Do::DarkTheme, "Dark", ThemeName::Dark),
           theming(Do::PrintTheme, "Print", ThemeName::Print)},
          "Theme"};
}

bool can_step(const App& app) { return !app.workbench.hidden && app.workbench.step_count() > 0; }

Command leaping(Do id, std::string_view title, std::string_view keys, Leap leap) {
  const auto has_room = [leap](const App& app) {
    return can_step(app) && can_leap(app.workbench.step(), app.workbench.step_count(), leap);
  };
  return repeating({id, title, keys, of_workbench(&Workbench::leap, leap), on_stage, has_room});
}

CommandGroup playing_commands() {
  const auto pace = [](App& app, int direction) {
    app.settings.speed = next_level(play_speeds, app.settings.speed, direction);
  };
  return {{{Do::Play, "Play or pause", "Space", of_workbench(&Workbench::toggle_playing), on_stage,
            can_step},
           {Do::Faster, "Play faster", "]", std::bind_back(pace, 1), on_stage},
           {Do::Slower, "Play slower", "[", std::bind_back(pace, -1), on_stage}}};
}

CommandGroup move_commands() {
  const auto turning = [](Do id, std::string_view keys, int direction) {
    return repeating({id, direction > 0 ? "Time or torch onward" : "Time or torch back", keys,
                      of_workbench(&Workbench::turn_dial, direction), on_stage,
                      of_workbench(&Workbench::has_dial)});
  };
  return {{{Do::WatchMove, "Watch the move", "W", of_workbench(&Workbench::toggle_watching),
            on_stage, of_workbench(&Workbench::can_watch_move), of_workbench(&Workbench::watching)},
           turning(Do::DialOn, "E", 1),
           turning(Do::DialBack, "Q", -1)}};
}

}  // namespace

CommandSection view_section() {
  return {
      "View",
      {page_commands(), showing_commands(), stage_commands(), size_commands(), theme_commands()}};
}

CommandSection step_section() {
  const CommandGroup plain{
      {leaping(Do::NextKey, "Next key step", "PageDown", Leap::NextKey),
       leaping(Do::PreviousKey, "Key step before", "PageUp", Leap::PreviousKey),
       leaping(Do::Forward, "One step forward", "Right Shift+PageDown", Leap::Forward),
       leaping(Do::Back, "One step back", "Left Shift+PageUp", Leap::Back),
       leaping(Do::First, "To the start", "Home", Leap::First),
       leaping(Do::Last, "To the end", "End", Leap::Last)}};
  const CommandGroup far{{leaping(Do::Over, "Step over a call", "O F10", Leap::Over),
                          leaping(Do::Out, "Step out of the function", "U Shift+F11", Leap::Out),
                          leaping(Do::NextTurn, "To the next turn of a loop", "T", Leap::NextTurn),
                          leaping(Do::NextChange, "To the next change", "G", Leap::NextChange)}};
  return {"Step", {plain, far, playing_commands(), move_commands()}};
}

CommandSection presenting_section() {
  const auto toggle_blank = [](App& app) {
    if (!unblank(app)) app.screen = Screen::Blank;
  };
  const auto toggle_stage = [](App& app) { app.stage_only = !app.stage_only; };
  const CommandGroup clicker{
      {{Do::ClickForward, "Onward", "PageDown Right Down Space", click_forward, &App::presenting,
        on_stage},
       {Do::ClickBack, "Backward", "PageUp Left Up", click_back, &App::presenting, on_stage},
       {Do::Blank, "Blank the screen", "B .", toggle_blank, &App::presenting},
       {Do::StageOnly, "Only the stage", "S", toggle_stage, &App::presenting, on_stage,
        &App::stage_only}}};
  return {"Presenting", {clicker}, false};
}

}  // namespace hitbox::app
