#include <algorithm>
#include <cmath>
#include <utility>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "reading/narration.hpp"
#include "reading/runs.hpp"
#include "scene/dice.hpp"
#include "support/paths.hpp"

namespace hitbox::judge {
namespace {

constexpr int farthest = static_cast<int>(scene::max_coordinate);

/// The same bodies, as large, as fast and as far apart as they may be.
scene::Scene blown_up(scene::Scene scene, scene::Dice& dice) {
  const auto far = [&] {
    const int way = dice.between(0, 3);
    return way < 2 ? dice.between(-farthest, farthest) : (way == 2 ? farthest : -farthest);
  };
  for (scene::Body& body : scene.bodies) {
    if (auto* polygon = std::get_if<geometry::Polygon>(&body.shape)) {
      do {
        polygon->points.resize(dice.between(3, 5));
        for (Vec2& corner : polygon->points) corner = {0.0 + far(), 0.0 + far()};
      } while (fault_in(body));
      continue;
    }
    for (const std::string_view field : number_fields(body)) {
      const bool is_size = field == "w" || field == "h" || field == "r";
      set_number(body, field, is_size ? std::max(1, std::abs(far())) : far());
    }
  }
  return scene;
}

/// The same scene, a few moves from a corner of the plane.
scene::Scene in_far_corner(scene::Scene scene, double sign) {
  double reach = 0;
  for (const scene::Body& body : scene.bodies) {
    const Rect box = geometry::bounds(body.shape);
    reach = std::max({reach, sign * box.x, sign * box.y, sign * box.right(), sign * box.bottom()});
  }
  const double by = sign * (farthest - std::ceil(reach) - 200);
  for (scene::Body& body : scene.bodies) geometry::move(body.shape, {by, by});
  return scene;
}

/// Tells whether the run got to its end. It may stop only by moving a body beyond the limit, or
/// on its way through a million cells.
bool finishes_at_limit(lesson::Setup setup, scene::Scene scene) {
  setup.scene = std::move(scene);
  const auto run = finished_run(setup);
  const bool walks_cells = setup.truth().form == lesson::AnswerForm::Cell;
  if (walks_cells && run->outcome().hit_limit) return false;
  if (run->error()) {
    CHECK_THAT(run->error()->what(), Catch::Matchers::ContainsSubstring("must be between"));
  } else if (setup.rule().kind == lesson::RuleKind::Exact) {
    CHECK(run->agrees());
  }
  return !run->error();
}

/// The rule, on the first page's scene that has the bodies for it.
lesson::Setup setup_with_rule(const lesson::Course& course, const lesson::LessonPointer& lesson,
                              const lesson::Rule& rule) {
  lesson::Setup setup = lesson::Setup::of_lesson(course, lesson);
  setup.rule_id = rule.id;
  for (std::size_t page = 0; !fits(rule.parameters, setup.scene); ++page) {
    REQUIRE(page < lesson->pages.size());
    setup.scene = lesson::Setup::of_page(course, lesson, page).scene;
  }
  return setup;
}

}  // namespace

TEST_CASE("every rule works up to the limit on coordinates") {
  const lesson::Course course;
  const lesson::LessonPointer lesson = course.find(GENERATE(from_range(lesson::Course::ids())));
  scene::Dice dice(4);
  for (const lesson::Rule& rule : lesson->rules) {
    CAPTURE(lesson->id, rule.id);
    const lesson::Setup setup = setup_with_rule(course, lesson, rule);
    CHECK(finishes_at_limit(setup, in_far_corner(setup.scene, -1)));
    CHECK(finishes_at_limit(setup, in_far_corner(setup.scene, 1)));
    for (int i = 0; i < 12; ++i) finishes_at_limit(setup, blown_up(setup.scene, dice));
  }
}

TEST_CASE("a tangent to a very long segment is found, by the rule and by a learner's quadratic") {
  const std::string quadratic = test::read_file(
      test::source_path("tests/tasks/answers/segment-circle/write-hits.quadratic.py"));
  for (const std::string& code : {std::string(), quadratic}) {
    for (const int radius : {39'999, 40'000}) {
      const auto run =
          test::Trial{"segment-circle",
                      {"segment.x=0", "segment.y=0", "segment.x2=100000", "segment.y2=0",
                       "circle.x=50000", "circle.y=40000", "circle.r=" + std::to_string(radius)},
                      {},
                      code}
              .run();
      REQUIRE_FALSE(run->error());
      CHECK(run->result().truthy() == (radius == 40'000));
      if (code.empty())
        CHECK(reading::sentence({run, run->step_count() - 2}).contains("16000000000000000000"));
    }
  }
}

}  // namespace hitbox::judge
