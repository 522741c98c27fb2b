#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "app/actions/attempts.hpp"
#include "app/actions/games.hpp"
#include "app/actions/pages.hpp"
#include "app/commands/controller.hpp"
#include "reading/deciding_step.hpp"
#include "support/paths.hpp"

namespace hitbox::test {
namespace {

TEST_CASE("endless code leaves the window alive, and ends with a message") {
  const TemporaryFolder folder;
  app::App app = app::start_app(
      {.lesson = "point-box",
       .code =
           folder.write("endless.py", "def hits(a, b):\n    while True:\n        x = [0] * 999\n")},
      on_disk(folder.path()));
  int frames = 0;
  while (app::tick(app, 0) == 0) ++frames;
  CHECK(frames > 1);
  CHECK(app.workbench.error());
  CHECK(app.workbench.run().outcome().hit_limit);
}

TEST_CASE("stepping into a collision is done between frames, and can be given up") {
  app::App app = app::start_app({.lesson = "breakout", .page = 2}, platform::Platform());
  run_command(app, app::Do::RunGame);
  while (app.game->is_running()) app::tick(app, 1.0 / 60);
  run_command(app, app::Do::Inspect);
  REQUIRE(is_inspecting(app));
  const std::weak_ptr<judge::Run> run = app.game->inspection()->run;
  CHECK_FALSE(run.lock()->finished());
  CHECK_FALSE(command(app::Do::CallBack).available(app));

  SECTION("it opens at the call's last step") {
    while (is_busy(app)) app::tick(app, 0);
    CHECK(script::repr(run.lock()->result()) == "'bottom'");
    CHECK(app.game->inspection()->moment().step == reading::deciding_step(*run.lock()));
  }
  SECTION("stepping out cancels it") {
    run_command(app, app::Do::LeaveCollision);
    CHECK(run.expired());
    CHECK(is_resting(app));
  }
}

TEST_CASE("a new question is looked for between frames, and a turn of the page gives that up") {
  app::App app = app::start_app({.lesson = "point-box"}, platform::Platform());
  while (!app::has_task(app.setup(), lesson::TaskKind::Predict)) turn_page(app, 1);
  run_command(app, app::Do::Hide);
  ask_again(app);
  CHECK(app.workbench.scene() == app.workbench.home);
  const bool turns = GENERATE(false, true);
  if (turns) turn_page(app, 1);
  while (is_busy(app)) app::tick(app, 0);
  CHECK((app.workbench.scene() == app.workbench.home) == turns);
}

}  // namespace
}  // namespace hitbox::test
