#include "ui/games/game_desk.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "diagram/stage.hpp"
#include "ui/games/game_bar.hpp"
#include "ui/panels/inspector.hpp"

namespace hitbox::ui {
namespace {

std::string call_heading(const lesson::Setup& setup) {
  return fmt::format("{}{}, from “{}”", setup.rule().title, setup.edited ? " (edited)" : "",
                     setup.lesson->title);
}

}  // namespace

void GameDesk::draw(Context& context, Rect area, CodePanel& code_panel) {
  const app::Inspection* inspection = context.app().game->inspection();
  const double width = area.right();
  draw_bar(context, area);
  Rect code = cut_right(area, std::min(std::max<double>(width * 0.345, px(450)), area.w * 0.5));
  rule_left_of(code);
  if (inspection == nullptr) {
    field_.draw(context, area, figure_style(15));
    return code_panel.draw(context, code);
  }
  draw_call(context, area, figure_style(15.5));
  paint_text(cut_top(code, px(48)).grown(-px(13)), call_heading(*inspection->collision.rule),
             bold_text(14.5, theme().accent));
  listing_.draw(context, inspection->moment(), code, code_style(code.w));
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
  move_cursor(cut_right(top, px(278)).corner());
  draw_rule_picker(context, false, px(270));
  const std::string& title =
      app.document.title.empty() ? app.setup().page()->title : app.document.title;
  label_at({top.x, top.y - px(8), top.w, top.h + px(16)}, title, bold_text(34));

  const Rect code = cut_right(area, area.w * 0.48);
  diagram::Style style = figure_style(21);
  // A projector that is not wide would wrap most lines.
  style.em = std::min(style.em, std::ceil(code.w * app.settings.zoom / 30));
  inspection != nullptr ? draw_call(context, area, figure_style(19))
                        : field_.draw(context, area, figure_style(18));
  listing_.draw(context, inspection != nullptr ? inspection->moment() : app.workbench.moment(),
                code, style);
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
  diagram::Stage stage = diagram::draw_stage(
      inspection.moment(), {area, inspection.collision.view(), style, context.focus()});
  mark_stage("Collision", area, inspection.moment(), stage.camera);
  for (const diagram::Label& label : stage.labels)
    surface().mark_text(label.text, label.area, Role::Decoration);
  if (area.contains(pointer())) context.hover(diagram::focus_at(stage.targets, pointer()));
  surface().show({std::move(stage.figure), {}});
}

}  // namespace hitbox::ui
