#include "ui/panels/homework_page.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "app/actions/homework.hpp"
#include "base/say.hpp"
#include "base/words.hpp"
#include "ui/panels/task_card.hpp"

namespace hitbox::ui {
namespace {

void draw_task_row(Context& context, std::size_t page) {
  const app::Homework& work = context.app().homework->work;
  const Choice choice = task_choice(work, page);
  const std::string_view kind = task_kind_title(work.assignment().task(page).kind);
  const Pressable row = pressable({"task " + choice.id, choice.title}, {width_or_rest(0), px(50)});
  outline().last().spoken = fmt::format("{}. {}: {}", choice.title, kind, choice.note);
  if (row.pressed && !touch().has_strayed()) context.issue(app::open_task, page);
  paint_box(row.area, mixed(theme().paper, theme().accent, row.hovered ? 0.06 : 0),
            row.hovered ? theme().accent : theme().border, 8);
  Rect rest{row.area.x + px(12), row.area.y + px(5), row.area.w - px(24), row.area.h - px(10)};
  paint_text(cut_top(rest, px(22)), choice.title, bold_text(15));
  paint_text(rest, kind, quiet_text(13.5));
  paint_text(rest, choice.note, bold_text(13.5, choice.note_color.value_or(theme().quiet)), 1);
}

void draw_homework_buttons(Context& context) {
  const App& app = context.app();
  const app::Homework& work = app.homework->work;
  const bool is_done = work.tasks_left() == 0;
  if (!is_done) {
    if (button({"go-on", work.answers().given.empty() ? "Start" : "Go on"}, {.primary = true}))
      context.issue(Do::Contents);
    flow(button_width("Hand in"));
  }
  context.button(Do::HandIn, "Hand in", {.primary = is_done && !app.homework->is_handed_in});
  const std::string_view other = app.platform.gradebook ? "Save a copy" : "Not you?";
  flow(button_width(other));
  if (!button({"other", other})) return;
  app.platform.gradebook ? context.issue(app::save_hand_in)
                         : context.issue(app::begin_homework, std::string());
}

std::string_view what_is_next(const App& app) {
  if (app.platform.gradebook) {
    return app.homework->is_handed_in
               ? "Handed in. Your course has your score, and gets a new one if you do more."
               : "Your course keeps your answers and your score as you go, so you can stop at any "
                 "time.";
  }
  if (app.homework->is_handed_in)
    return "Give the saved file to your teacher. If you do more, hand in again.";
  return "You can stop, and go on later on this computer. Hand in saves a small file for your "
         "teacher, "
         "which also takes your answers to another computer.";
}

void draw_tasks(Context& context) {
  const App& app = context.app();
  const app::Homework& work = app.homework->work;
  paragraph(
      say("{student}: {left}", "student"_a = work.student(), "left"_a = tasks_left_text(work)),
      bold_text(17, work.tasks_left() == 0 ? theme().good : theme().ink));
  ImGui::Dummy({0, px(2)});
  draw_homework_buttons(context);
  {
    const Region news("What is next", Region::Kind::News);
    paragraph(what_is_next(app),
              app.homework->is_handed_in ? bold_text(14.5, theme().good) : quiet_text(14));
  }
  ImGui::Dummy({0, px(6)});
  for (const std::size_t page : work.assignment().pages) draw_task_row(context, page);
}

}  // namespace

Choice task_choice(const app::Homework& work, std::size_t page) {
  const tasks::Assignment& assignment = work.assignment();
  Choice choice{.title = fmt::format("{}  {}", assignment.number_of(page),
                                     assignment.lesson->pages[page].title),
                .note = "to do",
                .id = assignment.task(page).id};
  const long percent = std::lround(100 * work.score(page));
  if (work.is_elsewhere(page)) {
    choice.note = say("{percent}%, on another computer", "percent"_a = percent);
  } else if (work.mark(page) == nullptr) {
    if (work.answer(page) != nullptr) choice.note = "checking…";
  } else if (work.mark(page)->passed()) {
    choice.note = "right";
  } else if (work.is_finished(page)) {
    choice.note = "first try wrong";
  } else {
    choice.note = percent > 0 ? say("{percent}% so far", "percent"_a = percent) : "not right yet";
  }
  if (work.is_finished(page) && (percent == 100 || work.mark(page) != nullptr))
    choice.note_color = percent == 100 ? theme().good : theme().bad;
  return choice;
}

void HomeworkPage::draw(Context& context, const Rect& area) {
  const app::Homework& work = context.app().homework->work;
  const Region region("Homework");
  const double margin = std::max(12.0, (area.w / px(1) - 620) / 2);
  const Panel panel("Homework", area, {margin, layout().has_tabs() ? 12.0 : 28.0});
  label("Homework", bold_text(15, theme().accent));
  paragraph(work.assignment().lesson->title, bold_text(layout().has_tabs() ? 21 : 27));
  work.student().empty() ? draw_name_question(context) : draw_tasks(context);
}

void HomeworkPage::draw_name_question(Context& context) {
  const app::HomeworkSession& session = *context.app().homework;
  paragraph(say("It has {tasks}. Your name goes on it, and gives you your own numbers.",
                "tasks"_a = counted(std::ssize(session.work.assignment().pages), "task")));
  if (!session.last_student.empty()) {
    const std::string words = say("Go on as {student}", "student"_a = session.last_student);
    if (button({"last-student", words},
               {.primary = name_.empty(),
                .size = {std::min(button_width(words), width_or_rest(0)), 0}}))
      context.issue(app::begin_homework, session.last_student);
  }
  label(session.last_student.empty() ? "Your first name and surname"
                                     : "Or give your first name and surname",
        quiet_text());
  text_field("Your name", name_, width_or_rest(0) - button_width("Begin") - px(8));
  const bool by_key = entered();
  const bool has_name = !tasks::tidy_name(name_).empty();
  ImGui::SameLine(0, px(8));
  if ((button({"begin", "Begin"}, {.primary = has_name, .enabled = has_name}) || by_key) &&
      has_name)
    context.issue(app::begin_homework, std::exchange(name_, {}));
  ImGui::Spacing();
  paragraph("If you began on another computer, open the file that Hand in saved there.",
            quiet_text(14));
  context.button(Do::OpenHandIn, "Open my hand-in…");
}

}  // namespace hitbox::ui
