#include "app/workbench/workbench.hpp"

#include <catch2/catch_test_macros.hpp>

namespace hitbox::test {

TEST_CASE("a drag among thousands of bodies gets a verdict at each move, and steps at rest") {
  app::Workbench workbench(lesson::open_request({}, {.lesson = "many-bodies", .page = 9}).setup);
  while (workbench.busy()) workbench.work();
  REQUIRE(workbench.step_count() > 50'000);

  for (int move = 0; move < 3; ++move) {
    scene::Body ball = workbench.scene().bodies[0];
    ball.shape = workbench.scene().bodies[move + 1].shape;
    workbench.move_body(0, ball, "drag");
    while (!workbench.run().finished() || workbench.run().before() != workbench.scene())
      workbench.work();
    CHECK(workbench.run().agrees());
  }

  const script::Datum verdict = workbench.run().result();
  while (workbench.busy()) workbench.work();
  CHECK(workbench.run().result() == verdict);
  CHECK(workbench.step_count() > 50'000);
  CHECK(workbench.at_end());
  workbench.leap(app::Leap::Back);
  CHECK(workbench.step() == workbench.step_count() - 1);
}

}  // namespace hitbox::test
