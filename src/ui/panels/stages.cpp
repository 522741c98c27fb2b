#include "ui/panels/stages.hpp"

#include <array>

#include <fmt/format.h>

#include "app/actions/attempts.hpp"
#include "ui/panels/inspector.hpp"

namespace hitbox::ui {

namespace {

std::string rule_heading(const App& app, const lesson::Setup& setup) {
  if (setup.rule_id == app.setup().rule_id && is_rule_secret(app)) return "This page's rule";
  const lesson::Rule& rule = setup.rule();
  if (!setup.edited && rule.kind == lesson::RuleKind::Exact) return rule.title;
  return fmt::format("{} ({})", rule.title, setup.edited ? "edited" : lesson::name_of(rule.kind));
}

}  // namespace

void Stages::handle_pointer(Context& context) {
  const app::Workbench& workbench = context.workbench();
  main_.handle_pointer(context, workbench.moment());
  second_.handle_pointer(context,
                         workbench.comparing() ? workbench.second_moment() : workbench.moment());
  main_.put_away();
  second_.put_away();
}

void Stages::draw_single(Context& context, const Rect& area, const diagram::Style& style,
                         double reserved_width) {
  main_.draw(context, context.workbench().moment(), area, style, reserved_width);
}

void Stages::draw_pair(Context& context, const Rect& area, const diagram::Style& style,
                       PairParts parts) {
  const app::Workbench& workbench = context.workbench();
  Rect right = area;
  const Rect left = cut_left(right, area.w / 2);
  for (const bool second : {false, true}) {
    Rect column = second ? right : left;
    const double margin = px(layout().has_tabs() ? 4 : 14);
    Rect top = cut_top(column, control_height() + px(layout().has_tabs() ? 6 : 12));
    top = {top.x + margin, top.bottom() - control_height() - px(3), top.w - 2 * margin,
           control_height()};
    if (second && parts.buttons && top.w >= px(360))
      cut_right(top, draw_stage_buttons(context, top));
    move_cursor(top.corner());
    if (parts.pickers) {
      draw_rule_picker(context, second, top.w);
    } else {
      paint_text(
          top, rule_heading(context.app(), second ? *workbench.second_setup() : workbench.setup()),
          bold_text(22));
    }

    const reading::Moment moment = second ? workbench.second_moment() : workbench.moment();
    if (parts.code) {
      const Rect code = cut_bottom(column, column.h * 0.36);
      rule_above(code);
      (second ? second_code_ : main_code_)
          .draw(context, moment, {code.x, code.y + px(4), code.w - 1, code.h - px(4)},
                figure_style(14));
    }
    (second ? second_ : main_).draw(context, moment, column, style);
  }
  rule_left_of(right);
}

void Stages::draw_either_code(Context& context, Rect area) {
  const Region region("Code");
  const app::Workbench& workbench = context.workbench();
  const Rect row = cut_top(area, control_height() + px(8));
  const std::array<std::string, 2> titles{"Left rule", "Right rule"};
  move_cursor(row.corner() + Vec2{px(12), px(4)});
  tabs("Rule shown", titles, code_shown_);
  if (code_shown_ == 0)
    return main_code_.draw(context, workbench.moment(), area, code_style(area.w));
  second_code_.draw(context, workbench.second_moment(), area, code_style(area.w));
}

double draw_stage_buttons(Context& context, const Rect& row) {
  const App& app = context.app();
  const bool keeps = app.setup().drag() == lesson::DragMode::Keep && row.w >= px(335);
  Rect rest = row;
  move_cursor(cut_right(rest, control_height()).corner());
  if (layout().touch && app.workbench.painting()) {
    if (icon_button(Icon::Tick, {control_id(Do::Paint), "Stop painting"}, {.primary = true}))
      context.issue(Do::Paint);
  } else if (app.pen != app::Pen::Away) {
    const Do pen = app.pen == app::Pen::Ink ? Do::Pen : Do::Highlighter;
    if (icon_button(Icon::Tick, {control_id(pen), "Stop drawing"}, {.primary = true}))
      context.issue(pen);
  } else if (layout().has_tabs() && app.workbench.comparing()) {
    if (icon_button(Icon::Cross, {control_id(Do::Compare), "Stop comparing"}))
      context.issue(Do::Compare);
  } else {
    context.button(Do::Fit, Icon::Fit);
  }
  move_cursor(
      cut_right(rest, (keeps ? button_width("Rebuild") : control_height()) + px(5)).corner());
  keeps ? context.button(Do::Reset, "Rebuild") : context.button(Do::Reset, Icon::Reset);
  return row.w - rest.w + px(8);
}

}  // namespace hitbox::ui
