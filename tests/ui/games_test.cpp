#include "app/actions/games.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "app/actions/documents.hpp"
#include "app/actions/exports.hpp"
#include "app/actions/pages.hpp"
#include "ui/driver.hpp"

namespace hitbox::test {
namespace {

game::Play& play_of(Driver& driver) { return driver.app().game->play; }

void run_until_paused(Driver& driver) {
  driver.key(ImGuiKey_Space);
  for (int frames = 0; driver.app().game->is_running(); ++frames) {
    REQUIRE(frames < 2000);
    app::tick(driver.app(), 1.0 / 60);
  }
  driver.settle();
}

void run_to_frame(Driver& driver, std::size_t frame) {
  app::set_running(driver.app(), true);
  while (play_of(driver).now() < frame && driver.app().game->is_running())
    app::tick(driver.app(), 1.0 / 60);
  app::set_running(driver.app(), false);
  driver.settle();
}

}  // namespace

TEST_CASE("a game keeps its own pace, whatever the display's") {
  const double rate = GENERATE(60.0, 75.0, 144.0);
  Driver driver({.lesson = "coins", .page = 11});
  driver.app().game->options.speed = 1.0 / 6;
  app::set_running(driver.app(), true);
  for (int tick = 0; tick <= 3 * rate; ++tick) app::tick(driver.app(), 1 / rate);
  CHECK(play_of(driver).now() == 1 + 30);
}

TEST_CASE("an arrow key takes over a game, and steps frames once it is paused") {
  Driver driver({.lesson = "breakout"});
  driver.key(ImGuiKey_Space);
  REQUIRE(driver.app().game->by_itself);
  ImGui::GetIO().AddKeyEvent(ImGuiKey_LeftArrow, true);
  while (play_of(driver).now() < 12) driver.frame();
  ImGui::GetIO().AddKeyEvent(ImGuiKey_LeftArrow, false);
  driver.key(ImGuiKey_Space);
  CHECK_FALSE(driver.app().game->by_itself);
  CHECK(driver.position("paddle").x < 90);

  const std::size_t paused = play_of(driver).now();
  const scene::Scene scene = driver.workbench().scene();
  driver.key(ImGuiKey_LeftArrow);
  CHECK(play_of(driver).now() == paused - 1);
  CHECK(driver.workbench().scene() != scene);
  driver.key(ImGuiKey_RightArrow);
  CHECK(driver.workbench().scene() == scene);
  driver.key(ImGuiKey_R);
  CHECK(play_of(driver).last() == 0);
  CHECK(driver.workbench().scene() == driver.workbench().home);
}

TEST_CASE("a collision is stepped into, sent to its lesson, and changed for the game") {
  Driver driver({.lesson = "breakout", .page = 2});
  run_until_paused(driver);
  const std::size_t frame = play_of(driver).now();
  CHECK(driver.sees("ball and blue_8_0: bottom"));
  driver.click(ui::choice_id("collision", app::ranked_collisions(*driver.app().game).front()));
  CHECK(driver.sees_part("Is top"));
  driver.key(ImGuiKey_Home);
  driver.key(ImGuiKey_RightArrow);
  CHECK(driver.sees_part("Step 1 of"));

  driver.click(app::Do::SendToLesson);
  CHECK(driver.app().lesson().id == "bounce-side");
  CHECK(driver.result() == "'bottom'");
  driver.workbench().set_code(
      lesson::Source{"mine.py", "def handle_collision(a, b):\n  return None\n"});
  driver.key(ImGuiMod_Ctrl | ImGuiKey_G);
  REQUIRE(app::shows_game(driver.app()));
  CHECK(play_of(driver).now() == frame);
  driver.key(ImGuiKey_LeftArrow);
  driver.key(ImGuiKey_RightArrow);
  CHECK(driver.sees("Score 0"));
  CHECK(driver.sees_part("no hit"));
}

TEST_CASE("a paused game can be dragged, undone, rewound and exported") {
  Driver driver({.lesson = "breakout", .page = 2});
  run_to_frame(driver, 20);
  const Rect field = driver.area_of("Field");
  const auto on_field = [&](Vec2 point) { return field.corner() + point * (field.w / 240); };
  const Vec2 ball = driver.position("ball");
  driver.move_to(on_field(ball + Vec2{3, 3}));
  driver.press_button();
  driver.move_to(on_field({53, 13}));
  driver.release_button();
  driver.settle();
  CHECK(driver.position("ball") == Vec2{50, 10});
  CHECK(play_of(driver).frame().scene() == driver.workbench().scene());
  CHECK(driver.app().progress.is_done(driver.app().lesson(), *driver.app().setup().task()));
  driver.run(app::Do::Undo);
  CHECK(geometry::position(play_of(driver).frame().scene().find("ball")->shape) == ball);

  const app::Subject subject = app::subject_on_screen(driver.app());
  REQUIRE(subject.recording);
  CHECK(subject.recording->frames == 21);
  CHECK(subject.recording->shot(7).game->frame().number == 7);

  const Rect timeline = driver.area_of("Timeline");
  driver.click_at({timeline.x + 1, timeline.center().y});
  CHECK(play_of(driver).now() == 0);
  CHECK(play_of(driver).last() == 20);
}

TEST_CASE("a game's task says \"Not yet\" only to what the learner has moved") {
  const TemporaryFolder config;
  {
    Driver driver({.lesson = "breakout", .page = 2}, config.path());
    run_to_frame(driver, 10);
    CHECK_FALSE(driver.sees("Not yet."));
    driver.fill("ball.x", "50");
    CHECK(driver.sees("Not yet."));
    run_to_frame(driver, 20);
    CHECK_FALSE(driver.sees("Not yet."));
    app::autosave(driver.app());
  }
  Driver driver({}, config.path());
  REQUIRE(driver.workbench().can_reset());
  CHECK_FALSE(driver.sees("Not yet."));
}

TEST_CASE("the coins game runs the learner's lab, and says where it fails") {
  Driver driver({.lesson = "coins", .page = 10});
  driver.workbench().set_code(
      lesson::Source{"lab.py",
                     "class Game:\n  def on_update(self, tank, coins):\n    "
                     "return 'Mine' if tank.x < 110 else 1 / 0\n"});
  driver.run(app::Do::NextPage);
  run_until_paused(driver);
  CHECK(driver.sees("Mine"));
  CHECK(driver.sees_part("The game stopped in lab.py, line 3"));

  // The game's code is the lab itself: a change here is kept, and Restore cannot wipe it.
  driver.workbench().set_code(lesson::Source{"lab.py", "class Game:\n  mended = True\n"});
  CHECK_FALSE(app::command(app::Do::RestoreCode).available(driver.app()));
  driver.run(app::Do::PreviousPage);
  CHECK(driver.app().setup().code().text == "class Game:\n  mended = True\n");
}

TEST_CASE("the coins game shows a lab that does not compile, and a demonstration earns no task") {
  Driver driver({.lesson = "coins", .page = 11});
  run_until_paused(driver);
  CHECK(driver.sees("Coins: 0"));
  CHECK_FALSE(driver.app().progress.is_done(driver.app().lesson(), *driver.app().setup().task()));

  driver.run(app::Do::PreviousPage);
  driver.workbench().set_code(lesson::Source{"lab.py", "class Game\n"});
  driver.run(app::Do::NextPage);
  CHECK(driver.workbench().run().setup().code().text == "class Game\n");
  CHECK(driver.sees_part("The game stopped in lab.py, line 1"));
}

TEST_CASE("a clicker starts a game, stops it and goes on") {
  Driver driver({.lesson = "breakout"});
  driver.key(ImGuiKey_F5);
  driver.key(ImGuiKey_PageDown);
  CHECK(driver.app().game->is_running());
  driver.key(ImGuiKey_PageDown);
  CHECK_FALSE(driver.app().game->is_running());
  driver.key(ImGuiKey_PageDown);
  CHECK(driver.app().setup().page_index == 1);
}

}  // namespace hitbox::test
