#include "ui/panels/tab_bar.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "app/actions/attempts.hpp"
#include "app/actions/games.hpp"
#include "ui/panels/stages.hpp"

namespace hitbox::ui {
namespace {

/// A drag that has not got there yet is no news.
std::string verdict_of(const App& app) {
  const std::optional<tasks::Feedback>& feedback = app.attempt.feedback;
  if (!feedback) return {};
  if (feedback->correct) return "correct";
  return app::has_code_task(app.setup()) ? feedback->sentence : "";
}

}  // namespace

void draw_tab_bar(Context& context, const Rect& area) {
  const Region region("Tabs");
  const App& app = context.app();
  Rect row{area.x + px(6), area.y + px(4), area.w - px(12), control_height()};
  std::vector<std::string> titles{"Lesson", "Code", "Numbers"};
  if (shows_own_game(app)) titles = {"Findings", "Code", "Printed"};
  if (shows_game(app)) {
    titles.emplace_back("Game");
  } else if (app.game) {
    move_cursor(cut_right(row, button_width("Game")).corner());
    context.button(Do::ShowGame, "Game");
    cut_right(row, px(6));
  } else if (command(Do::ShowOwnGame).available(app)) {
    move_cursor(cut_right(row, button_width("Your game")).corner());
    context.button(Do::ShowOwnGame, "Your game");
    cut_right(row, px(6));
  } else {
    cut_right(row, draw_stage_buttons(context, row) - px(2));
  }
  auto chosen = static_cast<std::size_t>(context.tab);
  move_cursor(row.corner());
  if (segments("Tab", titles, chosen, row.w)) context.tab = static_cast<Tab>(chosen);
}

void TabGuide::lead(Context& context) {
  const App& app = context.app();
  const Seen now{
      app.visit,   verdict_of(app),         app.attempt.hints_shown, app.attempt.marking,
      app.editing, app.workbench.playing(), is_inspecting(app),      app.settings.show_variables};
  const bool is_news = !now.verdict.empty() && now.verdict != seen_.verdict;
  // A number that is half typed must not lose its field.
  if (is_news && context.tab == Tab::Numbers && ImGui::GetIO().WantTextInput) return;
  const Seen before = std::exchange(seen_, now);
  const auto began = [&](bool Seen::* flag) { return now.*flag && !(before.*flag); };
  if (shows_own_game(app)) {
    const bool wants_editor = std::ranges::contains(app.requests, app::Request::FocusEditor);
    if (now.visit != before.visit ||
        (before.inspecting && !now.inspecting && !ImGui::GetIO().WantTextInput))
      context.tab = Tab::Game;
    if (began(&Seen::inspecting) || wants_editor) context.tab = Tab::Code;
  } else if (now.visit != before.visit || is_news || now.hints > before.hints ||
             began(&Seen::marking) || (before.inspecting && !now.inspecting) ||
             (context.tab == Tab::Game && !shows_game(app))) {
    context.tab = Tab::Lesson;
  } else if (began(&Seen::editing) || began(&Seen::playing) || began(&Seen::inspecting)) {
    context.tab = Tab::Code;
  } else if (began(&Seen::variables) ||
             std::ranges::contains(app.requests, app::Request::FocusFields)) {
    context.tab = Tab::Numbers;
  }
}

void TabGuide::note_press(Context& context, const Rect& area, Tab tab) {
  if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && !any_popup_open() && area.contains(pointer()))
    context.tab = tab;
}

}  // namespace hitbox::ui
