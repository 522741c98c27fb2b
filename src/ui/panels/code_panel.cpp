#include "ui/panels/code_panel.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "app/actions/attempts.hpp"
#include "app/actions/games.hpp"
#include "app/actions/homework.hpp"
#include "app/actions/languages.hpp"
#include "app/actions/pages.hpp"
#include "base/items.hpp"
#include "base/words.hpp"
#include "ui/panels/inspector.hpp"
#include "ui/panels/printed.hpp"
#include "ui/panels/variables.hpp"

namespace hitbox::ui {
namespace {

/// Tabs, or a list where those would not fit.
void draw_languages(Context& context, double width) {
  // Only Python has other views.
  if (const views::Language own = language_of_code(context.app()); own != views::Language::Python)
    return caption(views::language_title(own), bold_text(14.5, theme().accent), width);
  std::array<std::string, views::languages.size()> titles;
  std::array<Choice, views::languages.size()> choices;
  for (std::size_t index = 0; index < titles.size(); ++index) {
    choices[index].title = titles[index] = views::language_title(views::languages[index]);
  }
  auto chosen = static_cast<std::size_t>(context.app().settings.language);
  if (width >= tabs_width(titles) + px(4) ? tabs("Language", titles, chosen)
                                          : dropdown("Language", choices, chosen, width - px(6))) {
    context.issue(app::choose_language, views::languages.at(chosen));
  }
}

std::string editor_title(const App& app) {
  if (app.document.code_file) return "Following " + app.document.code_file->filename().string();
  return std::string(views::language_title(language_of_code(app)));
}

/// Only until the learner has typed something. After that, the Edit menu has it.
void draw_writing_choice(Context& context, Rect& area) {
  const App& app = context.app();
  if (!app.editing || app.setup().edited || app.embedded) return;
  Rect strip = cut_bottom(area, control_height() + px(10));
  rule_above(strip);
  strip = {strip.x + px(12), strip.y + px(5), strip.w - px(24), control_height()};
  const std::vector<std::string> titles = as_words(app::written_languages, views::language_title);
  label_at(cut_left(strip, px(60)), "Write in", quiet_text(13.5));
  std::size_t chosen = find_index(app::written_languages, app.settings.writes).value_or(0);
  move_cursor(strip.corner());
  if (tabs("Write in", titles, chosen))
    context.issue(app::write_in, app::written_languages.at(chosen));
}

/// From the left of `row`.
void draw_code_task_buttons(Context& context, Rect& row) {
  const App& app = context.app();
  move_cursor(cut_left(row, button_width("Check my code") + px(5)).corner());
  context.button(Do::MarkCode, "Check my code", {.primary = true});
  if (app.attempt.hints_shown >= app.setup().task()->hints.size()) return;
  move_cursor(cut_left(row, button_width("Hint") + px(5)).corner());
  if (button({"hint", "Hint"})) context.issue(app::show_hint);
}

/// From the right of `row`, for as long as they leave `kept` free. The menus have them all.
void draw_editing_buttons(Context& context, Rect& row, double kept) {
  const auto fits = [&](double width) {
    if (row.w - width - px(5) < kept) return false;
    move_cursor(cut_right(row, width + px(5)).corner());
    return true;
  };
  if (row.w > px(300) && fits(row.h)) context.button(Do::SaveCode, Icon::File);
  for (const auto& [id, word] :
       {std::pair(Do::RestoreCode, "Restore"), std::pair(Do::EarlierVersions, "Earlier…")}) {
    if (!fits(button_width(word))) return;
    context.button(id, word);
  }
}

/// An edit made in one lesson changes those that import it, which would otherwise be a puzzle.
void draw_import_warnings(Context& context, Rect& area) {
  for (const lesson::LessonPointer& lesson : imported_edits(context.app())) {
    Rect strip = cut_bottom(area, control_height() + px(10));
    paint_box(strip, theme().highlight, {}, 0);
    strip = {strip.x + px(12), strip.y + px(5), strip.w - px(24), control_height()};
    move_cursor(cut_right(strip, button_width("Go there")).corner());
    ImGui::PushID(lesson.get());
    if (button({"imported-edit", "Go there"}, {.tooltip = "Mend or restore that code"}))
      context.issue(app::open_edit, lesson);
    ImGui::PopID();
    label_at(strip, fmt::format("This uses your edit of “{}”.", lesson->title), {.size = 13.5});
  }
}

}  // namespace

void CodePanel::draw_header(Context& context, const Rect& area, Parts parts) {
  const App& app = context.app();
  const double margin = px(layout().has_tabs() ? 6 : 12);
  Rect row{area.x + margin, std::ceil(area.center().y - control_height() / 2), area.w - 2 * margin,
           control_height()};
  const bool has_task = parts.task && app.editing && app::has_code_task(app.setup());
  // Beside Check my code, Done would seem to hand it in.
  const std::string_view done = has_task && !parts.keyboard ? "Steps" : "Done";
  const std::string_view edit = app.editing ? done : "Edit";
  const bool can_edit = command(Do::EditCode).offered(app);
  move_cursor(cut_right(row, can_edit ? button_width(edit) : 0).corner());
  if (parts.keyboard) {
    if (button({"stop-typing", edit})) editor_.stop_typing();
  } else if (has_task) {
    if (button({control_id(Do::EditCode), edit}, {.tooltip = "Step through your code"}))
      context.issue(Do::EditCode);
  } else if (can_edit) {
    context.button(Do::EditCode, edit);
  }
  if (app.editing) {
    if (has_task) draw_code_task_buttons(context, row);
    if (!app.embedded) draw_editing_buttons(context, row, has_task ? 0 : px(56));
    if (!has_task)
      paint_text(row.moved({px(12) - margin, 0}), editor_title(app),
                 bold_text(14.5, theme().accent));
    return;
  }
  if (parts.task && can_edit && app.setup().fitting_rules().size() > 1 &&
      !app::has_code_task(app.setup())) {
    const Rect languages = cut_right(row, px(134));
    move_cursor(row.corner());
    draw_rule_picker(context, false, row.w - px(5));
    move_cursor(languages.corner());
    return draw_languages(context, languages.w);
  }
  const auto small_button = [&](Do id, Icon icon) {
    if (row.w - row.h < tabs_width(as_words(views::languages, views::language_title)) + px(9) ||
        !command(id).offered(app))
      return;
    move_cursor(cut_right(row, row.h + px(5)).corner());
    context.button(id, icon);
  };
  small_button(Do::CopyCode, Icon::Copy);
  if (app.setup().edited) small_button(Do::RestoreCode, Icon::Reset);
  move_cursor(row.corner());
  draw_languages(context, row.w);
}

void CodePanel::draw(Context& context, const Rect& area, Parts parts) {
  const Region region("Code");
  const App& app = context.app();
  Rect rest = area;
  const double header = layout().has_tabs() ? control_height() + px(8)
                                            : std::max<double>(px(48), control_height() + px(12));
  if (parts.header && task_answered_by(app, app.setup()) == 0)
    draw_header(context, cut_top(rest, header), parts);
  if (parts.numbers) {
    draw_inspector(context,
                   cut_bottom(rest, std::min(inspector_height(app, area.w), area.h * 0.4)));
    if (app.settings.show_variables) draw_variables(context, cut_bottom(rest, rest.h * 0.38));
  }
  if (!parts.keyboard) {
    if (!app.workbench.hidden) draw_printed(app.workbench.run().outcome().output, rest);
    draw_import_warnings(context, rest);
    binding_.draw(context, rest);
    draw_writing_choice(context, rest);
  }
  if (app.editing && parts.header) {
    // A finger must be able to put the caret between two letters.
    diagram::Style style = code_style(rest.w);
    style.em = std::max<double>(style.em, px(14));
    return editor_.draw(context, rest, style);
  }
  const reading::Moment listed = listed_moment(app);
  if (listed.run != app.workbench.moment().run) {
    const Rect strip = cut_top(rest, px(26));
    label_at({strip.x + px(13), strip.y, strip.w - px(20), strip.h},
             fmt::format("Imported from “{}”", listed.run->setup().lesson->title),
             quiet_text(13.5));
  }
  listing_.draw(context, listed, rest, code_style(rest.w));
}

}  // namespace hitbox::ui
