#include "ui/dialogs/mark_folder.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <imgui_internal.h>

#include "app/actions/attempts.hpp"
#include "diagram/prose.hpp"
#include "ui/widgets/dialog.hpp"

namespace hitbox::ui {
namespace {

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
  marking_.follow(context.app().setup());
  const Dialog dialog("Mark a folder", {900, 560});
  if (!dialog) return;
  draw_choices(context.app().lesson());
  paragraph(marking_.status().empty()
                ? "Choose the folder or zip that holds your class's work, or drop it here."
                : marking_.status(),
            quiet_text());
  draw_marks(context);
  const std::optional<std::size_t> pressed =
      dialog_buttons({"Done", "Save as CSV…"}, marking_.is_complete());
  if (pressed == 1) save_marks(context.app());
  if (pressed == 0 || dialog.dismissed()) context.issue(opening(app::Popup::None));
  chooser_.draw();
  if (marking_.is_working()) surface().wake_in(app::seconds_between_looks);
}

void MarkFolderDialog::draw_choices(const lesson::Lesson& lesson) {
  const std::vector<std::size_t> pages = app::pages_to_mark(lesson);
  std::vector<Choice> choices;
  choices.reserve(pages.size());
  for (const std::size_t page : pages) {
    choices.push_back(
        {diagram::plain_text(lesson.pages[page].task->prompt), fmt::format("page {}", page + 1)});
  }
  std::size_t chosen = std::ranges::find(pages, marking_.page()) - pages.begin();
  constexpr std::string_view zip = "Choose zip…";
  constexpr std::string_view folder = "Choose folder…";
  caption("Task");
  ImGui::SameLine();
  const double buttons = button_width(zip) + button_width(folder) + px(16);
  if (dropdown("Task to mark", choices, chosen, width_or_rest(0) - buttons))
    marking_.choose_page(pages[chosen]);
  ImGui::SameLine();
  if (button(zip)) choose({.title = "Choose a zip to mark", .extension = ".zip"});
  ImGui::SameLine();
  if (button(folder, {.primary = marking_.status().empty()})) {
    choose({.purpose = app::FileRequest::Purpose::Folder, .title = "Choose a folder to mark"});
  }
}

void MarkFolderDialog::choose(app::FileRequest request) {
  request.then = [this](const std::filesystem::path& path) { marking_.start(path); };
  chooser_.ask(std::move(request));
}

void MarkFolderDialog::draw_marks(Context& context) {
  const ImVec2 size{0, static_cast<float>(-dialog_buttons_height())};
  if (!ImGui::BeginTable("Marks", 4, ImGuiTableFlags_ScrollY | ImGuiTableFlags_BordersInnerH, size))
    return;
  ImGui::TableSetupColumn("Student", ImGuiTableColumnFlags_WidthFixed, px(200));
  ImGui::TableSetupColumn("Mark", ImGuiTableColumnFlags_WidthFixed, px(96));
  ImGui::TableSetupColumn("Why", ImGuiTableColumnFlags_WidthStretch);
  ImGui::TableSetupColumn("Show", ImGuiTableColumnFlags_WidthFixed, px(62));
  row_heights_.resize(marking_.marks().size(), px(48));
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
    draw_mark(context, marking_.marks()[row]);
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
  tooltip(file.lexically_relative(marking_.path().parent_path()).string());
  next_cell(3);
  badge(tasks::name_of(mark.grade), badge_color(mark));
  next_cell(6);
  paragraph(shown_sentence(answer), {figure::Face::Regular, 14});
  next_cell(0);
  if (button("Show", {.enabled = mark.grade != tasks::Grade::Unreadable,
                      .tooltip = "Put this answer on the stage"})) {
    context.issue([page = marking_.page(), answer](App& app) { show_answer(app, page, answer); });
  }
}

void MarkFolderDialog::save_marks(const App& app) {
  const std::filesystem::path& marked = marking_.path();
  chooser_.ask(
      {.purpose = app::FileRequest::Purpose::Save,
       .title = "Save the marks",
       .extension = ".csv",
       .name = app.lesson().pages[marking_.page()].task->id + "-marks.csv",
       .folder = app.files().is_folder(marked) ? marked : marked.parent_path(),
       .then = [this](const std::filesystem::path& path) { marking_.save_spreadsheet(path); }});
}

}  // namespace hitbox::ui
