#include <algorithm>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "app/actions/attempts.hpp"
#include "app/actions/documents.hpp"
#include "app/actions/pages.hpp"
#include "support/paths.hpp"
#include "ui/driver.hpp"

namespace hitbox::test {
namespace {

using lesson::TaskKind;

TEST_CASE("a prediction hides the outcome until it is answered, and can be asked again") {
  Driver driver(page_with("point-box", TaskKind::Predict));
  const lesson::Task& task = *driver.app().setup().task();
  driver.key(ImGuiKey_End);
  driver.key(ImGuiKey_PageDown);
  CHECK(driver.workbench().moment().hidden);
  CHECK_FALSE(driver.sees(task.explanation));
  driver.click("hint");
  CHECK(driver.sees_part(task.hints.front()));

  driver.click("False");
  CHECK_FALSE(driver.workbench().moment().hidden);
  CHECK(driver.sees(task.explanation));
  CHECK_FALSE(driver.sees("Done"));

  const scene::Scene first = driver.workbench().scene();
  driver.click("ask-again");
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
    driver.run(app::Do::Undo);
    CHECK_FALSE(driver.sees(explanation));
    driver.run(app::Do::Undo);
    CHECK_FALSE(driver.app().attempt.feedback);
    for (int redo = 0; redo < 2; ++redo) driver.run(app::Do::Redo);
    CHECK(driver.sees(explanation));
  }
  SECTION("reset") {
    driver.run(app::Do::Reset);
    CHECK_FALSE(driver.app().attempt.feedback);
  }
  CHECK(driver.sees("Done"));
}

TEST_CASE("a pass is for the code that was marked") {
  const app::Do taking_back = GENERATE(app::Do::Undo, app::Do::RestoreCode);
  Driver driver(page_with("point-box", TaskKind::Write));
  app::type_code(driver.app(), driver.app().lesson().rule("both-axes").code.text);
  driver.run(app::Do::MarkCode);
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
  driver.choose(app::Do::MarkFolder);
  driver.shell().drop(folder.path());
  do driver.frame();
  while (driver.app().class_marking.is_working());
  driver.settle();
  CHECK(driver.sees_part("3 handed in, 3 marked"));
  CHECK(driver.sees_part("Line 1: "));
  CHECK_FALSE(driver.sees_part("`:`"));
  driver.click("show-answer");
  CHECK_FALSE(driver.sees("cy"));
  CHECK(driver.result() == "True");
  CHECK_FALSE(driver.workbench().run().agrees());

  // Someone else's answer is neither the teacher's code nor their progress.
  app::autosave(driver.app());
  CHECK_FALSE(driver.app().progress.code(driver.app().setup()));
  CHECK(driver.app().progress.tally(driver.app().lesson()).done == 0);
}

TEST_CASE("a wrong answer puts a scene that proves it wrong on the stage") {
  Driver driver(page_with("point-box", TaskKind::Write));
  CHECK_FALSE(app::command(app::Do::Compare).available(driver.app()));
  app::type_code(
      driver.app(),
      "def hits(b, a):\n    return a.left <= b.x <= a.right and a.top <= b.y < a.bottom\n");
  driver.settle();
  CHECK(driver.workbench().run().agrees());
  driver.click(app::Do::MarkCode);
  CHECK_FALSE(driver.workbench().run().agrees());
  CHECK(driver.position("bullet").x == geometry::bounds(driver.body("alien").shape).right());
}

}  // namespace
}  // namespace hitbox::test
