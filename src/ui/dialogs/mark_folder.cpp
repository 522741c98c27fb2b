#include "ui/dialogs/mark_folder.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>
#include <imgui_internal.h>

#include "app/actions/marking.hpp"
#include "base/say.hpp"
#include "base/words.hpp"
#include "diagram/prose.hpp"
#include "ui/widgets/dialog.hpp"

namespace hitbox::ui {
namespace {

/// What was not marked is not a wrong answer.
void draw_mark_badge(const tasks::FileMark& row) {
  if (!row.counts()) return badge("not marked", theme().quiet);
  const tasks::Mark& mark = row.mark;
  const std::string part = fmt::format("{}%", std::lround(100 * mark.score()));
  badge(row.is_homework                      ? points_text(row)
        : mark.passed() || mark.score() == 0 ? std::string(name_of(mark.grade))
                                             : part,
        mark.passed()         ? theme().good
        : mark.score() >= 0.5 ? theme().accent
                              : theme().bad);
}

/// Hand-ins name their own tasks, so this is only for plain code.
void draw_task_choice(Context& context) {
  const app::ClassMarking& marking = context.app().class_marking;
  const lesson::Lesson& lesson = context.app().lesson();
  const bool has_only_hand_ins =
      std::ranges::any_of(marking.marks(), &tasks::FileMark::is_homework) &&
      std::ranges::none_of(marking.marks(),
                           [](const auto& it) { return it.counts() && !it.is_homework; });
  if (!marking.page() || has_only_hand_ins || &marking.lesson() != &lesson) return;
  const std::vector<std::size_t> pages = app::pages_to_mark(lesson);
  const std::vector<Choice> choices = transformed(pages, [&](std::size_t page) {
    return Choice{diagram::plain_text(lesson.pages[page].task->prompt),
                  fmt::format("page {}", page + 1)};
  });
  std::size_t chosen = *find_index(pages, marking.page());
  if (!layout().is_narrow()) ImGui::SameLine(0, px(18));
  caption("Plain code answers");
  ImGui::SameLine();
  if (dropdown("Task to mark", choices, chosen))
    context.issue(app::choose_page_to_mark, pages[chosen]);
}

void draw_class_choices(Context& context) {
  if (button({"choose-folder", "Choose folder…"},
             {.primary = context.app().class_marking.status().empty()}))
    context.issue(app::choose_class, false);
  ImGui::SameLine();
  if (button({"choose-zip", "Choose zip…"})) context.issue(app::choose_class, true);
  draw_task_choice(context);
}

void draw_topics(Context& context, ImVec2 size) {
  const std::vector<tasks::Topic>& topics = context.app().class_marking.results().topics;
  const bool is_narrow = layout().is_narrow();
  const std::string_view show = is_narrow ? "Show" : "Put it on the board";
  if (!ImGui::BeginTable("Topics", 2, ImGuiTableFlags_ScrollY | ImGuiTableFlags_BordersInnerH,
                         size))
    return;
  ImGui::TableSetupColumn("Topic", ImGuiTableColumnFlags_WidthStretch);
  ImGui::TableSetupColumn("Show", ImGuiTableColumnFlags_WidthFixed,
                          static_cast<float>(button_width(show)));
  for (std::size_t index = 0; index < topics.size(); ++index) {
    const tasks::Topic& topic = topics[index];
    ImGui::TableNextColumn();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(4));
    paragraph(say("{students}: {fault}",
                  "students"_a = counted(static_cast<int>(topic.students), "student"),
                  "fault"_a = with_quotes(topic.headline)),
              bold_text());
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
    paragraph(with_quotes(topic.detail), quiet_text(14));
    ImGui::Dummy({});
    ImGui::TableNextColumn();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(8));
    if (button({fmt::format("show-topic {}", index + 1), show}))
      context.issue(app::show_topic, index);
  }
  ImGui::EndTable();
}

void draw_mark(Context& context, std::size_t row) {
  const app::ClassMarking& marking = context.app().class_marking;
  const tasks::FileMark& answer = marking.marks()[row];
  // Each cell's first line is level with the button's word.
  const auto next_cell = [](double drop, bool is_own = true) {
    if (!is_own) return;
    ImGui::TableNextColumn();
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + px(drop));
  };
  next_cell(5);
  paragraph(answer.student);
  const std::filesystem::path file = answer.file;
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() - ImGui::GetStyle().ItemSpacing.y);
  ImGui::Dummy({static_cast<float>(width_or_rest(0)), px(18)});
  paint_text(item_area(), file.filename().string(), quiet_text(12));
  tooltip(file.lexically_relative(marking.path().parent_path()).string());
  next_cell(3, !layout().is_narrow());
  draw_mark_badge(answer);
  next_cell(6, !layout().is_narrow());
  paragraph(with_quotes(row_sentence(answer)), {figure::Face::Regular, 14});
  next_cell(0);
  if (button({"show-answer", "Show"},
             {.enabled = !answer.tasks.empty(), .tooltip = "Put this answer on the stage"})) {
    context.issue(app::show_answer, row);
  }
}

}  // namespace

void MarkFolderDialog::draw(Context& context, FileChooser& chooser) {
  const app::ClassMarking& marking = context.app().class_marking;
  const Dialog dialog("Mark a folder", {900, 560});
  if (!dialog) return;
  draw_class_choices(context);
  paragraph(
      marking.status().empty()
          ? "Choose the folder or zip that holds your class's hand-ins or code, or drop it here."
          : marking.status(),
      quiet_text());
  if (!marking.results().topics.empty())
    tabs("Results", std::to_array<std::string>({"Each student", "What to teach next"}), tab_);
  const ImVec2 room{0, static_cast<float>(dialog_room(dialog_buttons_height()).y)};
  tab_ == 1 && !marking.results().topics.empty() ? draw_topics(context, room)
                                                 : draw_marks(context, room);
  const std::optional<std::size_t> pressed =
      marking.is_complete()
          ? dialog_buttons(
                {{"done", "Done"}, {"save-as", "Save as CSV…"}, {"save-report", "Save report…"}})
          : dialog_buttons({{"done", "Done"}, {"save-report", "Save report…"}}, false);
  if (pressed == 1) context.issue(app::save_marks_as);
  if (pressed == 2) context.issue(app::save_report_as);
  if (pressed == 0 || dialog.dismissed()) context.issue(app::close_popup);
  chooser.draw();
}

void MarkFolderDialog::draw_marks(Context& context, ImVec2 size) {
  const app::ClassMarking& marking = context.app().class_marking;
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
    draw_mark(context, row);
    ImGui::PopID();
    row_heights_[row] = table.RowPosY2 - top;
  }
  ImGui::EndTable();
}

}  // namespace hitbox::ui
