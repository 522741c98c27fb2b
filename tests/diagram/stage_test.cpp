#include "diagram/stage.hpp"

#include <random>

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "diagram/texts.hpp"
#include "reading/runs.hpp"

namespace hitbox::diagram {
namespace {

/// The stage of a 1024x768 window, and of a 1920x1080 one.
const std::array<StageOptions, 2> stage_sizes{{{.area = {0, 0, 400, 600}, .style = {.em = 14}},
                                               {.area = {0, 0, 860, 880}, .style = {.em = 22}}}};

StageOptions large_stage(const judge::Run& run) {
  StageOptions options = stage_sizes.back();
  options.view = fitted_view(run);
  return options;
}

figure::Figure stage_of(const reading::Moment& moment, Focus focus = {}) {
  StageOptions options = large_stage(*moment.run);
  options.focus = std::move(focus);
  return draw_stage(moment, options).figure;
}

/// Drags a body onto another one, or anywhere in the view or just outside it.
void drag_somewhere(scene::Scene& scene, const Rect& view, std::mt19937& random) {
  const auto any_body = [&] { return random() % std::min<std::size_t>(scene.bodies.size(), 3); };
  const Rect goal = random() % 2 == 0 ? view.grown(view.w / 10)
                                      : geometry::bounds(scene.bodies[any_body()].shape).grown(2);
  std::uniform_real_distribution<double> share;
  geometry::Shape& shape = scene.bodies[any_body()].shape;
  const Vec2 move = goal.corner() + Vec2{goal.w * share(random), goal.h * share(random)} -
                    geometry::bounds(shape).center();
  geometry::move(shape, {std::round(move.x), std::round(move.y)});
}

bool hides_a_point(const Stage& stage, const scene::Scene& scene) {
  return std::ranges::any_of(scene.bodies, [&](const scene::Body& body) {
    const auto* point = std::get_if<geometry::Point>(&body.shape);
    if (point == nullptr || !stage.camera.visible().contains(point->at())) return false;
    return std::ranges::any_of(stage.labels, [&](const Label& label) {
      return label.area.contains(stage.camera.to_picture(point->at()));
    });
  });
}

}  // namespace

TEST_CASE("no label covers another or a point, or is cut off, wherever the bodies are dragged") {
  constexpr std::size_t positions = 300;
  const lesson::Course course;
  std::mt19937 random(1);
  for (const lesson::LessonPointer& lesson : course.lessons()) {
    for (std::size_t page = 0; page < lesson->pages.size(); ++page) {
      const auto start = judge::finished_run(lesson::Setup::of_page(course, lesson, page));
      const std::size_t tries =
          start->step_count() > 20'000 ? 1 : positions / lesson->pages.size() + 1;
      for (std::size_t trial = 0; trial < tries; ++trial) {
        lesson::Setup setup = start->setup();
        StageOptions options = stage_sizes.at(trial % 2);
        options.view = fitted_view(*start);
        drag_somewhere(setup.scene, options.view, random);
        const auto run = judge::finished_run(setup);
        for (const std::size_t step : {run->step_count(), random() % (run->step_count() + 1)}) {
          const Stage stage = draw_stage({run, step}, options);
          CAPTURE(lesson->id, page, trial, step);
          const std::string fault = test::text_fault(stage.figure);
          CAPTURE(fault);
          CHECK(fault.empty());
          // Dropping labels would be an easy way to pass.
          CHECK(stage.dropped_labels == 0);
          CHECK_FALSE(hides_a_point(stage, setup.scene));
        }
      }
    }
  }
}

TEST_CASE("the four overlaps appear as they are measured, and the smallest wins") {
  const test::Trial trial = test::ball_in_brick();
  const figure::Figure end = stage_of(trial.at_end());
  for (const char* label : {"Code says: left", "left 4", "4, the smallest", "50", "25", "7",
                            "velocity before (6, −6)", "after (−6, −6)"}) {
    CAPTURE(label);
    CHECK(test::has_text(end, label));
  }
  std::size_t step = 0;
  while (step < 20 && !test::has_text(stage_of(trial.at(step)), "left 4")) ++step;
  CHECK(step < 20);
  CHECK_FALSE(test::has_text(stage_of(trial.at(step)), "right 50"));
}

TEST_CASE("a comparison draws a guide for each side, in a learner's code too") {
  const figure::Figure stage =
      stage_of(test::ball_in_brick("def handle_collision(p, q):\n    if p.x + p.w > 30:\n        "
                                   "return 'left'\n    return None")
                   .at(2));
  CHECK(test::has_text(stage, "p.x + p.w = 24"));
  CHECK(test::has_text(stage, "x = 30"));
}

TEST_CASE("hovering over an edge in the code draws it on the stage") {
  const reading::Moment moment = test::ball_in_brick().at_end();
  const std::size_t brick = moment.run->before().index_of("brick").value();
  CHECK(test::has_text(stage_of(moment, {brick, "top"}), "brick.top = 14"));
  CHECK_FALSE(test::has_text(stage_of(moment), "brick.top = 14"));
}

TEST_CASE("a body that the code misses is named, even where the ball covers it") {
  const test::Trial stub{"brick-center",
                         {"ball.x=42", "ball.y=25"},
                         {},
                         "def collision_detection(ball, bricks):\n  return []"};
  CHECK(test::has_text(stage_of(stub.at_end()), "brick4: missed"));
}

TEST_CASE("a hidden stage is the same whatever the rule would answer") {
  test::Trial trial = test::ball_in_brick();
  reading::Moment first = trial.at_end();
  trial.code = first.run->setup().code().text;
  trial.code.insert(trial.code.find("    brick.alive"), "    ball.vy = 0\n    return 'top'\n");
  reading::Moment second = trial.at_end();
  CHECK(stage_of(first) != stage_of(second));
  first.hidden = second.hidden = true;
  CHECK(stage_of(first) == stage_of(second));
}

TEST_CASE("a press grabs the handle, else the smaller body, else nothing") {
  const auto run = test::ball_in_brick().run();
  const StageOptions options = large_stage(*run);
  const Camera camera = draw_stage({run}, options).camera;
  const auto grab = [&](Vec2 point) {
    return handle_at(*run, options, camera, camera.to_picture(point));
  };
  const std::size_t ball = run->before().index_of("ball").value();

  CHECK(grab({21, 31}).value().body == ball);
  CHECK(grab({21, 31}).value().kind == Handle::Kind::Body);
  CHECK(grab({40, 24}).value().body != ball);
  CHECK(grab({62.3, 34.3}).value().kind == Handle::Kind::Resize);
  CHECK(grab({62.3, 34.3}).value().side == Vec2{1, 1});
  CHECK_FALSE(grab({45, 42}));
}

TEST_CASE("zooming keeps the point under the pointer") {
  const Rect area{30, 50, 600, 400};
  const Camera before({-5, 0, 80, 20}, area);
  const Vec2 pointer{123, 321};
  const Camera after(before.zoomed(pointer, 1.5), area);
  CHECK(after.scale() == Catch::Approx(before.scale() * 1.5));
  CHECK(length(after.to_scene(pointer) - before.to_scene(pointer)) < 1e-9);
}

TEST_CASE("the view for a map holds every place at which the ball meets the box") {
  const auto run = test::Trial{"circle-box"}.run();
  const double radius = std::get<geometry::Circle>(run->before().find("ball")->shape).r;
  const Rect hits = geometry::bounds(run->before().find("box")->shape).grown(radius);
  CHECK(fitted_view(*run, true).contains(hits));
}

TEST_CASE("labels of numbers that are compared tell them apart") {
  const figure::Figure guides =
      stage_of(test::Trial{"box-box", {"a.x=0.1", "a.w=0.2", "b.x=0.3"}}.at(4));
  CHECK(test::has_text(guides, "b.left = 0.3"));
  CHECK(test::has_text(guides, "a.right = 0.30000000000000004"));

  test::Trial corner = test::ball_in_brick();
  corner.settings.append_range(std::array{"ball.x=10.251", "ball.y=4.252"});
  const figure::Figure spans = stage_of(corner.at_end());
  CHECK(test::has_text(spans, "2.251, the smallest"));
  CHECK(test::has_text(spans, "2.252"));
}

}  // namespace hitbox::diagram
