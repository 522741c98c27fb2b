#include "ui/panels/stages.hpp"

#include <fmt/format.h>

#include "ui/panels/inspector.hpp"

namespace hitbox::ui {

namespace {

std::string rule_heading(const lesson::Setup& setup) {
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
                       bool pickers) {
  const bool with_code = !context.app().presenting();
  const app::Workbench& workbench = context.workbench();
  Rect right = area;
  const Rect left = cut_left(right, area.w / 2);
  for (const bool second : {false, true}) {
    Rect column = second ? right : left;
    Rect top = cut_top(column, control_height() + px(12));
    top = {top.x + px(14), top.y + px(9), top.w - px(28), control_height()};
    if (second && with_code) cut_right(top, draw_stage_buttons(context, top));
    move_cursor(top.corner());
    if (pickers) {
      draw_rule_picker(context, second, top.w);
    } else {
      paint_text(top, rule_heading(second ? *workbench.second_setup() : workbench.setup()),
                 bold_text(22));
    }

    const reading::Moment moment = second ? workbench.second_moment() : workbench.moment();
    if (with_code) {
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

double draw_stage_buttons(Context& context, const Rect& row) {
  // On a narrow stage the verdict needs the room, and the menus have both.
  if (row.w < px(360)) return 0;
  const bool keeps = context.app().setup().drag() == lesson::DragMode::Keep;
  Rect rest = row;
  move_cursor(cut_right(rest, control_height()).corner());
  context.button(Do::Fit, Icon::Fit);
  move_cursor(
      cut_right(rest, (keeps ? button_width("Rebuild") : control_height()) + px(5)).corner());
  keeps ? context.button(Do::Reset, "Rebuild") : context.button(Do::Reset, Icon::Reset);
  return row.w - rest.w + px(8);
}

}  // namespace hitbox::ui
