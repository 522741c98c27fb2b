#include "ui/desk.hpp"

#include <algorithm>
#include <utility>

#include "app/actions/games.hpp"
#include "ui/games/game_bar.hpp"
#include "ui/panels/divider.hpp"
#include "ui/panels/inspector.hpp"
#include "ui/panels/menu_bar.hpp"
#include "ui/panels/printed.hpp"
#include "ui/panels/stepper.hpp"
#include "ui/panels/title_bar.hpp"
#include "ui/panels/variables.hpp"

namespace hitbox::ui {
namespace {

bool is_side_by_side() { return layout().form == Layout::Form::TabsBeside; }

/// Takes the picture's room from `area`: this share of its height, or the left half.
Rect cut_picture(Rect& area, double share) {
  if (is_side_by_side()) return cut_left(area, area.w * 0.48);
  return cut_top(area, area.h * share);
}

void rule_after_picture(const Rect& rest) {
  is_side_by_side() ? rule_left_of(rest) : rule_above(rest);
}

}  // namespace

void Desk::draw(Context& context, Rect area) {
  // Nothing may move from under a finger that is pressing it.
  if (!ImGui::IsAnyMouseDown() && !ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
    const bool in_editor = shows_own_game(context.app())
                               ? own_code_.is_typing()
                               : context.app().editing && code_panel_.is_typing();
    const bool is_low = layout().room.y < (layout().touch || Touch::is_in_use() ? 480 : 330);
    keyboard_is_up_ = ImGui::GetIO().WantTextInput && (is_low || (layout().touch && in_editor));
    if (!std::exchange(had_tabs_, layout().has_tabs()) && in_editor) context.tab = Tab::Code;
    guide_.lead(context);
  }
  if (layout().has_tabs())
    return keyboard_is_up_ ? draw_beside_keyboard(context, area) : draw_tabbed(context, area);
  const Rect bar = cut_top(area, menu_bar_height());
  fill_area(bar, theme().panel);
  layout().form == Layout::Form::Tall ? draw_tall(context, area) : draw_columns(context, area);
  rule_above(area);
  draw_menu_bar(context, bar);
}

void Desk::draw_columns(Context& context, Rect area) {
  const App& app = context.app();
  const app::Settings& settings = app.settings;
  const Rect window = area;
  if (settings.show_text) {
    const double least = px(layout().touch ? 250 : 210);
    draw_lesson(context, cut_left(area, std::round(std::clamp(window.w * settings.text_share, least,
                                                              std::max(least, window.w * 0.4)))));
    rule_left_of(area);
  }
  draw_controls(context, area);
  if (app.workbench.comparing() && !shows_game(app))
    return stages_.draw_pair(context, area, figure_style(14));
  const bool has_code = app.shows_code();
  const double wanted =
      std::max<double>(window.w * settings.code_share,
                       px(settings.code_share < app::Settings().code_share ? 300 : 420));
  const Rect code = cut_right(area, has_code ? std::round(std::min(wanted, area.w - px(330))) : 0);
  draw_divider(context, area, false, window);
  draw_divider(context, area, true, window);
  draw_picture(context, area, true);
  if (!has_code) return;
  rule_left_of(code);
  draw_code(context, code, {.numbers = !keyboard_is_up_});
}

void Desk::draw_tall(Context& context, Rect area) {
  Rect top = cut_top(area, area.h * (keyboard_is_up_             ? 0.34
                                     : shows_game(context.app()) ? 0.56
                                                                 : 0.46));
  if (!keyboard_is_up_) draw_controls(context, top);
  draw_picture(context, top, true);
  const Rect panels = area;
  if (context.app().settings.show_text) {
    draw_lesson(context, cut_left(area, area.w * 0.42));
    rule_left_of(area);
  }
  rule_above(panels);
  draw_code(context, area, {.numbers = !keyboard_is_up_});
}

void Desk::draw_tabbed(Context& context, Rect area) {
  const App& app = context.app();
  const double share = shows_field(app) || app.workbench.comparing() ? 0.52 : 0.43;
  Rect picture = cut_picture(area, share);
  const Rect title = cut_top(picture, menu_bar_height());
  fill_area(title, theme().panel);
  draw_title_bar(context, title);
  rule_above(picture);
  const bool steps = context.tab == Tab::Code && !shows_game(app);
  if (steps && is_side_by_side()) draw_controls(context, picture);
  draw_picture(context, picture, false);

  const Rect tabs = cut_top(area, menu_bar_height());
  fill_area(tabs, theme().panel);
  draw_tab_bar(context, tabs);
  rule_after_picture(tabs.united(area));
  if (shows_field(app) && context.tab != Tab::Game) draw_urgent_news(context, area);
  const Rect pane = area;
  // The editor needs the room more, and the listing has the stepper.
  const bool is_cramped = app.editing && area.h < px(400);
  if (steps && !is_side_by_side() && !is_cramped) draw_controls(context, area);
  draw_tab(context, area);
  rule_above(pane);
}

void Desk::draw_beside_keyboard(Context& context, Rect area) {
  const Rect picture = is_side_by_side()
                           ? cut_left(area, area.w * 0.36)
                           : cut_top(area, std::min<double>(area.h * 0.27, area.h - px(210)));
  if (picture.h >= px(48)) draw_picture(context, picture, false);
  draw_tab(context, area);
  rule_after_picture(area);
}

void Desk::draw_tab(Context& context, Rect area) {
  const App& app = context.app();
  if (context.tab == Tab::Lesson) return draw_lesson(context, area);
  if (context.tab == Tab::Numbers && shows_own_game(app))
    return draw_printed_panel(latest_printed(app.own_game->play), area, true);
  if (context.tab == Tab::Numbers) {
    if (app.settings.show_variables) draw_variables(context, cut_bottom(area, area.h * 0.45));
    return draw_inspector(context, area);
  }
  if (is_inspecting(app)) {
    if (!keyboard_is_up_) draw_controls(context, area);
  } else if (context.tab == Tab::Game && shows_field(app)) {
    return draw_game_tab(context, area);
  }
  draw_code(context, area, {.numbers = false, .task = true, .keyboard = keyboard_is_up_});
}

void Desk::draw_bare(Context& context, Rect area) {
  const App& app = context.app();
  const Rect bar = cut_top(area, menu_bar_height());
  fill_area(bar, theme().panel);
  draw_bare_title_bar(context, bar);
  rule_above(area);
  if (app.presenting()) draw_question(context, area);
  if (!shows_field(app) || !layout().has_tabs()) draw_controls(context, area);
  if (shows_own_game(app) && shows_field(app)) return draw_picture(context, area, false);
  const bool is_wide = area.w >= px(560) && area.w > area.h;
  const Rect picture = is_wide ? cut_left(area, area.w * 0.5)
                               : cut_top(area, area.h * (shows_field(app) ? 0.66 : 0.55));
  draw_picture(context, picture, false);
  is_wide ? rule_left_of(area) : rule_above(area);
  if (shows_field(app) && layout().has_tabs()) draw_urgent_news(context, area);
  const bool has_header = !app.presenting() && (area.h >= px(240) || app.editing);
  draw_code(context, area, {.header = has_header, .numbers = false});
}

void Desk::draw_lesson(Context& context, const Rect& area) {
  if (!layout().has_tabs()) fill_area(area, theme().panel);
  TabGuide::note_press(context, area, Tab::Lesson);
  if (shows_own_game(context.app())) return findings_.draw(context, area);
  lesson_panel_.draw(context, area, !keyboard_is_up_ || !layout().has_tabs());
}

void Desk::draw_picture(Context& context, const Rect& area, bool with_buttons) {
  const App& app = context.app();
  const bool is_small = layout().has_tabs();
  const diagram::Style style = figure_style(is_small ? 14 : 15.5);
  if (shows_game(app))
    return game_desk_.draw_picture(context, area, style,
                                   !keyboard_is_up_ && (is_small || layout().touch));
  if (app.workbench.comparing())
    return stages_.draw_pair(context, area, figure_style(14),
                             {.code = false, .buttons = with_buttons});
  const Rect row{area.x, area.y + px(layout().touch ? 2 : 10), area.w - px(12), control_height()};
  // On a narrow stage the verdict needs the room, and the menus have both.
  const bool has_room = with_buttons && row.w >= px(360);
  stages_.draw_single(context, area, style, has_room ? draw_stage_buttons(context, row) : 0);
}

void Desk::draw_code(Context& context, Rect area, CodePanel::Parts parts) {
  if (shows_own_game(context.app())) return own_code_.draw(context, area, parts.keyboard);
  if (is_inspecting(context.app())) return game_desk_.draw_call_code(context, area);
  if (context.workbench().comparing() && !shows_game(context.app()))
    return stages_.draw_either_code(context, area);
  if (!layout().has_tabs()) TabGuide::note_press(context, area, Tab::Numbers);
  if (parts.header) draw_game_offer(context, area);
  code_panel_.draw(context, area, parts);
}

void Desk::draw_controls(Context& context, Rect& area) {
  if (shows_game(context.app())) return game_desk_.draw_bar(context, area);
  const Rect stepper = cut_bottom(area, stepper_height(area.w));
  fill_area(stepper, theme().panel);
  rule_above(stepper);
  draw_stepper(context, stepper);
}

}  // namespace hitbox::ui
