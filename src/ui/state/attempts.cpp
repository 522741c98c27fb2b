#include "ui/state/attempts.hpp"

#include <utility>

#include "ui/state/documents.hpp"
#include "ui/state/pages.hpp"

namespace hitbox::ui {
namespace {

using lesson::TaskKind;

void give_feedback(App& app, lesson::Feedback feedback) {
  if (feedback.correct) app.progress.set_done(app.lesson(), *app.setup().task());
  app.attempt.feedback = std::move(feedback);
}

void show_fault(App& app, const lesson::Mark& mark) {
  if (mark.passed() || !mark.scene) return;
  app.bench.show_scene(*mark.scene);
  app.bench.go_to(mark.step);
}

void go_on_marking(App& app) {
  Attempt& attempt = app.attempt;
  attempt.marking = false;  // It stays so if the lesson is at fault and `advance` throws.
  attempt.marking =
      !work_for_a_slice([&](script::Work budget) { return attempt.marker->advance(budget); });
  if (attempt.marking) return;
  const lesson::Mark& mark = attempt.marker->mark();
  give_feedback(app, {mark.passed(), mark.sentence});
  show_fault(app, mark);
}

/// A drag counts where it ends, so that sweeping over the goal by luck does not.
void look_for_goal(App& app) {
  const RunPointer run = app.bench.moment().run;
  const bool solved = app.attempt.feedback && app.attempt.feedback->correct;
  if (solved || app.dragging || app.bench.busy() || !app.bench.can_reset()) return;
  if (std::exchange(app.attempt.judged, run).lock() == run) return;
  give_feedback(app, lesson::check_goal(*run));
}

}  // namespace

bool has_task(const lesson::Setup& setup, TaskKind kind) {
  return setup.task() != nullptr && setup.task()->kind == kind;
}

bool has_code_task(const lesson::Setup& setup) {
  return has_task(setup, TaskKind::Repair) || has_task(setup, TaskKind::Write);
}

void predict(App& app, std::string_view guess) {
  if (!has_task(app.setup(), TaskKind::Predict) || !app.bench.hidden || app.bench.busy()) return;
  lesson::Feedback feedback = lesson::check_prediction(app.bench.run(), guess);
  if (runs_as_given(app.setup())) {
    give_feedback(app, std::move(feedback));
  } else {
    feedback.sentence += " That is for the code on show; the task is about the page's own rule.";
    app.attempt.feedback = std::move(feedback);
  }
  app.bench.hidden = false;
  app.bench.leap(Leap::Last);
}

void ask_again(App& app) {
  const lesson::Setup& setup = app.setup();
  app.bench.show_scene(lesson::fresh_scene(setup, ++app.questions_asked));
  app.bench.hidden = true;
  app.attempt.feedback.reset();
  app.attempt.asked_again = true;
}

void start_marking(App& app) {
  const lesson::Setup& setup = app.setup();
  Attempt& attempt = app.attempt;
  if (!attempt.marker) attempt.marker.emplace(setup.course, setup.lesson, *setup.page_index);
  attempt.marker->start(setup.code());
  attempt.marking = true;
  attempt.feedback.reset();
}

void show_answer(App& app, std::size_t page, const lesson::FileMark& answer) {
  app.popup = Popup::None;
  lesson::Setup setup = lesson::Setup::of_page(app.course, app.setup().lesson, page);
  setup.edited = lesson::read_code(answer.file);
  after_saving(app, [setup, answer](App& same) {
    show_page(same, {setup}, {.title = answer.file.filename().string(), .brought_code = true});
    show_fault(same, answer.mark);
    same.attempt.feedback = {answer.mark.passed(), answer.mark.sentence};
  });
}

void work_on_task(App& app) {
  if (app.attempt.marking) go_on_marking(app);
  if (has_task(app.setup(), TaskKind::Drag) || has_task(app.setup(), TaskKind::Break)) {
    look_for_goal(app);
  }
}

}  // namespace hitbox::ui
