#include "ui/dialogs/set_homework.hpp"

#include <fmt/format.h>

#include "app/actions/setting_homework.hpp"
#include "app/actions/sharing.hpp"
#include "app/homework/handout.hpp"
#include "base/say.hpp"
#include "base/words.hpp"
#include "diagram/markdown.hpp"
#include "ui/panels/task_card.hpp"
#include "ui/widgets/dialog.hpp"

namespace hitbox::ui {
namespace {

void draw_task_ticks(Context& context, const tasks::Assignment& assignment) {
  const std::vector<lesson::Page>& pages = assignment.lesson->pages;
  for (std::size_t page = 0; page < pages.size(); ++page) {
    if (!pages[page].task) continue;
    const lesson::Task& task = *pages[page].task;
    bool is_set = assignment.number_of(page) > 0;
    if (checkbox({"set " + task.id, fmt::format("{}  {}", page + 1, pages[page].title)}, is_set))
      context.issue(app::set_task, page, is_set);
    tooltip(diagram::plain_text(task.prompt));
    if (layout().is_narrow()) continue;
    align_right(px(70));
    caption(task_kind_title(task.kind), quiet_text(14));
  }
}

}  // namespace

void SetHomeworkDialog::draw(Context& context, FileChooser& chooser) {
  const App& app = context.app();
  const app::HomeworkPlan& plan = app.homework_plan;
  const tasks::Assignment& assignment = plan.assignment;
  const Dialog dialog("Set homework", {600, 0});
  if (!dialog) return;
  const bool has_tasks = !assignment.pages.empty();
  caption(
      say("{tasks} from this lesson", "tasks"_a = counted(std::ssize(assignment.pages), "task")),
      bold_text());
  align_right(button_width("Untick all"));
  if (button({"all-tasks", has_tasks ? "Untick all" : "Tick all"},
             {.size = {button_width("Untick all"), 0}}))
    context.issue(app::set_all_tasks, !has_tasks);
  draw_task_ticks(context, assignment);
  ImGui::Spacing();
  paragraph(in_a_row({"Students get only these pages, with their own numbers to predict.",
                      app::note_on_hidden_code(assignment)}),
            quiet_text(14));
  if (!plan.fault.empty()) paragraph(with_quotes(plan.fault), {.size = 14, .color = theme().bad});
  ImGui::Spacing();

  const bool can_save = has_tasks && !plan.page.empty();
  if (button({"homework-file", "Save as one file…"}, {.primary = can_save, .enabled = can_save}))
    context.issue(app::save_homework_as, std::string(".html"));
  flow(button_width("Copy a link"));
  if (button({"homework-link", "Copy a link"}, {.enabled = has_tasks})) {
    asks_for_site_ = site_of(app).empty();
    if (!asks_for_site_) context.issue(app::copy_homework_link);
  }
  flow(button_width("Save for SCORM…"));
  if (button({"homework-scorm", "Save for SCORM…"},
             {.enabled = can_save,
              .tooltip = "A zip for Moodle, Canvas or Schoology, which then keeps the scores"}))
    context.issue(app::save_homework_as, std::string(".zip"));
  if (dialog.dismissed()) context.issue(app::close_popup);
  if (asks_for_site_) {
    const std::optional<bool> given = site_question_.draw(context);
    asks_for_site_ = !given;
    if (given.value_or(false)) context.issue(app::copy_homework_link);
  }
  chooser.draw();
}

}  // namespace hitbox::ui
