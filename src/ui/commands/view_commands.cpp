#include <algorithm>
#include <span>

#include "app/actions/pages.hpp"
#include "ui/commands/commands.hpp"

namespace hitbox::ui {
namespace {

/// The level above `value`, or with -1 the one below; the last, if there is none.
double next_level(std::span<const double> levels, double value, int direction) {
  if (direction > 0) return *std::upper_bound(levels.begin(), levels.end() - 1, value);
  return std::lower_bound(levels.begin() + 1, levels.end(), value)[-1];
}

Command setting_switch(Do id, std::string_view title, std::vector<ImGuiKeyChord> keys,
                       bool app::Settings::* flag) {
  return {.id = id,
          .title = title,
          .keys = std::move(keys),
          .action = [flag](App& app) { app.settings.*flag = !(app.settings.*flag); },
          .checked = [flag](const App& app) { return app.settings.*flag; },
          .scope = Scope::Desk};
}

void toggle_hidden(App& app) {
  app::Workbench& workbench = app.workbench;
  workbench.hidden = !workbench.hidden;
  workbench.playing = false;
  workbench.go_to_end();
}

void toggle_comparing(App& app) {
  app.workbench.compare_with(app.workbench.comparing() ? std::nullopt : rule_to_compare(app));
}

CommandGroup page_commands() {
  const auto turning = [](Do id, std::string_view title, std::vector<ImGuiKeyChord> keys, int way) {
    return Command{id, title, std::move(keys), [way](App& app) { turn_page(app, way); },
                   [way](const App& app) { return can_turn_page(app, way); }};
  };
  return {{{.id = Do::Contents,
            .title = "All lessons",
            .keys = {ImGuiMod_Ctrl | ImGuiKey_L},
            .action =
                [](App& app) {
                  app.screen = app.screen == app::Screen::Contents ? app::Screen::Lesson
                                                                   : app::Screen::Contents;
                },
            .checked = [](const App& app) { return app.screen == app::Screen::Contents; },
            .scope = Scope::Anywhere},
           turning(Do::NextPage, "Next page", {ImGuiKey_N, ImGuiMod_Ctrl | ImGuiKey_PageDown}, 1),
           turning(Do::PreviousPage, "Previous page", {ImGuiKey_P, ImGuiMod_Ctrl | ImGuiKey_PageUp},
                   -1)}};
}

CommandGroup showing_commands() {
  return {
      {{Do::Present,
        "Present",
        {ImGuiKey_F5, ImGuiMod_Shift | ImGuiKey_F5},
        [](App& app) { set_presenting(app, !app.presenting()); },
        {},
        &App::presenting},
       {Do::Hide,
        "Hide the outcome",
        {ImGuiKey_H},
        toggle_hidden,
        {},
        [](const App& app) { return app.workbench.hidden; }},
       {Do::Compare,
        "Compare two rules",
        {ImGuiKey_C},
        toggle_comparing,
        [](const App& app) { return app.workbench.comparing() || rule_to_compare(app); },
        [](const App& app) { return app.workbench.comparing(); }},
       {Do::Map,
        "Verdict map",
        {ImGuiKey_M},
        [](App& app) { app.show_map = !app.show_map; },
        [](const App& app) { return !app.workbench.hidden; },
        [](const App& app) { return app.show_map; }},
       setting_switch(Do::Variables, "Variables and calls", {ImGuiKey_V},
                      &app::Settings::show_variables),
       setting_switch(Do::LessonText, "Lesson text", {ImGuiKey_L}, &app::Settings::show_text),
       setting_switch(Do::TeacherNotes, "Notes for the teacher", {}, &app::Settings::show_notes)}};
}

CommandGroup stage_commands() {
  const auto zooming = [](Do id, std::string_view title, ImGuiKey key, double factor) {
    const auto zoom = [factor](App& app) {
      const Rect view = app.workbench.view;
      app.workbench.view = diagram::Camera(view, view).zoomed(view.center(), factor);
    };
    return Command{id, title, {key}, zoom};
  };
  return {{{Do::Fit,
            "Fit the scene",
            {ImGuiKey_F},
            [](App& app) {
              app.workbench.view = diagram::fitted_view(app.workbench.run(), app.show_map);
            }},
           zooming(Do::ZoomIn, "Zoom the stage in", ImGuiKey_Equal, 1.25),
           zooming(Do::ZoomOut, "Zoom the stage out", ImGuiKey_Minus, 0.8)}};
}

CommandGroup size_commands() {
  const auto sizing = [](Do id, std::string_view title, std::vector<ImGuiKeyChord> keys, int way) {
    for (ImGuiKeyChord& key : keys) key |= ImGuiMod_Ctrl;
    const auto resize = [way](App& app) {
      app.settings.zoom = way == 0 ? 1 : next_level(app::zoom_levels, app.settings.zoom, way);
    };
    return Command{id, title, std::move(keys), resize, {}, {}, Scope::Anywhere};
  };
  return {{sizing(Do::Larger, "Everything larger",
                  {ImGuiKey_Equal, ImGuiMod_Shift | ImGuiKey_Equal, ImGuiKey_KeypadAdd}, 1),
           sizing(Do::Smaller, "Everything smaller", {ImGuiKey_Minus, ImGuiKey_KeypadSubtract}, -1),
           sizing(Do::NormalSize, "Normal size", {ImGuiKey_0, ImGuiKey_Keypad0}, 0)}};
}

CommandGroup theme_commands() {
  using diagram::ThemeName;
  const auto theming = [](Do id, std::string_view title, ThemeName name) {
    return Command{.id = id,
                   .title = title,
                   .action = [name](App& app) { app.settings.theme = name; },
                   .checked = [name](const App& app) { return app.settings.theme == name; },
                   .scope = Scope::Anywhere};
  };
  return {{theming(Do::LightTheme, "Light", ThemeName::Light),
           theming(Do::DarkTheme, "Dark", ThemeName::Dark),
           theming(Do::PrintTheme, "Print", ThemeName::Print)},
          "Theme"};
}

bool can_step(const App& app) { return !app.workbench.hidden && app.workbench.step_count() > 0; }

Command leaping(Do id, std::string_view title, std::vector<ImGuiKeyChord> keys, app::Leap leap) {
  const bool backward = leap == app::Leap::First || leap == app::Leap::Back;
  const auto has_room = [backward](const App& app) {
    return can_step(app) && (backward ? app.workbench.step() > 0 : !app.workbench.at_end());
  };
  return {id,       title, std::move(keys), [leap](App& app) { app.workbench.leap(leap); },
          has_room, {},    Scope::Page,     true};
}

CommandGroup playing_commands() {
  const auto pacing = [](Do id, std::string_view title, ImGuiKey key, int way) {
    return Command{id, title, {key}, [way](App& app) {
                     app.settings.speed = next_level(app::play_speeds, app.settings.speed, way);
                   }};
  };
  return {{{Do::Play, "Play or pause", {ImGuiKey_Space}, app::toggle_playing, can_step},
           pacing(Do::Faster, "Play faster", ImGuiKey_RightBracket, 1),
           pacing(Do::Slower, "Play slower", ImGuiKey_LeftBracket, -1)}};
}

}  // namespace

CommandSection view_section() {
  return {
      "View",
      {page_commands(), showing_commands(), stage_commands(), size_commands(), theme_commands()}};
}

CommandSection step_section() {
  const CommandGroup plain{
      {leaping(Do::Forward, "Step forward", {ImGuiKey_PageDown, ImGuiKey_RightArrow},
               app::Leap::Forward),
       leaping(Do::Back, "Step back", {ImGuiKey_PageUp, ImGuiKey_LeftArrow}, app::Leap::Back),
       leaping(Do::First, "To the start", {ImGuiKey_Home}, app::Leap::First),
       leaping(Do::Last, "To the end", {ImGuiKey_End}, app::Leap::Last)}};
  const CommandGroup far{
      {leaping(Do::Over, "Step over a call", {ImGuiKey_O, ImGuiKey_F10}, app::Leap::Over),
       leaping(Do::Out, "Step out of the function", {ImGuiKey_U, ImGuiMod_Shift | ImGuiKey_F11},
               app::Leap::Out),
       leaping(Do::NextTurn, "To the next turn of a loop", {ImGuiKey_T}, app::Leap::NextTurn),
       leaping(Do::NextChange, "To the next change", {ImGuiKey_G}, app::Leap::NextChange)}};
  return {"Step", {plain, far, playing_commands()}};
}

CommandSection presenting_section() {
  return {"Presenting",
          {{{{.id = Do::ClickForward,
              .title = "Onward",
              .keys = {ImGuiKey_PageDown, ImGuiKey_RightArrow, ImGuiKey_DownArrow, ImGuiKey_Space},
              .action = app::click_forward,
              .scope = Scope::Presenting},
             {.id = Do::ClickBack,
              .title = "Backward",
              .keys = {ImGuiKey_PageUp, ImGuiKey_LeftArrow, ImGuiKey_UpArrow},
              .action = app::click_back,
              .scope = Scope::Presenting},
             {.id = Do::Blank,
              .title = "Blank the screen",
              .keys = {ImGuiKey_B, ImGuiKey_Period},
              .action = [](App& app) { app.blanked = !app.blanked; },
              .scope = Scope::Presenting}}}},
          false};
}

}  // namespace hitbox::ui
