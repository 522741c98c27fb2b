#include "ui/panels/inspector.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include <fmt/format.h>

#include "app/actions/attempts.hpp"
#include "app/actions/bodies.hpp"
#include "app/actions/games.hpp"
#include "app/actions/pages.hpp"
#include "diagram/stage.hpp"

namespace hitbox::ui {
namespace {

constexpr std::size_t most_rows = 3;
constexpr double body_name_width = 68;
constexpr double least_field_width = 51;
constexpr Vec2 inspector_padding{12, 8};

Choice rule_choice(const lesson::Rule& rule) {
  if (rule.kind == lesson::RuleKind::Exact) return {rule.title};
  return {rule.title, std::string(lesson::name_of(rule.kind)), theme().bad};
}

/// All the bodies of a small scene. Of a large one, those in no group, and the selected one.
std::vector<std::size_t> listed_bodies(const app::Workbench& workbench,
                                       std::optional<std::size_t> selected) {
  const std::vector<scene::Body>& bodies = workbench.scene().bodies;
  const bool few = bodies.size() <= most_rows;
  std::vector<std::size_t> listed;
  for (std::size_t index = 0; index < bodies.size(); ++index) {
    if (few || (bodies[index].group.empty() && listed.size() + 1 < most_rows))
      listed.push_back(index);
  }
  if (selected && !std::ranges::contains(listed, *selected)) listed.push_back(*selected);
  return listed;
}

/// A body that was not made to move has its velocity in its dialog instead.
std::vector<std::string_view> listed_fields(const app::Workbench& workbench,
                                            const scene::Body& body) {
  std::vector<std::string_view> fields = scene::number_fields(body);
  const scene::Body* at_home = workbench.home.find(body.name);
  if (body.velocity == Vec2{} && (at_home == nullptr || at_home->velocity == Vec2{})) {
    std::erase_if(fields, [](std::string_view field) { return field.starts_with('v'); });
  }
  return fields;
}

std::size_t fields_a_line(double width) {
  const double room = width - px(2 * inspector_padding.x + body_name_width);
  return static_cast<std::size_t>(std::clamp(room / px(least_field_width), 2.0, 6.0)) / 2 * 2;
}

void draw_body_name(Context& context, std::size_t index) {
  const app::Workbench& workbench = context.workbench();
  const std::string& name = workbench.scene().bodies[index].name;
  const bool known = index < workbench.run().before().bodies.size();
  const figure::Color color =
      known ? diagram::body_color(workbench.run(), index, theme()) : theme().ink;
  const Pressable press =
      pressable({name + " row", "Pick " + name}, {px(body_name_width), control_height()});
  const TextStyle style = bold_text(15, color);
  paint_text(press.area, name, style);
  if (workbench.selected() == index) {
    const double width = std::min(press.area.w, text_size(name, style).x);
    paint_box({press.area.x, press.area.bottom() - px(4), width, px(2)}, color, {}, 0);
  }
  if (press.hovered) context.hover({index});
  tooltip(fmt::format("Pick {}. Pick it again for its name, group and look.", name));
  if (!press.pressed) return;
  if (workbench.selected() == index) context.issue(Do::BodyDetails);
  context.issue(&app::Workbench::select, index);
}

void draw_body_field(Context& context, std::size_t index, std::string_view field, double width) {
  const scene::Body& body = context.workbench().scene().bodies[index];
  const std::string name = fmt::format("{}.{}", body.name, field);
  const double label_width = px(field.size() > 2 ? 40 : field.size() > 1 ? 25 : 19);
  ImGui::Dummy(to_imgui(Vec2{label_width, control_height()}));
  paint_text(item_area().moved({-px(2), 0}), field, quiet_text(12.5), 1);
  ImGui::SameLine(0, 0);
  if (context.workbench().selected() == index && context.take(app::Request::FocusFields)) {
    ImGui::SetKeyboardFocusHere();
  }
  double value = scene::read_number(body, field).value_or(0);
  if (number_field(name, value, width - px(21)))
    context.issue(app::type_number, index, std::string(field), value);
  if (ImGui::IsItemHovered()) context.hover({index, std::string(field)});
  if (ImGui::IsItemDeactivated()) context.issue(&app::Workbench::end_gesture);
}

void draw_body_row(Context& context, std::size_t index, double panel_width) {
  const std::size_t columns = fields_a_line(panel_width);
  const double width =
      std::floor((width_or_rest(0) - px(body_name_width)) / static_cast<double>(columns));
  draw_body_name(context, index);
  std::size_t column = 0;
  for (const std::string_view field :
       listed_fields(context.workbench(), context.workbench().scene().bodies[index])) {
    if (column > 0 && column % columns == 0) ImGui::Dummy({px(body_name_width), 0});
    ImGui::SameLine(0, 0);
    draw_body_field(context, index, field, std::min<double>(width, px(80)));
    ++column;
  }
}

/// The arrow keys, for those who have none, and for anyone who cannot drag.
void draw_nudges(Context& context) {
  constexpr std::array<std::tuple<Do, Icon, std::string_view>, 4> nudges{
      {{Do::NudgeLeft, Icon::Left, "Nudge left"},
       {Do::NudgeRight, Icon::Right, "Nudge right"},
       {Do::NudgeUp, Icon::Upward, "Nudge up"},
       {Do::NudgeDown, Icon::Downward, "Nudge down"}}};
  const scene::Body* selected = selected_body(context.app());
  if (selected == nullptr) return caption("Tap a body to nudge it.", quiet_text(13.5));
  caption("Nudge", quiet_text(), px(body_name_width));
  for (const auto& [id, icon, text] : nudges) {
    ImGui::SameLine(0, px(id == Do::NudgeLeft ? 0 : 5));
    if (icon_button(icon, {control_id(id), text})) context.issue(id);
  }
}

}  // namespace

void draw_rule_picker(Context& context, bool second, double width) {
  const lesson::Setup& setup = second ? *context.workbench().second_setup() : context.app().setup();
  const std::vector<const lesson::Rule*> rules = setup.fitting_rules();
  std::vector<Choice> choices;
  std::size_t chosen = 0;
  for (const lesson::Rule* rule : rules) {
    if (rule->id == setup.rule_id) chosen = choices.size();
    const bool is_secret =
        rule->id == context.app().setup().rule_id && is_rule_secret(context.app());
    choices.push_back(is_secret ? Choice{"This page's rule"} : rule_choice(*rule));
  }
  if (setup.is_altered()) choices[chosen] = {choices[chosen].title, "edited", theme().accent};
  if (setup.writing()) choices[chosen] = {"Your own code"};

  // On a page that asks for code, the other rules would give the answer away.
  const judge::Run* listed =
      shows_field(context.app()) ? context.app().game->featured.get() : nullptr;
  if (listed != nullptr) choices[chosen] = rule_choice(listed->setup().rule());
  ImGui::BeginDisabled(listed != nullptr || context.app().homework ||
                       (app::has_code_task(setup) && setup.rule_id == setup.page()->rule));
  if (dropdown(second ? "Second rule" : "Rule picker", choices, chosen, width)) {
    const std::string& id = rules[chosen]->id;
    second ? context.issue(&app::Workbench::compare_with, id) : context.issue(app::choose_rule, id);
  }
  ImGui::EndDisabled();
}

double inspector_height(const App& app, double width) {
  const std::vector<scene::Body>& bodies = app.workbench.scene().bodies;
  const std::size_t columns = fields_a_line(width);
  std::size_t lines = 1 + (bodies.size() > most_rows ? 1 : 0) + (layout().touch ? 1 : 0);
  for (const std::size_t index : listed_bodies(app.workbench, std::nullopt)) {
    lines += (listed_fields(app.workbench, bodies[index]).size() + columns - 1) / columns;
  }
  return static_cast<double>(lines) * (control_height() + px(5)) + 2 * px(inspector_padding.y);
}

void draw_inspector(Context& context, const Rect& area) {
  rule_above(area);
  const Region region("Rule and numbers");
  const Panel panel("Inspector", area, inspector_padding);
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, px(5));
  caption("Rule");
  ImGui::SameLine(0, px(12));
  const double side = control_height() + px(2);
  draw_rule_picker(context, false, width_or_rest(0) - side - px(5));
  ImGui::SameLine(0, px(5));
  if (icon_button(Icon::Plus, {"body-menu", "Add or change a body"}, {.size = {side, side}})) {
    context.menu_spot.reset();
    context.issue(app::make_request, app::Request::BodyMenu);
  }

  if (layout().touch) draw_nudges(context);

  const app::Workbench& workbench = context.workbench();
  const std::vector<std::size_t> listed = listed_bodies(workbench, workbench.selected());
  // A field that is being typed in must not carry its text over to another page.
  ImGui::PushID(static_cast<int>(context.app().visit));
  for (const std::size_t index : listed) draw_body_row(context, index, area.w);
  ImGui::PopID();
  if (listed.size() < workbench.scene().bodies.size() &&
      listed == listed_bodies(workbench, std::nullopt)) {
    caption(fmt::format("Pick any {}body to see its numbers.", listed.empty() ? "" : "other "),
            quiet_text(13.5));
  }
  ImGui::PopStyleVar();
}

}  // namespace hitbox::ui
