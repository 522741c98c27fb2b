#include <algorithm>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "app/actions/attempts.hpp"
#include "app/actions/documents.hpp"
#include "app/actions/pages.hpp"
#include "support/paths.hpp"
#include "ui/driver.hpp"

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
  ui::run_command(app, ui::Do::NextBody);
  ui::run_command(app, ui::Do::NudgeLeft);
  ui::run_command(app, ui::Do::NudgeRight);
  CHECK_FALSE(task_is_done(app));
  app.workbench.reset();
  app.workbench.edit_scene([&](scene::Scene& scene) {
    for (const std::string& setting : app.setup().task()->solution)
      scene::apply_setting(scene, setting);
  });
}

void solve_by_coding(app::App& app) {
  app::restore_code(app);
  ui::run_command(app, ui::Do::MarkCode);
  CHECK_FALSE(task_is_done(app));
  CHECK(app.attempt.feedback);
  app::type_code(app, app.lesson().rule(app.setup().task()->against).code.text);
  ui::run_command(app, ui::Do::MarkCode);
}

TEST_CASE("every task refuses a wrong answer, and is solved by a right one") {
  const std::string id = GENERATE(from_range(lesson::Course::ids()));
  const TemporaryFolder config;
  app::App app = app::start_app({.lesson = id}, on_disk(config.path()));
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

TEST_CASE("a prediction hides the outcome until it is answered, and can be asked again") {
  Driver driver(page_with("point-box", TaskKind::Predict));
  const lesson::Task& task = *driver.app().setup().task();
  driver.key(ImGuiKey_End);
  driver.key(ImGuiKey_PageDown);
  CHECK(driver.workbench().moment().hidden);
  CHECK_FALSE(driver.sees(task.explanation));
  driver.click("Hint");
  CHECK(driver.sees_part(task.hints.front()));

  driver.click("False");
  CHECK_FALSE(driver.workbench().moment().hidden);
  CHECK(driver.sees(task.explanation));
  CHECK_FALSE(driver.sees("Done"));

  const scene::Scene first = driver.workbench().scene();
  driver.click("Try another");
  CHECK(driver.workbench().scene() != first);
  driver.click(tasks::predicted_answer(driver.workbench().run()));
  CHECK(driver.sees("Done"));
  CHECK_FALSE(driver.sees(task.explanation));
}

TEST_CASE("a goal counts where the drag ends, not where it passes") {
  Driver driver;
  const Vec2 start = driver.on_stage(driver.position("bullet"));
  driver.move_to(start);
  driver.press_button();
  driver.move_to(driver.on_stage({20, 8}));
  driver.move_to(start);
  driver.release_button();
  CHECK_FALSE(driver.sees("Done"));
  driver.drag(driver.position("bullet"), {20, 8});
  CHECK(driver.sees("Done"));
}

TEST_CASE("praise is for the scene on show, and the explanation goes with what is taken back") {
  Driver driver;
  const std::string& explanation = driver.app().setup().task()->explanation;
  driver.drag_body("bullet", {1, 0});
  CHECK(driver.sees("Not yet."));
  driver.drag(driver.position("bullet"), {20, 8});
  CHECK(driver.sees("That's it."));
  CHECK(driver.sees(explanation));

  SECTION("dragging on") {
    driver.drag({20, 8}, {8, 8});
    CHECK_FALSE(driver.sees("That's it."));
    CHECK_FALSE(driver.sees("Not yet."));
    CHECK(driver.sees(explanation));
  }
  SECTION("undo") {
    driver.run(ui::Do::Undo);
    CHECK_FALSE(driver.sees(explanation));
    driver.run(ui::Do::Undo);
    CHECK_FALSE(driver.app().attempt.feedback);
    for (int redo = 0; redo < 2; ++redo) driver.run(ui::Do::Redo);
    CHECK(driver.sees(explanation));
  }
  SECTION("reset") {
    driver.run(ui::Do::Reset);
    CHECK_FALSE(driver.app().attempt.feedback);
  }
  CHECK(driver.sees("Done"));
}

TEST_CASE("a pass is for the code that was marked") {
  const ui::Do taking_back = GENERATE(ui::Do::Undo, ui::Do::RestoreCode);
  Driver driver(page_with("point-box", TaskKind::Write));
  app::type_code(driver.app(), driver.app().lesson().rule("both-axes").code.text);
  driver.run(ui::Do::MarkCode);
  REQUIRE(driver.app().attempt.feedback.value().correct);
  driver.run(taking_back);
  CHECK_FALSE(driver.app().attempt.feedback);
}

TEST_CASE("hiding the outcome again hides the last answer too") {
  Driver driver(page_with("point-box", TaskKind::Predict));
  driver.click("True");
  REQUIRE(driver.sees("Right: the answer is True."));
  driver.key(ImGuiKey_H);
  CHECK_FALSE(driver.sees_part("the answer is"));
  CHECK_FALSE(driver.sees(driver.app().setup().task()->explanation));
}

TEST_CASE("a folder is marked, and any answer can be put on the stage") {
  const TemporaryFolder folder;
  Driver driver({.lesson = "point-box"});
  folder.write("ada.py", driver.app().lesson().rule("both-axes").code.text);
  folder.write("bob.py", "def hits(a, b)\n");
  folder.write("cy.py", "def hits(a, b):\n    return True\n");
  driver.choose("File", "Mark a folder…");
  driver.shell().drop(folder.path());
  do driver.frame();
  while (!driver.sees_part(" passed."));
  driver.settle();
  CHECK(driver.sees("1 of 3 passed."));
  CHECK(driver.sees_part("Line 1: "));
  CHECK_FALSE(driver.sees_part("`:`"));
  driver.click("Show");
  CHECK(driver.sees("cy"));
  CHECK(driver.result() == "True");
  CHECK_FALSE(driver.workbench().run().agrees());

  // Someone else's answer is neither the teacher's code nor their progress.
  app::autosave(driver.app());
  CHECK_FALSE(driver.app().progress.code(driver.app().setup()));
  CHECK(driver.app().progress.tally(driver.app().lesson()).done == 0);
}

TEST_CASE("a wrong answer puts a scene that proves it wrong on the stage") {
  Driver driver(page_with("point-box", TaskKind::Write));
  CHECK_FALSE(ui::command(ui::Do::Compare).available(driver.app()));
  app::type_code(
      driver.app(),
      "def hits(b, a):\n    return a.left <= b.x <= a.right and a.top <= b.y < a.bottom\n");
  driver.settle();
  CHECK(driver.workbench().run().agrees());
  driver.click("Check my code");
  CHECK_FALSE(driver.workbench().run().agrees());
  CHECK(driver.position("bullet").x == geometry::bounds(driver.body("alien").shape).right());
}

}  // namespace
}  // namespace hitbox::test
