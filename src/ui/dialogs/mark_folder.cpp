#include "ui/dialogs/mark_folder.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <imgui_internal.h>

#include "app/actions/attempts.hpp"
#include "app/files/folders.hpp"
#include "base/files.hpp"
#include "diagram/prose.hpp"
#include "tasks/handins/gatherer.hpp"
#include "ui/files/ready.hpp"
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

std::string marks_summary(const tasks::ClassMarker& marker) {
  const auto& marks = marker.marks();
  if (marks.size() < marker.file_count()) {
    return fmt::format("Marking file {} of {}…", marks.size() + 1, marker.file_count());
  }
  const auto passed = std::ranges::count_if(marks, &tasks::Mark::passed, &tasks::FileMark::mark);
  const auto unreadable = std::ranges::count(marks, tasks::Grade::Unreadable,
                                             [](const auto& row) { return row.mark.grade; });
  return fmt::format("{} of {} passed.{}", passed, marks.size(),
                     unreadable > 0 ? fmt::format(" {} could not be read.", unreadable) : "");
}

/// For a thread of its own, as one large zip on a slow disk takes longer than many frames.
std::vector<tasks::HandIn> read_class(const std::filesystem::path& path,
                                      const std::stop_token& stop) {
  tasks::Gatherer gatherer({tasks::upload_at(path)});
  while (!gatherer.advance()) {
    if (stop.stop_requested()) return {};
  }
  return std::move(gatherer).finish();
}

/// What could not be read is not a wrong answer.
figure::Color badge_color(const tasks::Mark& mark) {
  if (mark.grade == tasks::Grade::Unreadable) return theme().quiet;
  return mark.passed() ? theme().good : theme().bad;
}

/// Reasons are worded to follow a file's name.
std::string shown_sentence(const tasks::FileMark& row) {
  std::string text = with_quotes(row.mark.sentence);
  if (row.mark.grade != tasks::Grade::Unreadable) return place_prefix(row) + text;
  if ('a' <= text[0] && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text + ".";
}

}  // namespace

void MarkFolderDialog::draw(Context& context) {
  const App& app = context.app();
  if (lesson_ != app.setup().lesson) {
    lesson_ = app.setup().lesson;
    page_ =
        app::has_code_task(app.setup()) ? *app.setup().page_index : pages_to_mark(*lesson_).back();
    forget();
  }
  const Dialog dialog("Mark a folder", {900, 560});
  if (!dialog) return;
  draw_choices();
  work(app);
  paragraph(status_.empty()
                ? "Choose the folder or zip that holds your class's work, or drop it here."
                : status_,
            quiet_text());
  draw_marks(context);
  const bool ready = marker_ && marker_->marks().size() == marker_->file_count();
  const std::optional<std::size_t> pressed = dialog_buttons({"Done", "Save as CSV…"}, ready);
  if (pressed == 1) save_marks();
  if (pressed == 0 || dialog.dismissed()) context.issue(opening(app::Popup::None));
  chooser_.draw();
}

void MarkFolderDialog::draw_choices() {
  const std::vector<std::size_t> pages = pages_to_mark(*lesson_);
  std::vector<Choice> choices;
  choices.reserve(pages.size());
  for (const std::size_t page : pages) {
    choices.push_back(
        {diagram::plain_text(lesson_->pages[page].task->prompt), fmt::format("page {}", page + 1)});
  }
  std::size_t chosen = std::ranges::find(pages, page_) - pages.begin();
  constexpr std::string_view zip = "Choose zip…";
  constexpr std::string_view folder = "Choose folder…";
  caption("Task");
  ImGui::SameLine();
  const double buttons = button_width(zip) + button_width(folder) + px(16);
  if (dropdown("Task to mark", choices, chosen, width_or_rest(0) - buttons)) {
    page_ = pages[chosen];
    if (marker_) start(path_);
  }
  ImGui::SameLine();
  if (button(zip)) choose({.title = "Choose a zip to mark", .extension = ".zip"});
  ImGui::SameLine();
  if (button(folder, {.primary = !marker_})) {
    choose({.purpose = app::FileRequest::Purpose::Folder, .title = "Choose a folder to mark"});
  }
}

void MarkFolderDialog::choose(app::FileRequest request) {
  request.then = [this](const std::filesystem::path& path) { start(path); };
  chooser_.ask(std::move(request));
}

void MarkFolderDialog::forget() {
  std::exchange(stop_reading_, {}).request_stop();
  reading_ = {};
  marker_.reset();
  row_heights_.clear();
  status_.clear();
}

void MarkFolderDialog::start(const std::filesystem::path& path) {
  forget();
  path_ = path;
  status_ = "Reading the files…";
  reading_ = std::async(std::launch::async, read_class, path, stop_reading_.get_token());
}

void MarkFolderDialog::work(const App& app) {
  if (is_ready(reading_)) {
    marker_.emplace(lesson::Setup::of_page(app.course.as_shipped(), lesson_, page_),
                    reading_.get());
  }
  if (!marker_ || marker_->marks().size() == marker_->file_count()) return;
  surface().wake_in(0);
  try {
    // Frames are dear on software OpenGL, and nothing is being dragged.
    app::work_for_a_slice([this](script::Work budget) { return marker_->advance(budget); },
                          5 * app::slice_of_frame);
    status_ = marks_summary(*marker_);
  } catch (const Error& error) {
    status_ = error.what();
    marker_.reset();
  }
}

void MarkFolderDialog::draw_marks(Context& context) {
  const ImVec2 size{0, static_cast<float>(-dialog_buttons_height())};
  if (!ImGui::BeginTable("Marks", 4, ImGuiTableFlags_ScrollY | ImGuiTableFlags_BordersInnerH, size))
    return;
  ImGui::TableSetupColumn("Student", ImGuiTableColumnFlags_WidthFixed, px(200));
  ImGui::TableSetupColumn("Mark", ImGuiTableColumnFlags_WidthFixed, px(96));
  ImGui::TableSetupColumn("Why", ImGuiTableColumnFlags_WidthStretch);
  ImGui::TableSetupColumn("Show", ImGuiTableColumnFlags_WidthFixed, px(62));
  row_heights_.resize(marker_ ? marker_->marks().size() : 0, px(48));
  const ImGuiTable& table = *ImGui::GetCurrentTable();
  for (std::size_t row = 0; row < row_heights_.size(); ++row) {
    ImGui::TableNextRow();
    const float top = table.RowPosY1;
    if (top > table.InnerClipRect.Max.y || top + row_heights_[row] < table.InnerClipRect.Min.y) {
      ImGui::TableNextColumn();
      ImGui::Dummy({0, row_heights_[row] - 2 * ImGui::GetStyle().CellPadding.y});
      continue;
    }
    ImGui::PushID(static_cast<int>(row));
    draw_mark(context, marker_->marks()[row]);
    ImGui::PopID();
    row_heights_[row] = table.RowPosY2 - top;
  }
  ImGui::EndTable();
}

void MarkFolderDialog::draw_mark(Context& context, const tasks::FileMark& answer) const {
  // Each cell's first line is level with the button's word.
  const auto next_cell = [](double drop) {
    ImGui::TableNextColumn();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(drop));
  };
  const tasks::Mark& mark = answer.mark;
  next_cell(5);
  paragraph(answer.student);
  const std::filesystem::path file = answer.file;
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
  ImGui::Dummy({static_cast<float>(width_or_rest(0)), px(18)});
  paint_text(item_area(), file.filename().string(), quiet_text(12));
  tooltip(file.lexically_relative(path_.parent_path()).string());
  next_cell(3);
  badge(tasks::name_of(mark.grade), badge_color(mark));
  next_cell(6);
  paragraph(shown_sentence(answer), {figure::Face::Regular, 14});
  next_cell(0);
  if (button("Show", {.enabled = mark.grade != tasks::Grade::Unreadable,
                      .tooltip = "Put this answer on the stage"})) {
    context.issue([page = page_, answer](App& app) { show_answer(app, page, answer); });
  }
}

void MarkFolderDialog::save_marks() {
  chooser_.ask({.purpose = app::FileRequest::Purpose::Save,
                .title = "Save the marks",
                .extension = ".csv",
                .name = lesson_->pages[page_].task->id + "-marks.csv",
                .folder = app::is_folder(path_) ? path_ : path_.parent_path(),
                .then = [this](const std::filesystem::path& path) {
                  write_file(path, tasks::marks_for_spreadsheet(marker_->marks()));
                  status_ = fmt::format("{} Saved as {}", marks_summary(*marker_), path.string());
                }});
}

}  // namespace hitbox::ui
