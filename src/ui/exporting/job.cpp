#include "ui/exporting/job.hpp"

#include <exception>
#include <utility>

#include <fmt/format.h>

#include "ui/files/ready.hpp"
#include "ui/widgets/controls.hpp"

namespace hitbox::ui {

ExportJob::ExportJob(std::filesystem::path path, exports::Sequence slides)
    : path_(std::move(path)), count_(slides.count) {
  written_ = std::async([this, slides = std::move(slides)] {
    return exports::write_slides(path_, slides, [this](std::size_t done) {
      done_ = done;
      return !cancelled_;
    });
  });
}

bool ExportJob::draw(const Notify& notify) {
  if (!is_ready(written_)) {
    draw_progress();
    return false;
  }
  try {
    notify(written_.get() ? fmt::format("Saved {} in {}", output_names(path_, count_),
                                        path_.parent_path().string())
                          : "The export was cancelled, and no file was changed.",
           false);
  } catch (const std::exception& error) {
    notify(error.what(), true);
  }
  surface().wake_in(0);
  return true;
}

void ExportJob::draw_progress() {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  ImGui::SetNextWindowPos({screen.x - px(16), screen.y - px(16)}, ImGuiCond_Always, {1, 1});
  ImGui::SetNextWindowSize({px(340), 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(14), px(10)});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(8));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::PushStyleColor(ImGuiCol_WindowBg, to_imgui(theme().paper));
  ImGui::Begin("Export's progress", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar(3);
  const std::size_t done = done_;
  caption(fmt::format("Exporting slide {} of {}", done + 1, count_), {});
  align_right(button_width("Cancel"));
  if (button("Cancel", {.enabled = !cancelled_})) cancelled_ = true;
  progress_bar(static_cast<double>(done) / static_cast<double>(count_));
  ImGui::End();
}

std::string output_names(const std::filesystem::path& path, std::size_t count) {
  const auto paths = exports::output_paths(path, count);
  const std::string first = paths.front().filename().string();
  return paths.size() == 1 ? first : first + " to " + paths.back().filename().string();
}

}  // namespace hitbox::ui
