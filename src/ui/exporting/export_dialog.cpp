#include "ui/exporting/export_dialog.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/actions/exports.hpp"
#include "base/words.hpp"
#include "ui/exporting/form.hpp"
#include "ui/exporting/preview.hpp"
#include "ui/widgets/dialog.hpp"

namespace hitbox::ui {
namespace {

using app::ExportPlan;

void draw_export_preview(Context& context, ExportPlan& plan, Vec2 size) {
  ImGui::BeginGroup();
  const double slider_height = control_height() + ImGui::GetStyle().ItemSpacing.y;
  draw_slide_preview(context, plan.recipe(), plan.previewed,
                     {size.x, std::max(size.y - slider_height, 1.0)});
  if (const std::size_t count = context.app().preview.count(); count > 1) {
    plan.previewed = std::min(plan.previewed, count - 1);
    const double text_width = px(100);
    slider("Slide shown", plan.previewed, count - 1, {size.x - text_width, control_height()});
    ImGui::SameLine();
    caption(fmt::format("{} of {}", plan.previewed + 1, count));
  }
  ImGui::EndGroup();
}

void draw_destination(Context& context, ExportPlan& plan) {
  form_label("Save as");
  if (text_field("File name", plan.name, layout().is_narrow() ? 0 : px(230))) plan.problem.clear();
  if (entered()) plan.phase = ExportPlan::Phase::Submitted;
  // A name typed with an ending picks the format, as it does on the command line.
  if (const auto typed = exports::find_format(plan.name); typed && ImGui::IsItemDeactivated()) {
    plan.format = *typed;
    plan.name.resize(plan.name.rfind('.'));
  }
  if (context.app().platform.is_page) return;
  if (!layout().is_narrow()) ImGui::SameLine();
  const Name change{"change-folder", "Change folder…"};
  caption(fmt::format("{}  in  {}", exports::extension(plan.format), plan.folder.string()),
          quiet_text(), std::max(1.0, width_or_rest(0) - button_width(change.text) - px(8)));
  tooltip(plan.folder.string());
  ImGui::SameLine();
  if (button(change)) context.issue(app::choose_export_folder);
}

void draw_export_status(const App& app, const ExportPlan& plan, const Rect& area) {
  const std::size_t count = app.preview.count();
  const TextStyle bad{.color = theme().bad};
  if (count > exports::most_slides) {
    label_at(area, fmt::format("The limit is {} slides. Choose fewer steps.", exports::most_slides),
             bad);
  } else if (!plan.problem.empty()) {
    label_at(area, plan.problem, bad);
  } else if (app.exporter.is_exporting()) {
    label_at(area, "This export will follow the one that is running.", quiet_text());
  } else if (count > 0) {
    label_at(area, "Makes " + app::output_names(app.platform, plan.path(app.files()), count),
             quiet_text());
  }
}

void draw_export_buttons(Context& context, ExportPlan& plan) {
  const double left = ImGui::GetCursorScreenPos().x;
  const bool lacks_steps = !plan.has_steps();
  const double width = width_or_rest(0) - px(lacks_steps ? 180 : 380);
  const bool can_export = !context.app().preview.failed(plan.recipe());
  const Name cancel{"cancel", "Cancel"};
  const Name start{"export", "Export"};
  const bool has_own_line = width < px(280);
  if (has_own_line) {
    ImGui::Dummy(to_imgui(Vec2{width_or_rest(0), px(20)}));
    draw_export_status(context.app(), plan, item_area());
  }
  const auto pressed =
      lacks_steps
          ? dialog_buttons({cancel, start}, can_export)
          : dialog_buttons({cancel, {"all-steps", "All steps to PowerPoint"}, start}, can_export);
  if (!has_own_line)
    draw_export_status(context.app(), plan, {left, item_area().y, width, control_height()});
  if (pressed == 0U) context.issue(app::close_popup);
  if (pressed > 0U) plan.phase = ExportPlan::Phase::Submitted;
  if (pressed == 1U && plan.has_steps()) plan.submit_all_steps();
}

void draw_replacing_question(Context& context, ExportPlan& plan) {
  const Dialog dialog(plan.clashes == 1 ? "Replace the file?" : "Replace the files?", {480, 0});
  if (!dialog) return;
  const platform::Path path = plan.path(context.app().files());
  paragraph(fmt::format(
      "Saving {} would replace {} in {}.",
      app::output_names(context.app().platform, path, context.app().preview.count()),
      counted(static_cast<long long>(plan.clashes), "file"), path.parent_path().string()));
  const auto pressed =
      dialog_buttons({{"go-back", "Go back"}, {"replace", "Replace"}, {"keep-both", "Keep both"}});
  if (pressed > 0U) context.issue(app::confirm_export, pressed == 1U);
  if (pressed == 0U || dialog.dismissed()) plan.phase = ExportPlan::Phase::Choosing;
}

}  // namespace

void draw_export_dialog(Context& context, FileChooser& chooser) {
  ExportPlan plan = context.app().export_plan;
  const Dialog dialog(plan.contents.empty() ? "Export the deck" : "Export", {1040, 680});
  if (!dialog) return;
  const Vec2 room = dialog_room(dialog_buttons_height() + control_height() + px(12));
  const Panes panes(room, std::min<double>(px(370), room.x * 0.6), 0, 230);
  ImGui::BeginChild("Options", to_imgui(panes.first),
                    layout().is_narrow() ? ImGuiChildFlags_AutoResizeY : 0);
  draw_export_form(plan);
  ImGui::EndChild();
  Panes::go_to_second();
  draw_export_preview(context, plan, panes.second);
  draw_destination(context, plan);
  draw_export_buttons(context, plan);
  if (plan.phase == ExportPlan::Phase::Confirming) draw_replacing_question(context, plan);
  if (plan != context.app().export_plan) context.issue(app::change_plan, plan);
  if (dialog.dismissed()) context.issue(app::close_popup);
  chooser.draw();
}

}  // namespace hitbox::ui
