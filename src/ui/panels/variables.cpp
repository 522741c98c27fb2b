#include "ui/panels/variables.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

namespace hitbox::ui {
namespace {

constexpr int most_calls_shown = 20;

void draw_variable(Context& context, const script::Variable& variable, std::size_t step) {
  const judge::Run& run = context.workbench().run();
  const std::vector<scene::Body>& bodies = run.after().bodies;
  const auto body_name = [&](const script::Datum& part) -> std::optional<std::string> {
    const auto* body = part.get_if<script::HostObject>();
    if (body == nullptr) return std::nullopt;
    return std::cmp_less(body->index, bodies.size()) ? bodies[body->index].name : "a body";
  };
  const std::string value = script::printed(
      run.trace()->value(variable.value, step, 60),
      {.spelling = body_name, .language = run.trace()->program().module().language});
  const TextStyle style{figure::Face::Code, 13.5};
  // Short values go two to a line.
  const double half = std::floor((ImGui::GetWindowWidth() - px(40)) / 2);
  const std::string lead = variable.name + " = ";
  const double name_width = text_size(lead, style).x;
  const bool is_short = px(10) + name_width + text_size(value, style).x <= half;
  if (is_short && item_area().w == half && item_area().x == ImGui::GetCursorScreenPos().x)
    ImGui::SameLine(0, 0);
  const Pressable row = pressable(
      lead + value, {is_short ? half : width_or_rest(0), px(layout().touch ? 26 : 19)}, Role::Text);
  if (row.hovered) context.hover({{}, variable.name});
  if (context.focus() == diagram::Focus{{}, variable.name})
    paint_box(row.area, theme().chip, {}, 4);
  Rect area = row.area;
  cut_left(area, px(10));
  paint_text(cut_left(area, name_width), lead, {style.face, style.size, theme().quiet});
  paint_text(area, value, style);
  if (text_size(value, style).x > area.w) tooltip(value);
}

void draw_scope(Context& context, const std::string& title,
                const std::vector<script::Variable>& variables, std::size_t step) {
  label(title, bold_text(13.5, theme().accent));
  for (const script::Variable& variable : variables) draw_variable(context, variable, step);
  ImGui::Dummy({0, px(4)});
}

void draw_calls(Context& context, const script::Trace& trace, std::size_t step) {
  std::optional<script::FrameId> id = trace.steps()[step].frame;
  for (int shown = 0; id && shown < most_calls_shown; ++shown) {
    const script::Frame frame = trace.frame(*id);
    const std::string name = trace.program().function(frame.function).name;
    ImGui::PushID(shown);
    draw_scope(context, fmt::format("{} {}", shown == 0 ? "In" : "Called from", name),
               trace.variables(*id, step), step);
    ImGui::PopID();
    id = frame.parent;
  }
  if (id) label(fmt::format("and {} calls more", trace.frame(*id).depth + 1), quiet_text(13.5));
  const std::vector<script::Variable> globals = trace.globals(script::main_module, step);
  if (!globals.empty()) draw_scope(context, "Outside any function", globals, step);
}

}  // namespace

void draw_variables(Context& context, const Rect& area) {
  rule_above(area);
  const Region region("Variables");
  const Panel panel("Variables", area.grown(-1), {11, 8});
  const reading::Moment moment = context.workbench().moment();
  const std::size_t done = std::min(moment.step, moment.run->step_count());
  if (done == 0) return label("There are no variables before the first step.", quiet_text(13.5));
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(1));
  draw_calls(context, *moment.run->trace(), done - 1);
  ImGui::PopStyleVar();
}

}  // namespace hitbox::ui
