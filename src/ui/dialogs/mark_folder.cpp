#include "ui/dialogs/mark_folder.hpp"

#include <algorithm>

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

void draw_class_choices(Context& context) {
  const app::ClassMarking& marking = context.app().class_marking;
  const lesson::Lesson& lesson = context.app().lesson();
  const std::vector<std::size_t> pages = app::pages_to_mark(lesson);
  std::vector<Choice> choices;
  choices.reserve(pages.size());
  for (const std::size_t page : pages) {
    choices.push_back(
        {diagram::plain_text(lesson.pages[page].task->prompt), fmt::format("page {}", page + 1)});
  }
  std::size_t chosen = std::ranges::find(pages, marking.page()) - pages.begin();
  constexpr std::string_view zip = "Choose zip…";
  constexpr std::string_view folder = "Choose folder…";
  caption("Task");
  ImGui::SameLine();
  const double buttons = button_width(zip) + button_width(folder) + px(16);
  if (dropdown("Task to mark", choices, chosen,
               layout().is_narrow() ? 0 : width_or_rest(0) - buttons))
    context.issue(app::choose_page_to_mark, pages[chosen]);
  if (!layout().is_narrow()) ImGui::SameLine();
  if (button({"choose-zip", zip})) context.issue(app::choose_class, true);
  ImGui::SameLine();
  if (button({"choose-folder", folder}, {.primary = marking.status().empty()}))
    context.issue(app::choose_class, false);
}

void draw_mark(Context& context, const tasks::FileMark& answer) {
  const app::ClassMarking& marking = context.app().class_marking;
  // Each cell's first line is level with the button's word.
  const auto next_cell = [](double drop, bool is_own = true) {
    if (!is_own) return;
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
  tooltip(file.lexically_relative(marking.path().parent_path()).string());
  next_cell(3, !layout().is_narrow());
  badge(tasks::name_of(mark.grade), badge_color(mark));
  next_cell(6, !layout().is_narrow());
  paragraph(shown_sentence(answer), {figure::Face::Regular, 14});
  next_cell(0);
  if (button({"show-answer", "Show"}, {.enabled = mark.grade != tasks::Grade::Unreadable,
                                       .tooltip = "Put this answer on the stage"})) {
    context.issue(app::show_answer, marking.page(), answer);
  }
}

}  // namespace

void MarkFolderDialog::draw(Context& context, FileChooser& chooser) {
  const app::ClassMarking& marking = context.app().class_marking;
  const Dialog dialog("Mark a folder", {900, 560});
  if (!dialog) return;
  draw_class_choices(context);
  paragraph(marking.status().empty()
                ? "Choose the folder or zip that holds your class's work, or drop it here."
                : marking.status(),
            quiet_text());
  draw_marks(context);
  const std::optional<std::size_t> pressed =
      dialog_buttons({{"done", "Done"}, {"save-as", "Save as CSV…"}}, marking.is_complete());
  if (pressed == 1) context.issue(app::save_marks_as);
  if (pressed == 0 || dialog.dismissed()) context.issue(app::close_popup);
  chooser.draw();
}

void MarkFolderDialog::draw_marks(Context& context) {
  const app::ClassMarking& marking = context.app().class_marking;
  const ImVec2 size{0, static_cast<float>(dialog_room(dialog_buttons_height()).y)};
  const bool is_narrow = layout().is_narrow();
  if (!ImGui::BeginTable(is_narrow ? "Narrow marks" : "Marks", is_narrow ? 2 : 4,
                         ImGuiTableFlags_ScrollY | ImGuiTableFlags_BordersInnerH, size))
    return;
  if (!is_narrow) {
    ImGui::TableSetupColumn("Student", ImGuiTableColumnFlags_WidthFixed, px(200));
    ImGui::TableSetupColumn("Mark", ImGuiTableColumnFlags_WidthFixed, px(96));
  }
  ImGui::TableSetupColumn("Why", ImGuiTableColumnFlags_WidthStretch);
  ImGui::TableSetupColumn("Show", ImGuiTableColumnFlags_WidthFixed, px(62));
  row_heights_.resize(marking.marks().size(), px(48));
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
    draw_mark(context, marking.marks()[row]);
    ImGui::PopID();
    row_heights_[row] = table.RowPosY2 - top;
  }
  ImGui::EndTable();
}

}  // namespace hitbox::ui
