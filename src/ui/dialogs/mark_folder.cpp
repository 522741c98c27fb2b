#include "ui/dialogs/mark_folder.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/files.hpp"
#include "diagram/prose.hpp"
#include "ui/state/attempts.hpp"
#include "ui/widgets/dialog.hpp"

namespace hitbox::ui {
namespace {

std::vector<std::size_t> pages_to_mark(const lesson::Lesson& lesson) {
  std::vector<std::size_t> pages;
  for (std::size_t index = 0; index < lesson.pages.size(); ++index) {
    const std::optional<lesson::Task>& task = lesson.pages[index].task;
    if (task && !task->against.empty()) pages.push_back(index);
  }
  return pages;
}

std::string marks_summary(const lesson::ClassMarker& marker) {
  const auto& marks = marker.marks();
  if (marks.size() < marker.file_count()) {
    return fmt::format("Marking file {} of {}…", marks.size() + 1, marker.file_count());
  }
  const auto passed = std::ranges::count_if(marks, &lesson::Mark::passed, &lesson::FileMark::mark);
  return fmt::format("{} of {} passed.", passed, marks.size());
}

}  // namespace

void MarkFolderDialog::draw(Context& context) {
  const App& app = context.app();
  if (lesson_ != app.setup().lesson) {
    lesson_ = app.setup().lesson;
    page_ = has_code_task(app.setup()) ? *app.setup().page_index : pages_to_mark(*lesson_).back();
    marker_.reset();
    status_.clear();
  }
  const Dialog dialog("Mark a folder", {900, 560});
  if (!dialog) return;
  draw_choices(app);
  work();
  paragraph(status_.empty()
                ? "Choose the folder that holds your class's .py files, or drop it here."
                : status_,
            quiet_text());
  draw_marks(context);
  const bool ready = marker_ && marker_->marks().size() == marker_->file_count();
  const std::optional<std::size_t> pressed = dialog_buttons({"Done", "Save as CSV…"}, ready);
  if (pressed == 1) save_marks();
  if (pressed == 0 || dialog.dismissed()) context.issue(opening(Popup::None));
  chooser_.draw();
}

void MarkFolderDialog::draw_choices(const App& app) {
  const std::vector<std::size_t> pages = pages_to_mark(*lesson_);
  std::vector<Choice> choices;
  choices.reserve(pages.size());
  for (const std::size_t page : pages) {
    choices.push_back(
        {diagram::plain_text(lesson_->pages[page].task->prompt), fmt::format("page {}", page + 1)});
  }
  std::size_t chosen = std::ranges::find(pages, page_) - pages.begin();
  constexpr std::string_view choose = "Choose folder…";
  caption("Task");
  ImGui::SameLine();
  if (dropdown("Task to mark", choices, chosen, width_or_rest(0) - button_width(choose) - px(8))) {
    page_ = pages[chosen];
    if (marker_) start(app, folder_);
  }
  ImGui::SameLine();
  if (!button(choose, {.primary = !marker_})) return;
  chooser_.ask({.purpose = FileRequest::Purpose::Folder,
                .title = "Choose a folder to mark",
                .then = [this, &app](const std::filesystem::path& folder) { start(app, folder); }});
}

void MarkFolderDialog::start(const App& app, const std::filesystem::path& folder) {
  marker_.reset();
  folder_ = folder;
  try {
    marker_.emplace(lesson::Marker(app.course, lesson_, page_), lesson::code_files_in(folder));
  } catch (const Error& error) {
    status_ = error.what();
  }
}

void MarkFolderDialog::work() {
  if (!marker_ || marker_->marks().size() == marker_->file_count()) return;
  surface().wake_in(0);
  try {
    // Frames are dear on software OpenGL, and nothing is being dragged.
    work_for_a_slice([this](script::Work budget) { return marker_->advance(budget); },
                     5 * slice_of_frame);
    status_ = marks_summary(*marker_);
  } catch (const Error& error) {
    status_ = error.what();
    marker_.reset();
  }
}

void MarkFolderDialog::draw_marks(Context& context) const {
  const ImVec2 size{0, static_cast<float>(-dialog_buttons_height())};
  if (!ImGui::BeginTable("Marks", 4, ImGuiTableFlags_ScrollY | ImGuiTableFlags_BordersInnerH, size))
    return;
  ImGui::TableSetupColumn("File", ImGuiTableColumnFlags_WidthFixed, px(180));
  ImGui::TableSetupColumn("Mark", ImGuiTableColumnFlags_WidthFixed, px(84));
  ImGui::TableSetupColumn("Why", ImGuiTableColumnFlags_WidthStretch);
  ImGui::TableSetupColumn("Show", ImGuiTableColumnFlags_WidthFixed, px(62));
  for (std::size_t row = 0; marker_ && row < marker_->marks().size(); ++row) {
    ImGui::PushID(static_cast<int>(row));
    draw_mark(context, marker_->marks()[row]);
    ImGui::PopID();
  }
  ImGui::EndTable();
}

void MarkFolderDialog::draw_mark(Context& context, const lesson::FileMark& answer) const {
  // Each cell's first line is level with the button's word.
  const auto next_cell = [](double drop) {
    ImGui::TableNextColumn();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(drop));
  };
  const lesson::Mark& mark = answer.mark;
  next_cell(5);
  paragraph(answer.file.lexically_relative(folder_).string());
  next_cell(3);
  badge(lesson::name_of(mark.grade), mark.passed() ? theme().good : theme().bad);
  next_cell(6);
  const std::string line = mark.line > 0 ? fmt::format("Line {}: ", mark.line) : "";
  paragraph(line + with_quotes(mark.sentence), {figure::Face::Regular, 14});
  next_cell(0);
  if (button("Show", {.enabled = mark.grade != lesson::Grade::Unreadable,
                      .tooltip = "Put this answer on the stage"})) {
    context.issue([page = page_, answer](App& app) { show_answer(app, page, answer); });
  }
}

void MarkFolderDialog::save_marks() {
  chooser_.ask({.purpose = FileRequest::Purpose::Save,
                .title = "Save the marks",
                .extension = ".csv",
                .name = lesson_->pages[page_].task->id + "-marks.csv",
                .folder = folder_,
                .then = [this](const std::filesystem::path& path) {
                  write_file(path, lesson::marks_csv(marker_->marks()));
                  status_ = fmt::format("{} Saved as {}", marks_summary(*marker_), path.string());
                }});
}

}  // namespace hitbox::ui
