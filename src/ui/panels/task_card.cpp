#include "ui/panels/task_card.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/actions/attempts.hpp"
#include "app/actions/pages.hpp"

namespace hitbox::ui {
namespace {

using lesson::TaskKind;

void draw_task_heading(const App& app, const lesson::Task& task) {
  label(task.kind == TaskKind::Drag ? "Your turn" : task_kind_title(task.kind),
        bold_text(15, theme().accent));
  if (!is_task_done(app)) return;
  const TextStyle style = bold_text(13.5, theme().good);
  align_right(text_size("Done", style).x);
  label("Done", style);
  paint_icon(Icon::Tick, {item_area().x - px(11), item_area().center().y}, px(13), theme().good);
}

void draw_choices(Context& context, const std::vector<std::string>& choices) {
  for (const std::string& choice : choices) {
    const double width = std::clamp<double>(
        button_width(choice), px(56), std::max<double>(px(56), ImGui::GetWindowWidth() - px(24)));
    if (&choice != &choices.front()) flow(width);
    if (button(choice, {.primary = true, .size = {width, 0}})) context.issue(app::predict, choice);
  }
}

void draw_feedback(const App& app, const lesson::Task& task) {
  const std::optional<tasks::Feedback>& feedback = app.attempt.feedback;
  if (feedback) {
    // A drag that has not got there yet is no mistake.
    const bool under_way = task.kind == TaskKind::Drag || task.kind == TaskKind::Break;
    const figure::Color missed = under_way ? theme().quiet : theme().bad;
    paragraph(with_quotes(feedback->sentence),
              bold_text(14.5, feedback->correct ? theme().good : missed));
  }
  const tasks::Mark* earlier =
      app.homework ? app.homework->work.mark(*app.setup().page_index) : nullptr;
  if (!feedback && earlier != nullptr && task.kind == TaskKind::Predict)
    paragraph(earlier->sentence, bold_text(14.5, earlier->passed() ? theme().good : theme().bad));
  const bool revealed = task.kind == TaskKind::Predict && !app.workbench.hidden;
  const bool holds = !app.on_fresh_scene() && (!revealed || tasks::runs_as_given(app.setup()));
  if (holds && (revealed || (feedback && feedback->correct))) prose(app, task.explanation, 14.5);
}

void draw_hints(const App& app, const lesson::Task& task) {
  for (std::size_t index = 0; index < app.attempt.hints_shown; ++index) {
    prose(app, fmt::format("**Hint:** {}", task.hints[index]), 14);
  }
}

void draw_task_buttons(Context& context, const lesson::Task& task, bool with_hints) {
  const App& app = context.app();
  ImGui::Dummy({0, 0});
  ImGui::SameLine(0, 0);
  const std::string& own_rule = app.setup().page()->rule;
  if (task.kind != TaskKind::Predict && app.setup().rule_id != own_rule) {
    if (button({"own-rule", "Back to this page's rule"}, {.primary = true}))
      context.issue(app::choose_rule, own_rule);
  } else if (task.kind == TaskKind::Predict && app.workbench.hidden) {
    if (app.homework) {
      caption("Your first try counts.", quiet_text(14));
    } else if (button({"reveal", "Reveal"},
                      {.tooltip = "Show the outcome without answering (H)"})) {
      context.issue(Do::Hide);
    }
    if (layout().has_tabs()) {
      flow(button_width("See the code"));
      if (button({"to-code", "See the code"})) context.tab = Tab::Code;
    }
  } else if (task.kind == TaskKind::Predict) {
    if (!app.homework && tasks::can_vary(app.lesson(), *app.setup().page()) &&
        button({"ask-again", "Try another"}, {.tooltip = "The same question, on a new scene"}))
      context.issue(app::ask_again);
  } else if (app::has_code_task(app.setup()) && layout().has_tabs()) {
    const bool solved = app.attempt.feedback && app.attempt.feedback->correct;
    if (button({"to-code", "Go to the code"}, {.primary = !solved})) {
      context.tab = Tab::Code;
      if (!app.editing) context.issue(Do::EditCode);
    }
  } else if (app::has_code_task(app.setup())) {
    context.button(Do::MarkCode, "Check my code", {.primary = true});
  }
  if (!with_hints || app.attempt.hints_shown >= task.hints.size()) return;
  if (item_area().w > 0) flow(button_width("Hint"));
  if (button({"hint", "Hint"})) context.issue(app::show_hint);
}

}  // namespace

std::string_view task_kind_title(TaskKind kind) {
  switch (kind) {
    case TaskKind::Predict: return "Predict";
    case TaskKind::Drag: return "Drag it";
    case TaskKind::Break: return "Break it";
    case TaskKind::Repair: return "Repair it";
    case TaskKind::Write: return "Write it";
  }
  return {};
}

void TaskCard::draw_prediction(Context& context) {
  const judge::Run& run = context.workbench().run();
  if (!run.finished() || run.error()) return;
  const std::vector<std::string> choices = tasks::prediction_choices(run);
  if (!choices.empty()) return draw_choices(context, choices);
  // A field that is being typed in must not carry its text over to another page.
  ImGui::PushID(static_cast<int>(visit_));
  text_field("Your answer", guess_, width_or_rest(0) - button_width("Check") - px(6),
             "Your answer");
  ImGui::PopID();
  const bool by_key = entered();
  ImGui::SameLine(0, px(6));
  const bool by_button =
      button({"check-guess", "Check"}, {.primary = !guess_.empty(), .enabled = !guess_.empty()});
  if ((by_key || by_button) && !guess_.empty())
    context.issue(app::predict, std::exchange(guess_, {}));
}

void TaskCard::draw(Context& context) {
  const App& app = context.app();
  const lesson::Task& task = *app.setup().task();
  if (std::exchange(visit_, app.visit) != app.visit) guess_.clear();
  const std::optional<tasks::Feedback>& feedback = app.attempt.feedback;
  const bool solved = feedback && feedback->correct;
  const bool open = task.kind == TaskKind::Predict ? app.workbench.hidden : !solved;
  const bool with_hints = open && !app.on_fresh_scene();

  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(12), px(11)});
  ImGui::PushStyleVar(ImGuiStyleVar_ChildBorderSize, px(1.5));
  ImGui::PushStyleColor(ImGuiCol_ChildBg, to_imgui(theme().paper));
  ImGui::PushStyleColor(ImGuiCol_Border, to_imgui(solved ? theme().good : theme().accent));
  const Region region("Task", Region::Kind::News);
  ImGui::BeginChild(
      "Task", {},
      ImGuiChildFlags_Borders | ImGuiChildFlags_AutoResizeY | ImGuiChildFlags_AlwaysAutoResize,
      ImGuiWindowFlags_NoScrollbar);
  ImGui::PopStyleColor(2);
  ImGui::PopStyleVar(2);
  draw_task_heading(app, task);
  prose(app, task.prompt);
  if (task.kind == TaskKind::Predict && open) draw_prediction(context);
  asking_bottom_ = item_area().bottom();
  if (with_hints) draw_hints(app, task);
  if (app.attempt.marking) progress_bar(app.attempt.marker->progress());
  const float feedback_top = ImGui::GetCursorScreenPos().y - px(8);
  draw_feedback(app, task);
  draw_task_buttons(context, task, with_hints);
  if (app::has_code_task(app.setup())) asking_bottom_ = item_area().bottom();
  ImGui::EndChild();

  // Whatever makes it grow is news, and is brought into sight.
  const double height = item_area().h;
  const bool has_news = feedback || app.attempt.hints_shown > 0;
  const bool is_back =
      std::exchange(shown_in_frame_, ImGui::GetFrameCount()) + 1 < ImGui::GetFrameCount();
  if (std::exchange(height_, height) == height && !is_back) return;
  if (feedback && item_area().bottom() - feedback_top > ImGui::GetWindowHeight()) {
    ImGui::SetScrollFromPosY(feedback_top - ImGui::GetWindowPos().y, 0);
  } else if (has_news) {
    ImGui::SetScrollHereY(1);
  }
  surface().wake_in(0);
}

}  // namespace hitbox::ui
