#include "judge/run.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "lesson/lesson_helpers.hpp"
#include "support/paths.hpp"
#include "tasks/class_marks.hpp"
#include "tasks/marking/scene_maker.hpp"

namespace hitbox::judge {
namespace {

lesson::Setup example(std::string_view lesson, std::string rule, std::vector<scene::Body> bodies) {
  const lesson::Course course{test::disk()};
  lesson::Setup setup = lesson::Setup::of_lesson(course, course.find(lesson));
  if (!rule.empty()) setup.rule_id = std::move(rule);
  setup.scene = {std::move(bodies)};
  return setup;
}

scene::Body lone(std::string name, geometry::Shape shape, Vec2 velocity = {}) {
  return {.name = std::move(name), .shape = std::move(shape), .velocity = velocity};
}

scene::Body member(std::string group, std::string name, geometry::Shape shape) {
  return {.name = std::move(name), .group = std::move(group), .shape = std::move(shape)};
}

geometry::Sprite sprite_at(double x, double y, const std::vector<std::string>& rows) {
  return {x, y, geometry::Pixels(rows)};
}

/// "result / truth".
std::string verdicts(std::string_view lesson, std::string rule, std::vector<scene::Body> bodies) {
  const auto run = finished_run(example(lesson, std::move(rule), std::move(bodies)));
  if (run->error()) return run->error()->what();
  return scene::repr(run->result(), run->after()) + " / " +
         scene::repr(*run->truth().answer, run->before());
}

}  // namespace

TEST_CASE("on seeded scenes exact rules agree with geometry, and the others sometimes do not") {
  const lesson::Course course{test::disk()};
  const lesson::LessonPointer lesson = course.find(GENERATE(from_range(lesson::Course::ids())));
  for (const lesson::Rule& rule : lesson->rules) {
    if (!rule.truth->has_answer()) continue;
    CAPTURE(lesson->id, rule.id);
    lesson::Setup setup{.course = course, .lesson = lesson, .rule_id = rule.id};
    const lesson::SceneKeys keys{.dead = true};
    tasks::SceneMaker maker(
        rule.parameters,
        tasks::model_scenes(*lesson, scene_for(*lesson, rule), rule.parameters, keys), keys, 42);
    constexpr int tries = 2000;
    int hits = 0;
    std::string wrong_scene;
    for (int i = 0; i < tries && wrong_scene.empty(); ++i) {
      setup.scene = maker.next();
      const auto run = finished_run(setup, Tracing::Off);
      hits += rule.truth->is_hit(run->truth().answer.value_or(run->result()));
      if (!run->agrees()) wrong_scene = tasks::scene_summary(setup.scene);
    }
    CAPTURE(wrong_scene, hits);
    CHECK(wrong_scene.empty() == (rule.kind == lesson::RuleKind::Exact));
    if (rule.kind == lesson::RuleKind::Exact) CHECK((hits > tries / 10 && hits < tries * 9 / 10));
  }
}

TEST_CASE("worked examples: points and boxes") {
  using geometry::Point;
  const auto shot = [](std::string rule, Point at, double alien_x = 0) {
    return verdicts("point-box", std::move(rule),
                    {lone("bullet", at), lone("alien", Rect{alien_x, 0, 16, 16})});
  };
  CHECK(shot("", {0, 15.75}) == "True / True");
  CHECK(shot("", {3, 16}) == "False / False");
  CHECK(shot("fixed-alien", {4, -30}) == "True / False");
  CHECK(shot("fixed-alien", {8, 8}, 3) == "False / True");

  const auto boxes = [](std::string rule, Rect a, Rect b) {
    return verdicts("box-box", std::move(rule), {lone("a", a), lone("b", b)});
  };
  CHECK(boxes("", {0, 0, 5, 3}, {5, 1, 2, 9}) == "False / False");
  CHECK(boxes("", {0.25, 0, 5, 3}, {5, 1, 2, 9}) == "True / True");
  CHECK(boxes("touching-counts", {0, 0, 5, 3}, {5, 1, 2, 9}) == "True / False");
  CHECK(boxes("corners-inside", {-9, 1, 20, 2}, {0, -7, 3, 20}) == "False / True");
  CHECK(boxes("center-as-corner", {0, 0, 20, 20}, {17, 17, 2, 2}) == "False / True");

  const std::vector row{lone("tank", Rect{0, 0, 30, 9}), member("coins", "p", Rect{1, 1, 4, 4}),
                        member("coins", "q", Rect{9, 1, 4, 4}),
                        member("coins", "r", Rect{19, 1, 4, 4})};
  CHECK(verdicts("coins", "", row) == "[p, q, r] / [p, q, r]");
  CHECK(verdicts("coins", "first-only", row) == "[p] / [p, q, r]");
  CHECK(verdicts("coins", "remove-while-looping", row) == "[p, r] / [p, q, r]");
  CHECK(verdicts("coins", "", {row[0]}) == "[] / []");
}

TEST_CASE("worked examples: which side") {
  const auto bounce = [](std::string rule, Rect ball, Vec2 velocity) {
    return verdicts("bounce-side", std::move(rule),
                    {lone("ball", ball, velocity), lone("brick", Rect{0, 0, 30, 12})});
  };
  // Two deep on both axes, but it has been in the brick's columns longer than in its rows.
  CHECK(bounce("", {28, -4, 6, 6}, {-1, 5}) == "'top' / 'top'");
  CHECK(bounce("", {28, -4, 6, 6}, {-5, 1}) == "'top' / 'right'");
  CHECK(bounce("by-path", {28, -4, 6, 6}, {-4, 4}) == "'top' / 'top'");
  CHECK(bounce("", {12, 3, 6, 6}, {0, 0}) == "'bottom' / 'bottom'");
  CHECK(bounce("", {26, -5, 6, 6}, {-4, 0}) == "'top' / 'right'");
  CHECK(bounce("", {30, 2, 6, 6}, {-4, 0}) == "None / None");

  const auto leaving = finished_run(
      example("bounce-side", "",
              {lone("ball", Rect{29, 3, 6, 6}, {2, 1}), lone("brick", Rect{0, 0, 30, 12})}));
  CHECK(leaving->after().bodies[0].velocity == Vec2{2, 1});
  CHECK(leaving->truth().no_entry_side);

  const auto sweep = [](Rect ball, Vec2 velocity) {
    return verdicts("swept-box", "",
                    {lone("ball", ball, velocity), lone("wall", Rect{10, 10, 2, 8})});
  };
  CHECK(sweep({20, 11, 3, 3}, {-32, 0}) == "(0.25, 'right') / (0.25, 'right')");
  CHECK(sweep({14, 20, 3, 3}, {-4, -4}) == "(0.5, 'bottom') / (0.5, 'bottom')");
  CHECK(sweep({0, 11, 3, 3}, {7, 0}) == "None / None");
  CHECK(sweep({7, 0, 3, 3}, {0, 40}) == "None / None");
  CHECK(sweep({0, 0, 3, 3}, {40, 12}) == "None / None");
  CHECK(sweep({7, 11, 3, 3}, {1, 0}).ends_with("(0, 'left')"));
}

TEST_CASE("worked examples: shields") {
  const std::vector<std::string> wall{"#####", "#####"};
  const auto erode = [&](std::string rule, double x, double y) {
    return verdicts("shield-erosion", std::move(rule),
                    {lone("alien", sprite_at(x, y, {"#.#", "###"})),
                     member("shields", "far", sprite_at(6, 0, wall)),
                     member("shields", "near", sprite_at(0, 0, wall))});
  };
  CHECK(erode("erase-box", 4, 0) == "4 / 4");
  CHECK(erode("erase-mask", 0, 0) == "5 / 5");
  CHECK(erode("first-shield-only", 4, 0) == "2 / 4");
  CHECK(erode("first-shield-only", 3, 0) == "0 / 4");
  CHECK(erode("skips-top-row", 1, -1) == "0 / 3");
  CHECK(erode("erase-box", -2, 0) == "2 / 2");
  CHECK(erode("no-lower-bound", -2, 0) == "6 / 2");
}

TEST_CASE("worked examples: round shapes, lines and masks") {
  using geometry::Circle, geometry::Point, geometry::Polygon, geometry::Segment;
  const std::string hit = "True / True";
  const std::string miss = "False / False";
  const Circle round{0, 0, 13};
  CHECK(verdicts("point-circle", "", {lone("point", Point{-5, 12}), lone("circle", round)}) == hit);
  CHECK(verdicts("circle-circle", "", {lone("a", round), lone("b", Circle{9, 12, 2})}) == miss);
  CHECK(verdicts("circle-box", "", {lone("ball", round), lone("box", Rect{10, 10, 9, 9})}) == miss);
  CHECK(verdicts("segment-circle", "",
                 {lone("segment", Segment{17, 7, -19, 22}), lone("circle", round)}) == hit);
  CHECK(verdicts("polygon-circle", "",
                 {lone("polygon", Polygon{{{17, 7}, {-19, 22}, {20, 30}}}),
                  lone("circle", round)}) == miss);
  CHECK(verdicts("segment-segment", "",
                 {lone("a", Segment{0, 0, 6, 3}), lone("b", Segment{10, 5, 4, 2})}) == hit);
  CHECK(verdicts("segment-box", "",
                 {lone("segment", Segment{-3, 5, 9, 5}), lone("box", Rect{0, 0, 5, 5})}) == hit);
  CHECK(verdicts("pixel-mask", "",
                 {lone("a", sprite_at(1, 1, {"..", ".#"})), lone("b", sprite_at(2, 2, {"#."}))}) ==
        hit);
}

TEST_CASE("the right result with the wrong effect does not agree") {
  const std::vector seam{lone("ball", geometry::Circle{10, 8, 3}, {0, -2}),
                         member("bricks", "one", Rect{0, 0, 10, 6}),
                         member("bricks", "two", Rect{10, 0, 10, 6})};
  CHECK(finished_run(example("brick-center", "flip-once", seam))->agrees());
  CHECK(verdicts("brick-center", "center-inside", seam) == "[] / [one, two]");
  const auto twice = finished_run(example("brick-center", "with-radius", seam));
  CHECK_FALSE(twice->agrees());
  CHECK_FALSE(twice->result_differs());
  CHECK(describe(*twice->effect_difference(), twice->before()) ==
        "ball.vy ends as −2, but should be 2.");
  CHECK(twice->scene_at(0) == twice->before());
  CHECK_FALSE(twice->scene_at(twice->step_count() - 1).bodies[2].alive);
}

TEST_CASE("geometry gives no count where there are too many pixels to count") {
  const geometry::Sprite sheet{0, 0, geometry::Pixels(1024, 1024)};
  scene::Scene scene{{{"alien", "", sheet}}};
  const std::vector<lesson::Parameter> parameters{{"alien"}, {.name = "shields", .group = true}};
  const auto answer_with = [&](std::size_t shields) {
    scene.bodies.resize(1 + shields, {"shield", "shields", sheet});
    return std::ranges::find(lesson::truth_queries(), "pixels-under-box", &lesson::TruthQuery::name)
        ->ask(scene, arguments_for(parameters, scene))
        .answer;
  };
  CHECK(answer_with(1) == script::Datum{std::int64_t{0}});
  CHECK_FALSE(answer_with(9'999));
}

TEST_CASE("a run in slices ends as one made at once") {
  const lesson::Course course{test::disk()};
  lesson::Setup setup = lesson::Setup::of_lesson(course, course.find("shield-erosion"));
  setup.rule_id = "skips-top-row";
  const auto whole = finished_run(setup);
  Run sliced(setup);
  int slices = 1;
  Work budget = 0;
  for (; !sliced.advance(budget = 10); ++slices) REQUIRE(sliced.trace() == nullptr);
  CHECK(slices > 5);
  CHECK(sliced.after() == whole->after());
  CHECK(sliced.step_count() == whole->step_count());
  CHECK(sliced.agrees() == whole->agrees());
}

TEST_CASE("bad code or a missing body makes a finished run with an error") {
  lesson::Setup setup = lesson::DraftLesson().page(0);
  setup.edited = script::Source{"mine.py", "def hits(dart, board)\n  return True\n"};
  const Run broken(setup);
  CHECK(broken.finished());
  CHECK(broken.error()->place().line == 1);
  CHECK(broken.truth().answer->truthy());
  CHECK_FALSE(broken.agrees());

  setup.edited.reset();
  setup.scene.bodies[1].shape = Rect{0, 0, 1, 1};
  CHECK(Run(setup).error()->message() == "\"board\" is a box, but this rule needs a circle");
}

TEST_CASE("a slip in a group's name is not taken for an empty group") {
  const scene::Body tank = lone("tank", Rect{0, 0, 2, 2});
  CHECK(verdicts("coins", "", {tank, member("Coin", "c", Rect{1, 1, 2, 2})})
            .contains(R"(give "c" group = "coins")"));
  CHECK(verdicts("coins", "", {tank, member("joins", "c", Rect{1, 1, 2, 2})}) == "[] / []");
}

TEST_CASE("an import gives the learner's edit of the other lesson") {
  lesson::Setup setup = example(
      "coins", "", {lone("tank", Rect{0, 0, 2, 2}), member("coins", "far", Rect{9, 9, 1, 1})});
  const lesson::Setup earlier = setup;
  CHECK(finished_run(earlier)->agrees());
  setup.course.set_current_code(
      "box-box", script::Source{"mine.py", "def check_for_collision(a, b): return True"});
  CHECK(finished_run(setup)->result_differs());
  CHECK(finished_run(earlier)->agrees());
}

TEST_CASE("a saved moment reopens, even when it has been moved with its lesson's folder") {
  const lesson::DraftLesson draft;
  lesson::Setup setup = draft.page(2);
  setup.edited = script::Source{"", "def hits(a, b):\n    return False\n"};
  apply_setting(setup.scene, "dart.x=-3");
  const test::TemporaryFolder elsewhere;
  const std::string file = elsewhere.write("moment.toml", scene_file_text(as_scene_file(setup)));
  std::filesystem::rename(draft.path(), elsewhere / "darts");

  const lesson::Setup reopened =
      lesson::open_request(lesson::Course(test::disk()), {.lesson = file}).setup;
  CHECK(as_scene_file(reopened).scene == setup.scene);
  CHECK(reopened.page_index == 2);
  CHECK(reopened.rule_id == "square-board");
  CHECK(reopened.code().text == setup.code().text);
  CHECK_FALSE(
      lesson::open_request(lesson::Course(test::disk()), {.lesson = file, .rule = "by-distance"})
          .setup.edited);
}

}  // namespace hitbox::judge
