#include "ui/games/game_desk.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "app/actions/documents.hpp"
#include "app/actions/games.hpp"
#include "diagram/stage.hpp"
#include "ui/games/game_bar.hpp"
#include "ui/panels/inspector.hpp"
#include "ui/panels/presenter.hpp"

namespace hitbox::ui {
namespace {

std::string call_heading(const lesson::Setup& setup) {
  return fmt::format("{}{}, from “{}”", setup.rule().title, setup.is_altered() ? " (edited)" : "",
                     setup.lesson->title);
}

}  // namespace

void GameDesk::read_input(Context& context, bool keys_are_free) {
  const std::vector<std::string> on_pad = pad_.take_held();
  field_.read_input(context, keys_are_free, on_pad);
  screen_.read_input(context, keys_are_free, on_pad);
}

void GameDesk::draw_picture(Context& context, Rect area, const diagram::Style& style,
                            bool with_pad) {
  if (is_inspecting(context.app())) return draw_call(context, area, style);
  if (with_pad) pad_.draw(context, area);
  shows_own_game(context.app()) ? screen_.draw(context, area, style)
                                : field_.draw(context, area, style);
}

void GameDesk::draw_call_code(Context& context, Rect area) {
  const app::Inspection& inspection = *context.app().game->inspection();
  const Rect heading = cut_top(area, px(layout().has_tabs() ? 28 : 48));
  paint_text({heading.x + px(13), heading.y, heading.w - px(26), heading.h},
             call_heading(*inspection.collision.rule), bold_text(14.5, theme().accent));
  listing_.draw(context, inspection.moment(), area, code_style(area.w));
}

void GameDesk::present(Context& context, Rect area) {
  const App& app = context.app();
  draw_bar(context, area);
  Rect top = cut_top(area, px(58));
  top = {top.x + px(28), top.y + px(14), top.w - px(42), control_height()};
  move_cursor(cut_right(top, top.h).corner());
  if (icon_button(Icon::Cross, {control_id(Do::Present), "Stop presenting (Esc)"}))
    context.issue(Do::Present);
  if (layout().touch) {
    move_cursor(cut_right(top, 2 * (top.h + px(8))).corner());
    draw_clicker(context);
  }
  if (top.w > px(700) && !shows_own_game(app)) {
    move_cursor(cut_right(top, px(278)).corner());
    draw_rule_picker(context, false, px(270));
  }
  label_at({top.x, top.y - px(8), top.w, top.h + px(16)}, title_on_show(app), bold_text(34));
  if (shows_own_game(app) && !is_inspecting(app))
    return draw_picture(context, area, figure_style(22), layout().touch);

  const Rect code =
      area.w < area.h ? cut_bottom(area, area.h * 0.4) : cut_right(area, area.w * 0.48);
  diagram::Style style = figure_style(21);
  // A projector that is not wide would wrap most lines.
  style.em = std::min(style.em, std::ceil(code.w * app.settings.zoom / 30));
  draw_picture(context, area, figure_style(is_inspecting(app) ? 19 : 18), layout().touch);
  listing_.draw(context, listed_moment(app), code, style);
}

void GameDesk::draw_bar(Context& context, Rect& area) {
  const Region region("Game controls");
  const Rect bar = cut_bottom(area, game_bar_height(context.app(), area.w));
  fill_area(bar, theme().panel);
  rule_above(bar);
  is_inspecting(context.app()) ? draw_inspection_bar(context, bar) : draw_game_bar(context, bar);
}

void GameDesk::draw_call(Context& context, const Rect& area, const diagram::Style& style) {
  const App& app = context.app();
  const reading::Moment moment = listed_moment(app);
  const diagram::StageOptions options{.area = area,
                                      .view = inspected_view(app),
                                      .style = style,
                                      .focus = context.focus(),
                                      .compact = layout().has_tabs()};
  diagram::Stage stage = diagram::draw_stage(moment, options);
  mark_stage("Collision", area, moment, stage.camera);
  for (const diagram::Label& label : stage.labels)
    surface().mark_text(label.text, label.area, Role::Decoration);
  if (area.contains(pointer())) context.hover(diagram::focus_at(stage.targets, pointer()));
  figure::Figure eased = easing_.follow(std::exchange(stage.figure, {area.far_corner()}), moment,
                                        options, app.has_motion());
  surface().show({std::move(eased), {}});
  if (!shows_own_game(app)) return;
  surface().mark("Small screen", add_small_screen(stage, app.own_game->play.sight(), style));
  surface().show({std::move(stage.figure), {}});
}

}  // namespace hitbox::ui
