#include "app/actions/attempts.hpp"

#include <utility>

#include "app/actions/games.hpp"
#include "app/actions/homework.hpp"
#include "app/actions/keeping.hpp"
#include "app/actions/pages.hpp"
#include "base/assert.hpp"
#include "base/say.hpp"
#include "base/words.hpp"
#include "reading/verdict.hpp"

namespace hitbox::app {
namespace {

using lesson::TaskKind;

void give_feedback(App& app, tasks::Feedback feedback) {
  const std::optional<Visit>& visit = app.document.visit;
  if (feedback.correct && visit && visit->brings_answer &&
      !has_task(app.setup(), TaskKind::Predict)) {
    feedback.sentence = in_a_row(
        {feedback.sentence,
         "This came in a link, so it is not ticked off. Press “My work” to do it yourself."});
  } else if (feedback.correct) {
    app.progress.set_done(app.lesson(), *app.setup().task());
  }
  app.attempt.feedback = std::move(feedback);
}

void go_on_marking(App& app) {
  Attempt& attempt = app.attempt;
  HITBOX_ASSERT(attempt.marker.has_value());
  attempt.marking = false;  // It stays so if the lesson is at fault and `advance` throws.
  attempt.marking = !work_for_a_slice([&](Work budget) { return attempt.marker->advance(budget); });
  if (attempt.marking) return;
  const tasks::Mark& mark = attempt.marker->mark();
  give_feedback(app, {mark.passed(), mark.sentence});
  note_code(app, mark.passed());
  show_fault(app, mark);
  // Code that passes for an approximate rule can still be wrong in the scene that an earlier try
  // left.
  if (mark.passed() && !app.workbench.run().agrees() && !shows_game(app))
    supply_scene(app, [&] { app.workbench.show_scene(app.workbench.home); });
}

void go_on_asking(App& app) {
  std::optional<Job<tasks::Variants>>& search = app.attempt.search;
  if (!work_for_a_slice([&](Work budget) { return search->advance(budget); })) return;
  const scene::Scene found =
      std::exchange(search, {})->take().pick(++app.visited.questions_asked, &app.workbench.scene());
  supply_scene(app, [&] { app.workbench.show_scene(found); });
  app.workbench.hidden = true;
  app.attempt.asked_again = true;
}

bool is_solved(const Attempt& attempt) { return attempt.feedback && attempt.feedback->correct; }

/// A drag counts where it ends, so that sweeping over the goal by luck does not.
void look_for_goal(App& app) {
  Attempt& attempt = app.attempt;
  const RunPointer run = app.workbench.moment().run;
  if (app.workbench.dragging() || app.workbench.busy() ||
      std::exchange(attempt.judged, run).lock() == run)
    return;
  const scene::Scene& scene = app.workbench.scene();
  if (scene.bodies == app.workbench.home.bodies && scene.state == app.workbench.home.state)
    return attempt.feedback.reset();
  tasks::Feedback feedback = tasks::check_goal(*run);
  if (!feedback.correct && is_solved(attempt)) {
    attempt.feedback->sentence.clear();  // The explanation stays, for a learner who explores.
  } else if (!feedback.correct && is_scene_from_play(app) &&
             (tasks::runs_as_given(app.setup()) || app.setup().playing_answer())) {
    attempt.feedback.reset();
  } else {
    note_scene(app, feedback.correct);
    give_feedback(app, std::move(feedback));
  }
}

}  // namespace

void show_fault(App& app, const tasks::Mark& mark) {
  if (mark.passed() || !mark.scene) return;
  supply_scene(app, [&] { app.workbench.show_scene(*mark.scene); });
  app.workbench.go_to(mark.step);
}

bool has_task(const lesson::Setup& setup, TaskKind kind) {
  return setup.task() != nullptr && setup.task()->kind == kind;
}

bool has_code_task(const lesson::Setup& setup) {
  return has_task(setup, TaskKind::Repair) || has_task(setup, TaskKind::Write);
}

bool is_task_done(const App& app) {
  const std::size_t page = *app.setup().page_index;
  if (app.homework) return app.homework->work.score(page) == 1;
  return app.progress.is_done(app.lesson(), *app.setup().task());
}

bool is_rule_secret(const App& app) {
  return app.setup().task() != nullptr && !is_task_done(app) &&
         reading::is_rule_secret(
             reading::Snapshot({app.workbench.moment().run, 0, app.workbench.hidden}));
}

void predict(App& app, std::string_view guess) {
  if (!has_task(app.setup(), TaskKind::Predict) || !app.workbench.hidden || app.workbench.busy())
    return;
  if (app.homework && (app.workbench.can_reset() || trimmed(guess).empty())) return;
  note_prediction(app, std::string(guess));
  tasks::Feedback feedback = tasks::check_prediction(app.workbench.run(), guess);
  if (tasks::runs_as_given(app.setup())) {
    give_feedback(app, std::move(feedback));
  } else {
    feedback.sentence += " That is for the code on show; the task is about the page's own rule.";
    app.attempt.feedback = std::move(feedback);
  }
  app.attempt.shares_answer = false;
  app.workbench.hidden = false;
  app.workbench.leap(Leap::Last);
}

void toggle_outcome(App& app) {
  app.workbench.toggle_hidden();
  app.attempt.shares_answer = !app.workbench.hidden;
}

void show_hint(App& app) {
  HITBOX_ASSERT(app.attempt.hints_shown < app.setup().task()->hints.size());
  ++app.attempt.hints_shown;
}

void ask_again(App& app) { app.attempt.search = tasks::Variants::of(app.setup()); }

void start_marking(App& app) {
  leave_code(app);
  const lesson::Setup& setup = app.setup();
  Attempt& attempt = app.attempt;
  if (!attempt.marker) attempt.marker.emplace(setup.course, setup.lesson, *setup.page_index);
  attempt.marker->start(setup.code());
  attempt.marked_code = setup.code().text;
  attempt.marking = true;
  attempt.feedback.reset();
}

void forget_answer(App& app) {
  if (!has_code_task(app.setup())) app.attempt.feedback.reset();
}

void work_on_task(App& app) {
  Attempt& attempt = app.attempt;
  if (attempt.marking) go_on_marking(app);
  if (attempt.search) go_on_asking(app);
  if (has_task(app.setup(), TaskKind::Predict)) {
    if (app.workbench.hidden) attempt.feedback.reset();
  } else if (has_code_task(app.setup())) {
    if (attempt.marked_code != app.setup().code().text) attempt.feedback.reset();
  } else if (app.setup().task() != nullptr) {
    look_for_goal(app);
  }
}

}  // namespace hitbox::app
