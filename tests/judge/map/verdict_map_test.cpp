#include "judge/map/verdict_map.hpp"

#include <algorithm>

#include <catch2/catch_test_macros.hpp>
#include <fmt/format.h>

#include "judge/run.hpp"
#include "platform/desktop/desktop.hpp"
#include "scene/dice.hpp"
#include "tasks/mutants.hpp"

namespace hitbox::judge {
namespace {

lesson::Setup mapped_setup(const std::string& lesson, const std::string& code = "") {
  const lesson::Course course;
  lesson::Setup setup = lesson::Setup::of_lesson(course, course.open(lesson));
  if (!code.empty()) setup.edited = script::Source{"mine.py", code};
  return setup;
}

lesson::Setup ball_and_brick(const std::string& code = "") {
  lesson::Setup setup = mapped_setup("bounce-side", code);
  setup.scene.bodies = {{"ball", "", Rect{0, 0, 12, 12}, {-6, -6}},
                        {"brick", "", Rect{0, 0, 42, 20}}};
  return setup;
}

/// Each cell is centred on whole numbers.
constexpr MapRequest round_the_brick{{-10.5, -10.5, 64, 42}, 64, 42};

MapCell cell_centred_at(const VerdictMap& map, int x, int y) {
  return map.cells()[(y + 10) * map.columns() + x + 10];
}

Rect bounds_of_all(const scene::Scene& scene) {
  Rect all = geometry::bounds(scene.bodies.front().shape);
  for (const scene::Body& body : scene.bodies) all = all.united(geometry::bounds(body.shape));
  return all;
}

/// Counts the cells that differ, having checked each against a run of its own.
int check_against_runs(const lesson::Setup& setup, int side = 8) {
  const Rect all = bounds_of_all(setup.scene).grown(4);
  const Rect area{std::floor(all.x), std::floor(all.y), 8 * std::ceil(all.w / 8),
                  8 * std::ceil(all.h / 8)};
  VerdictMap map(setup, {area, side, side});
  map.complete(platform::desktop().jobs->threads()).finish();
  REQUIRE_FALSE(map.error());
  int differing = 0;
  for (int index = 0; index < std::ssize(map.cells()); ++index) {
    const int row = index / map.columns();
    const Vec2 center = map.center_at(index % map.columns(), row);
    lesson::Setup moved = setup;
    geometry::Shape& shape = moved.scene.bodies[map.body()].shape;
    geometry::move(shape, center - geometry::bounds(shape).center());
    const auto run = finished_run(moved, Tracing::Off);
    CAPTURE(center.x, center.y);
    const bool misses = !run->error() && !setup.truth().is_hit(run->result());
    if (map.cells()[index].differs == run->agrees() ||
        (map.cells()[index].answer == MapAnswer::Miss) != misses) {
      FAIL("the map and the run differ");
    }
    differing += map.cells()[index].differs ? 1 : 0;
  }
  return differing;
}

}  // namespace

TEST_CASE("the map of smallest-overlap has four sides, and marks where one is wrong") {
  VerdictMap map(ball_and_brick(), round_the_brick);
  map.complete(platform::desktop().jobs->threads()).finish();
  using enum MapAnswer;
  CHECK(map.answers() == std::vector{Miss, Left, Right, Top, Bottom});
  CHECK(cell_centred_at(map, -4, 21) == MapCell{Left, true});  // It came through the bottom.
  CHECK(cell_centred_at(map, 21, 24) == MapCell{Bottom, false});
  CHECK(cell_centred_at(map, 46, 10) == MapCell{Right, false});
  CHECK(cell_centred_at(map, -6, 10) == MapCell{Miss, false});  // Touching.
}

TEST_CASE("each cell of a map says what a run there says, for every rule") {
  int differing = 0;
  for (const lesson::LessonPointer& lesson : lesson::Course().lessons()) {
    if (lesson->rank.part == lesson::Part::Games) continue;
    lesson::Setup setup = mapped_setup(lesson->id);
    if (setup.scene.bodies.size() > 20) continue;
    for (const lesson::Rule* rule : setup.fitting_rules()) {
      if (!rule->truth->has_answer()) continue;
      CAPTURE(lesson->id, rule->id);
      setup.rule_id = rule->id;
      differing += check_against_runs(setup);
    }
  }
  CHECK(differing > 50);
}

TEST_CASE("where plateaus save runs, each cell still says what a run there says") {
  int differing = 0;
  for (const char* rule : {"smallest-overlap", "by-path"}) {
    const std::vector<tasks::Mutant> mutants =
        tasks::mutants_of(lesson::Course().find("bounce-side")->rule(rule).code);
    scene::Dice dice(11);
    for (int i = 0; i < 12; ++i) {
      const tasks::Mutant& mutant = dice.pick(mutants);
      CAPTURE(rule, mutant.change);
      differing += check_against_runs(ball_and_brick(mutant.code.text), 40);
    }
  }
  for (const char* body :
       {"return a.x * a.y > 30", "return abs(a.x - 3) < max(a.y, 2) / 2", "return a.x % 8 < 3",
        "a.vx = a.x - 1", "return a.x - 2", "return 'left' if a.y - 2 else None", "return not a.x",
        "return 5 / (a.x - 4) > 1", "a.x = 3\n  return a.x > a.y", "return a.x + 1e17 > 1e17"}) {
    CAPTURE(body);
    differing += check_against_runs(ball_and_brick(fmt::format("def f(a, b):\n  {}", body)), 40);
  }
  CHECK(differing > 5'000);
}

TEST_CASE("faults on a line or at a point are found, whatever the map's own grid") {
  const MapRequest request{{-21.3, -17.7, 91.1, 61.9}, 300, 200};
  lesson::Setup touching = mapped_setup("box-box");
  touching.rule_id = "touching-counts";
  touching.scene.bodies = {{"a", "", Rect{0, 0, 6, 4}}, {"b", "", Rect{1.125, 2.375, 20, 10}}};
  VerdictMap outline(touching, request);
  outline.complete(platform::desktop().jobs->threads()).finish();
  using geometry::Segment;
  CHECK_FALSE(outline.faults().has_areas);
  CHECK(outline.faults().points.empty());
  CHECK(outline.faults().lines == std::vector<Segment>{{-1.875, 0.375, 24.125, 0.375},
                                                       {-1.875, 0.375, -1.875, 14.375},
                                                       {24.125, 0.375, 24.125, 14.375},
                                                       {-1.875, 14.375, 24.125, 14.375}});

  lesson::Setup rim =
      mapped_setup("point-circle", "def f(p, c): return (p.x - c.x)**2 + (p.y - c.y)**2 < 25");
  rim.scene.bodies = {{"point", "", geometry::Point{}}, {"circle", "", geometry::Circle{0, 0, 5}}};
  VerdictMap dots(rim, request);
  dots.complete(platform::desktop().jobs->threads()).finish();
  CHECK(dots.faults().points.size() == 12);  // The whole-numbered points of the rim.
  CHECK(std::ranges::contains(dots.faults().points, Vec2{-3, 4}));
}

TEST_CASE("a map starts coarse and ends the same however it is sliced") {
  VerdictMap whole(ball_and_brick(), round_the_brick);
  whole.complete(platform::desktop().jobs->threads()).finish();
  VerdictMap sliced(ball_and_brick(), round_the_brick);
  REQUIRE_FALSE(sliced.advance(2'000));
  CHECK_FALSE(std::ranges::contains(sliced.cells(), MapCell{}));
  while (!sliced.advance(30)) {
  }
  CHECK(std::ranges::equal(sliced.cells(), whole.cells()));
}

TEST_CASE("a large map is the same from many threads as from one") {
  for (const char* rule : {"smallest-overlap", "flip-not-set"}) {
    lesson::Setup setup = ball_and_brick();
    setup.rule_id = rule;
    const MapRequest request{{-10, -10, 62, 40}, 190, 170};
    VerdictMap threaded(setup, request);
    threaded.complete(platform::desktop().jobs->threads()).finish();
    VerdictMap sliced(setup, request);
    while (!sliced.advance(1'000'000)) {
    }
    CHECK(threaded.any_differs());
    CHECK(std::ranges::equal(sliced.cells(), threaded.cells()));
  }
}

TEST_CASE("a large map marks a single cell where only the effects are wrong") {
  const MapRequest request{{-100.5, -100.5, 240, 200}, 240, 200};
  // An exact rule whose effects follow from geometry's answer, and one whose effects do not.
  for (const auto& [lesson, rule] :
       {std::pair{"bounce-side", "by-path"}, std::pair{"push-out", "smallest-overlap"}}) {
    lesson::Setup setup = mapped_setup(lesson);
    setup.rule_id = rule;
    setup.scene.bodies[0].shape = Rect{0, 0, 12, 12};
    setup.scene.bodies[1].shape = Rect{0, 0, 42, 20};
    std::string code = setup.code().text;
    const std::string heading = "def " + setup.function();
    code.replace(code.find(heading), heading.size(), "def rule");
    code += heading +
            "(a, b):\n  there = (a.center_x, a.center_y) == (3, 7)\n  result = rule(a, b)\n  if "
            "there: a.vx += 1\n  return result";
    setup.edited = script::Source{"mine.py", code};
    VerdictMap threaded(setup, request);
    threaded.complete(platform::desktop().jobs->threads()).finish();
    VerdictMap sliced(setup, request);
    while (!sliced.advance(1'000'000)) {
    }
    CAPTURE(lesson);
    CHECK(threaded.cells()[107 * 240 + 103].differs);
    CHECK(std::ranges::count(threaded.cells(), true, &MapCell::differs) == 1);
    CHECK(std::ranges::equal(sliced.cells(), threaded.cells()));
  }
}

TEST_CASE("far from other bodies, a map still follows each way of reading y") {
  for (const char* reading :
       {"a.y", "a.top", "a.get_bottom() - 12", "a.rect.centery - 6", "a.spawn('g').y"}) {
    VerdictMap map(ball_and_brick(fmt::format("def f(a, b): return {} > 500", reading)),
                   {{900, 496.5, 1, 20}, 1, 20});
    map.complete(platform::desktop().jobs->threads()).finish();
    CAPTURE(reading);
    CHECK(std::ranges::count(map.cells(), MapAnswer::Hit, &MapCell::answer) == 10);
  }
}

TEST_CASE("what code does at one position is forgotten at the next") {
  for (const char* code :
       {"seen = []\ndef f(a, b):\n  seen.append(1)\n  return len(seen) > 1",
        "n = 0\ndef f(a, b):\n  global n\n  n += 1\n  return n > 1",
        "def f(a, b, seen=[]):\n  seen.append(1)\n  return len(seen) > 1",
        "class A:\n  n = 0\n  def f(self, a, b):\n    A.n += 1\n    return A.n > 1",
        "def f(a, b):\n  b.x += 1\n  a.w += 1\n  return b.x > 1 or a.w > 13",
        "def f(a, b):\n  was = b.alive, a.vx, b.look\n  b.alive, a.vx, b.look = False, 1, 'ball'\n "
        " return was != (True, -6, '') or b.alive or a.vx != 1"}) {
    VerdictMap map(ball_and_brick(code), {{0, 0, 4, 4}, 4, 4});
    map.complete(platform::desktop().jobs->threads()).finish();
    CAPTURE(code);
    CHECK(map.answers() == std::vector{MapAnswer::Miss});
  }
}

TEST_CASE("a map shows where code fails, and ends at its first limit") {
  VerdictMap failing(ball_and_brick("def f(a, b): return 0 / a.center_x"), {{-1.5, 0, 3, 1}, 3, 1});
  failing.complete(platform::desktop().jobs->threads()).finish();
  CHECK(failing.cells()[1] == MapCell{MapAnswer::Failed, true});
  CHECK(failing.cells()[2].answer == MapAnswer::Miss);
  CHECK_FALSE(failing.error());

  VerdictMap endless(ball_and_brick("def f(a, b): return f(a, b)"), round_the_brick);
  CHECK(endless.advance(1'000'000));
  CHECK(endless.error().value().message().contains("limit of 1000"));

  const VerdictMap broken(ball_and_brick("def f(a, b)"), round_the_brick);
  CHECK(broken.finished());
  CHECK(broken.error());
  CHECK(broken.answers().empty());
}

TEST_CASE("a map still suits when its own body is dragged, and not after other changes") {
  const lesson::Setup setup = ball_and_brick();
  const VerdictMap map(setup, round_the_brick);
  const auto suits_after = [&](const char* setting) {
    lesson::Setup changed = setup;
    scene::apply_setting(changed.scene, setting);
    return map.suits(changed, round_the_brick);
  };
  CHECK(suits_after("ball.x=12.3"));
  CHECK_FALSE(suits_after("ball.w=5"));
  CHECK_FALSE(suits_after("ball.vx=5"));
  CHECK_FALSE(suits_after("brick.x=1"));
  CHECK_FALSE(map.suits(ball_and_brick("def f(a, b): pass"), round_the_brick));
  CHECK_FALSE(map.suits(setup, {round_the_brick.area, 10, 10}));
}

}  // namespace hitbox::judge
