#include "ui/panels/code_panel.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "ui/panels/inspector.hpp"
#include "ui/panels/variables.hpp"

namespace hitbox::ui {
namespace {

void draw_language_tabs(Context& context) {
  std::vector<std::string> titles;
  for (const views::Language language : views::languages) {
    titles.emplace_back(views::language_title(language));
  }
  auto chosen = static_cast<std::size_t>(context.app().settings.language);
  if (tabs(titles, chosen)) {
    context.issue([chosen](App& app) { app.settings.language = views::languages.at(chosen); });
  }
}

std::string editor_title(const App& app) {
  if (app.document.code_file) return "Following " + app.document.code_file->filename().string();
  return "Python";
}

void draw_code_header(Context& context, Rect area) {
  const App& app = context.app();
  const Rect row{area.x + px(12), area.y + px(10), area.w - px(24), control_height()};
  Rect rest = row;
  const std::string_view edit = app.editing ? "Done" : "Edit";
  move_cursor(cut_right(rest, button_width(edit)).corner());
  context.button(Do::EditCode, edit);
  const auto small_button = [&](Do id, Icon icon) {
    move_cursor(cut_right(rest, row.h + px(5)).corner());
    context.button(id, icon);
  };
  if (app.editing) {
    small_button(Do::SaveCode, Icon::File);
    move_cursor(cut_right(rest, button_width("Restore") + px(5)).corner());
    context.button(Do::RestoreCode, "Restore");
    return paint_text(rest, editor_title(app), bold_text(14.5, theme().accent));
  }
  if (rest.w > px(330)) small_button(Do::CopyCode, Icon::Copy);
  if (rest.w > px(330) && app.setup().edited) small_button(Do::RestoreCode, Icon::Reset);
  const Panel panel("Languages", rest, {}, ImGuiWindowFlags_NoScrollbar);
  draw_language_tabs(context);
}

}  // namespace

void CodePanel::draw(Context& context, const Rect& area) {
  const App& app = context.app();
  Rect rest = area;
  draw_code_header(context, cut_top(rest, px(48)));
  draw_inspector(context, cut_bottom(rest, std::min(inspector_height(app, area.w), area.h * 0.4)));
  if (app.settings.show_variables) draw_variables(context, cut_bottom(rest, rest.h * 0.38));
  if (app.editing) return draw_editor(context, rest);
  listing_.draw(context, app.bench.moment(), rest, code_style(rest.w));
}

void CodePanel::draw_editor(Context& context, const Rect& area) {
  listing_.draw(context, context.bench().moment(), area, code_style(area.w));
}

}  // namespace hitbox::ui
