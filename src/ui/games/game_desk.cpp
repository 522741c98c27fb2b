#include "ui/games/game_desk.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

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

void GameDesk::draw_picture(Context& context, Rect area, const diagram::Style& style,
                            bool with_pad) {
  if (context.app().game->inspection() != nullptr) return draw_call(context, area, style);
  if (with_pad) pad_.draw(context, cut_bottom(area, control_height() + px(12)).grown(-px(6)));
  field_.draw(context, area, style);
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
  const app::Inspection* inspection = app.game->inspection();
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
  if (top.w > px(700)) {
    move_cursor(cut_right(top, px(278)).corner());
    draw_rule_picker(context, false, px(270));
  }
  const std::string& title =
      app.document.title.empty() ? app.setup().page()->title : app.document.title;
  label_at({top.x, top.y - px(8), top.w, top.h + px(16)}, title, bold_text(34));

  const Rect code =
      area.w < area.h ? cut_bottom(area, area.h * 0.4) : cut_right(area, area.w * 0.48);
  diagram::Style style = figure_style(21);
  // A projector that is not wide would wrap most lines.
  style.em = std::min(style.em, std::ceil(code.w * app.settings.zoom / 30));
  draw_picture(context, area, figure_style(inspection != nullptr ? 19 : 18), layout().touch);
  listing_.draw(context, listed_moment(app), code, style);
}

void GameDesk::draw_bar(Context& context, Rect& area) {
  const Region region("Game controls");
  const Rect bar = cut_bottom(area, game_bar_height());
  fill_area(bar, theme().panel);
  rule_above(bar);
  context.app().game->inspection() != nullptr ? draw_inspection_bar(context, bar)
                                              : draw_game_bar(context, bar);
}

void GameDesk::draw_call(Context& context, const Rect& area, const diagram::Style& style) {
  const app::Inspection& inspection = *context.app().game->inspection();
  const diagram::StageOptions options{.area = area,
                                      .view = inspection.collision.view(),
                                      .style = style,
                                      .focus = context.focus(),
                                      .compact = layout().has_tabs()};
  diagram::Stage stage = diagram::draw_stage(inspection.moment(), options);
  mark_stage("Collision", area, inspection.moment(), stage.camera);
  for (const diagram::Label& label : stage.labels)
    surface().mark_text(label.text, label.area, Role::Decoration);
  if (area.contains(pointer())) context.hover(diagram::focus_at(stage.targets, pointer()));
  surface().show({easing_.follow(std::move(stage.figure), inspection.moment(), options,
                                 context.app().has_motion()),
                  {}});
}

}  // namespace hitbox::ui
