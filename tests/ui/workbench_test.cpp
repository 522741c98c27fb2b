#include "app/workbench.hpp"

#include <catch2/catch_test_macros.hpp>

namespace hitbox::ui {

TEST_CASE("a drag among thousands of bodies gets its verdict first, and its trace at rest") {
  app::Workbench bench(lesson::open_request({}, {.lesson = "many-bodies", .page = 9}).setup);
  while (bench.busy()) bench.work();
  REQUIRE(bench.step_count() > 50'000);

  for (int move = 0; move < 3; ++move) {
    scene::Body ball = bench.scene().bodies[0];
    ball.shape = bench.scene().bodies[move + 1].shape;
    bench.move_body(0, ball, "drag");
    while (!bench.run().finished() || bench.run().before() != bench.scene()) bench.work();
    CHECK(bench.run().trace() == nullptr);
    CHECK(bench.run().agrees());
  }

  const script::Datum hurried = bench.run().result();
  while (bench.busy()) bench.work();
  CHECK(bench.run().result() == hurried);
  CHECK(bench.step_count() > 50'000);
  CHECK(bench.at_end());
}

}  // namespace hitbox::ui
