#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "app/actions/attempts.hpp"
#include "app/actions/documents.hpp"
#include "app/actions/pages.hpp"
#include "app/commands/controller.hpp"

namespace hitbox::test {
namespace {

using lesson::TaskKind;

void finish_work(app::App& app) {
  while (app::tick(app, 0) == 0) {
  }
}

bool task_is_done(app::App& app) {
  finish_work(app);
  return app.progress.is_done(app.lesson(), *app.setup().task());
}

void solve_prediction(app::App& app) {
  const std::string answer = tasks::predicted_answer(app.workbench.run());
  std::vector<std::string> wrong = tasks::prediction_choices(app.workbench.run());
  std::erase_if(wrong, [&](const std::string& choice) {
    return tasks::check_prediction(app.workbench.run(), choice).correct;
  });
  app::predict(app, wrong.empty() ? "98765" : wrong.front());
  app::predict(app, answer);  // Too late: it has been revealed.
  CHECK_FALSE(task_is_done(app));
  app::open_page(app, app.setup().lesson, *app.setup().page_index);
  finish_work(app);
  app::predict(app, answer);
}

void solve_by_moving(app::App& app) {
  app::run_command(app, app::Do::NextBody);
  app::run_command(app, app::Do::NudgeLeft);
  app::run_command(app, app::Do::NudgeRight);
  CHECK_FALSE(task_is_done(app));
  app.workbench.reset();
  app.workbench.edit_scene([&](scene::Scene& scene) {
    for (const std::string& setting : app.setup().task()->solution)
      scene::apply_setting(scene, setting);
  });
}

void solve_by_coding(app::App& app) {
  app::restore_code(app);
  app::run_command(app, app::Do::MarkCode);
  CHECK_FALSE(task_is_done(app));
  CHECK(app.attempt.feedback);
  app::type_code(app, app.lesson().rule(app.setup().task()->against).code.text);
  app::run_command(app, app::Do::MarkCode);
}

TEST_CASE("every task refuses a wrong answer, and is solved by a right one") {
  const std::string id = GENERATE(from_range(lesson::Course::ids()));
  app::App app = app::start_app({.lesson = id}, platform::Platform());
  for (std::size_t page = 0; page < app.lesson().pages.size(); ++page) {
    app::open_page(app, app.setup().lesson, page);
    const lesson::Task* task = app.setup().task();
    if (task == nullptr) continue;
    CAPTURE(id, task->id);
    CHECK_FALSE(task_is_done(app));
    if (task->kind == TaskKind::Predict) {
      solve_prediction(app);
    } else {
      app::has_code_task(app.setup()) ? solve_by_coding(app) : solve_by_moving(app);
    }
    const bool done = task_is_done(app);
    CAPTURE(app.attempt.feedback.value_or(tasks::Feedback{}).sentence);
    CHECK(done);
  }
}

}  // namespace
}  // namespace hitbox::test
