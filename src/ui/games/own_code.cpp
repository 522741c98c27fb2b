#include "ui/games/own_code.hpp"

#include <algorithm>
#include <utility>

#include "app/actions/games.hpp"
#include "app/actions/own_games.hpp"
#include "ui/panels/editor_view.hpp"
#include "ui/panels/printed.hpp"

namespace hitbox::ui {
namespace {

EditorMarks own_marks(const App& app) {
  const app::OwnPlay& play = app.own_game->play;
  EditorMarks marks{play.refusal()};
  if (play.is_catching_up() || marks.error) return marks;
  if (const std::optional<Error>& error = play.game().error(); error && play.is_over()) {
    const bool is_here = error->place().file == app.own_game->name();
    marks.error = is_here ? error : Error(error->what());
    marks.current_line = is_here ? error->place().line : 0;
  }
  if (is_inspecting(app)) marks.current_line = line_of_step(listed_moment(app));
  return marks;
}

}  // namespace

void OwnCode::draw(Context& context, Rect area, bool keyboard) {
  const Region region("Code");
  const App& app = context.app();
  if (!app.presenting()) {
    draw_header(context, cut_top(area, control_height() + px(layout().has_tabs() ? 8 : 16)),
                keyboard);
    if (!layout().has_tabs()) draw_printed(latest_printed(app.own_game->play), area, true);
  }
  if (is_inspecting(app) && (!app.own_game->is_editing || app.presenting()))
    return listing_.draw(context, listed_moment(app), area, code_style(area.w));
  draw_editor(context, area);
}

void OwnCode::draw_header(Context& context, Rect area, bool keyboard) {
  const App& app = context.app();
  const app::OwnGame& game = *app.own_game;
  const double margin = px(layout().has_tabs() ? 6 : 12);
  Rect row = Rect::around(area.center(), {area.w - 2 * margin, control_height()});
  const auto make_room = [&](std::string_view text) {
    move_cursor(cut_right(row, button_width(text)).corner());
    cut_right(row, px(5));
    return text;
  };
  if (keyboard) {
    if (button({"stop-typing", make_room("Done")})) editor_.blur();
  } else if (is_inspecting(app)) {
    context.button(Do::EditCode, make_room(game.is_editing ? "Done" : "Edit"));
  }
  if (game.has_unsaved_changes() || !game.path)
    context.button(Do::SaveGame, make_room(app.platform.is_page ? "Download" : "Save"));
  cut_left(row, px(13) - margin);
  const TextStyle title = bold_text(14.5, theme().accent);
  paint_text(cut_left(row, text_size("Python", title).x + px(10)), "Python", title);
  const std::string_view hint = "Change it, and the same keys are played again";
  if (!is_inspecting(app) && text_size(hint, quiet_text(13.5)).x < row.w)
    paint_text(row, hint, quiet_text(13.5));
}

void OwnCode::draw_editor(Context& context, const Rect& area) {
  const app::OwnGame& game = *context.app().own_game;
  if (std::exchange(opening_, game.opening) != game.opening) editor_ = {};
  if (context.take(app::Request::FocusEditor)) editor_.focus();
  const Panel panel("Editing", area, {}, no_scrolling);
  // A finger must be able to put the caret between two letters.
  diagram::Style style = code_style(area.w);
  style.em = std::max<double>(style.em, px(14));
  const bool was_typing = editor_.has_focus();
  EditorMarks marks = own_marks(context.app());
  marks.language = script::syntax::language_of_file(game.name());
  if (auto typed = editor_.draw(game.code().text, area, style, marks))
    context.issue(app::type_game_code, std::move(*typed));
  if (!editor_.has_focus() || !game.play.is_playing()) return;
  was_typing ? editor_.blur() : context.issue(app::pause_game);
}

std::string_view latest_printed(const app::OwnPlay& play) {
  constexpr std::size_t longest = 2'000;
  std::string_view text = play.printed();
  if (text.size() <= longest) return text;
  text.remove_prefix(text.size() - longest);
  const std::size_t line_end = text.find('\n');
  return line_end < longest / 2 ? text.substr(line_end + 1) : text;
}

void draw_game_offer(Context& context, Rect& area) {
  if (!command(Do::OpenCodeAsGame).available(context.app())) return;
  const Rect strip = cut_top(area, control_height() + px(10));
  fill_area(strip, theme().highlight);
  Rect row = Rect::around(strip.center(), {strip.w - px(24), control_height()});
  const std::string_view text = "Open it as a game";
  move_cursor(cut_right(row, button_width(text)).corner());
  context.button(Do::OpenCodeAsGame, text, {.primary = true});
  const Region news("", Region::Kind::News);
  label_at(row, "This is a whole game.", {.size = 14});
}

}  // namespace hitbox::ui
