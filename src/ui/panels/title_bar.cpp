#include "ui/panels/title_bar.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/actions/documents.hpp"
#include "app/actions/games.hpp"
#include "app/actions/pages.hpp"
#include "diagram/prose.hpp"
#include "ui/panels/lesson_panel.hpp"
#include "ui/panels/menu_bar.hpp"
#include "ui/panels/presenter.hpp"

namespace hitbox::ui {
namespace {

Rect title_row(const Rect& area) {
  return {area.x + px(6), area.y + px(4), area.w - px(12), control_height()};
}

void put_at_right(Rect& row, double width) {
  move_cursor(cut_right(row, width).corner());
  cut_right(row, px(4));
}

/// On two lines where one is too short for it and the bar is high enough.
void paint_lesson_title(Rect area, const std::string& title, const std::string& number) {
  const double number_width = text_size(number, quiet_text()).x + px(8);
  const double title_width = text_size(title, bold_text()).x + 1;
  if (title_width + number_width > area.w && area.h >= px(40)) {
    paint_text(cut_top(area, area.h * 0.55).moved({0, px(2)}), title, bold_text());
    return paint_text(area.moved({0, -px(2)}), number, quiet_text(13));
  }
  paint_text(cut_left(area, std::min(title_width, area.w - number_width)), title, bold_text());
  paint_text(area.moved({px(6), 0}), number, quiet_text());
}

}  // namespace

void draw_title_bar(Context& context, const Rect& area) {
  const Region region("Menus");
  const App& app = context.app();
  Rect row = title_row(area);
  move_cursor(cut_left(row, row.h + px(8)).corner());
  draw_menu_button(context);
  if (shows_own_game(app)) {
    surface().mark_text(title_on_show(app), row, Role::Heading);
    return paint_text(row, title_on_show(app), bold_text());
  }
  if (context.tab != Tab::Lesson) {
    put_at_right(row, row.h);
    context.button(Do::NextPage, Icon::Right);
    put_at_right(row, row.h);
    context.button(Do::PreviousPage, Icon::Left);
  }
  const std::optional<app::PageNumber> page = page_number(app);
  const std::string number = page ? fmt::format("{}/{}", page->number, page->count) : "";
  move_cursor(row.corner());
  page_list_button(context, app.lesson().title, row.size());
  if (page)
    outline().last().spoken =
        fmt::format("{}, page {} of {}", app.lesson().title, page->number, page->count);
  paint_lesson_title(row, app.lesson().title, number);
}

void draw_bare_title_bar(Context& context, const Rect& area) {
  const Region region("Menus");
  const App& app = context.app();
  Rect row = title_row(area);
  if (app.presenting()) {
    put_at_right(row, 3 * row.h + px(16));
    draw_clicker(context);
    if (icon_button(Icon::Cross, {control_id(Do::Present), "Stop presenting (Esc)"}))
      context.issue(Do::Present);
  } else {
    if (command(Do::OpenWhole).available(app)) {
      const std::string_view text = layout().is_narrow() ? "Open" : command(Do::OpenWhole).title;
      put_at_right(row, button_width(text));
      context.button(Do::OpenWhole, text);
    }
    put_at_right(row, row.h);
    context.button(shows_game(app) ? Do::RestartGame : Do::Reset, Icon::Reset);
    if (app.workbench.hidden) {
      put_at_right(row, button_width("Reveal"));
      context.button(Do::Hide, "Reveal");
    }
  }
  cut_left(row, px(6));
  label_at(row, title_on_show(app), bold_text());
}

void draw_question(Context& context, Rect& area) {
  const lesson::Task* task = context.app().setup().task();
  if (task == nullptr || shows_own_game(context.app())) return;
  figure::Figure words = diagram::draw_prose(task->prompt, area.w - px(24), figure_style());
  const Rect strip = cut_top(area, words.size.y + px(8));
  surface().mark_text(task->prompt, strip, Role::Prose);
  surface().show({std::move(words), strip.corner() + Vec2{px(12), px(6)}});
}

}  // namespace hitbox::ui
