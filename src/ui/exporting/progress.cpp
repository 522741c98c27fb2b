#include "ui/exporting/progress.hpp"

#include <fmt/format.h>

#include "app/actions/exports.hpp"

namespace hitbox::ui {

void draw_export_progress(Context& context) {
  const app::Exporter& exporter = context.app().exporter;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({screen.x - px(16), screen.y - px(16)}, ImGuiCond_Always, {1, 1});
  ImGui::SetNextWindowSize({std::min(px(340), screen.x - px(32)), 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(14), px(10)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(8));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::PushStyleColor(ImGuiCol_WindowBg, to_imgui(theme().paper));
  ImGui::Begin("Export's progress", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar(3);
  const std::size_t done = exporter.slides_done();
  caption(fmt::format("Exporting slide {} of {}", done + 1, exporter.slide_count()), {});
  align_right(button_width("Cancel"));
  if (button({"cancel-export", "Cancel"})) context.issue(app::cancel_export);
  progress_bar(static_cast<double>(done) / static_cast<double>(exporter.slide_count()));
  ImGui::End();
}

}  // namespace hitbox::ui
