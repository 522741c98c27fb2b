// What each overlay draws, and where. Every number here was worked out by hand.

#include <map>

#include <catch2/catch_test_macros.hpp>
#include <fmt/ranges.h>

#include "base/words.hpp"
#include "diagram/drawing.hpp"
#include "diagram/texts.hpp"
#include "judge/run.hpp"

namespace hitbox::diagram {
namespace {

using Marks = std::vector<std::string>;

/// The plot shows just (0, 0) to (100, 80), at ten pixels to a unit, so that an em is one unit.
const StageOptions unit_stage{
    .area = {0, 0, 1027, 846}, .view = {0, 0, 100, 80}, .style = {.em = 10}};

/// A rule `f(a, b)` with one overlay. The usual boxes share (34, 25) to (40, 30). The centre of `a`
/// is (30, 25), and that of `b` is (49, 35).
struct OverlayTrial {
  std::string overlay;
  std::vector<scene::Body> bodies{{"a", "", geometry::Box{20, 20, 20, 10}, {12, -6}},
                                  {"b", "", geometry::Box{34, 25, 30, 20}}};
  std::vector<lesson::Parameter> parameters{{"a"}, {"b"}};
  std::string_view truth = "none";
  std::string helpers;
  std::string code = "return True";  ///< The function's lines, after the first indented by one.
  std::size_t step = 10'000;
  bool hidden = false;

  Stage stage(std::vector<lesson::Overlay> overlays) const {
    const std::string heading = fmt::format(
        "def f({}):\n ", fmt::join(as_words(parameters, &lesson::Parameter::name), ", "));
    const auto query = std::ranges::find(lesson::truth_queries(), truth, &lesson::TruthQuery::name);
    const lesson::Rule rule{.id = "rule",
                            .against = "rule",
                            .function = "f",
                            .parameters = parameters,
                            .truth = &*query,
                            .overlays = std::move(overlays),
                            .code = {"rule.py", helpers + heading + code}};
    const auto run = judge::finished_run(
        {.lesson = std::make_shared<lesson::Lesson>(lesson::Lesson{.rules = {rule}}),
         .rule_id = rule.id,
         .scene = {bodies}});
    REQUIRE_FALSE(run->error());
    return draw_stage({run, step, hidden}, unit_stage);
  }

  /// What the overlay adds to the stage. On the way, this checks that it adds nothing that depends
  /// on the code while the answer is hidden.
  test::Drawing draw(const lesson::Overlay::Bindings& keys = {}) const {
    const lesson::Overlay made = lesson::make_overlay(overlay, keys, {});
    OverlayTrial asked = *this;
    asked.hidden = true;
    const figure::Figure question = asked.stage({made}).figure;
    asked.code = "return None";
    CHECK(question == asked.stage({made}).figure);
    return {stage({made}), stage({}), unit_stage.style.em};
  }
};

void check_shadows(OverlayTrial trial) {
  trial.bodies[1].shape = geometry::Box{34, 40, 30, 20};
  const test::Drawing drawn = trial.draw();
  CHECK(drawn.marks("box") == Marks{"box (20, 0) (40, 0.42)", "box (34, 0.525) (64, 0.945)",
                                    "box (0, 20) (0.42, 30)", "box (0.525, 40) (0.945, 60)"});
  CHECK(drawn.marks("line") == Marks{"line (20, 0.21) (20, 20)", "line (40, 0.21) (40, 20)",
                                     "line (34, 0.735) (34, 40)", "line (64, 0.735) (64, 40)",
                                     "line (0.21, 20) (20, 20)", "line (0.21, 30) (20, 30)",
                                     "line (0.735, 40) (34, 40)", "line (0.735, 60) (34, 60)"});
  CHECK(drawn.says("x: overlap", {37, 1}));
  CHECK(drawn.says("y: apart", {1, 35}));
}

void check_shared(OverlayTrial trial) {
  CHECK(trial.draw().extent() == "box (34, 25) (40, 30)");
  trial.hidden = true;
  CHECK(trial.draw().marks().empty());
}

void check_pairs(OverlayTrial trial) {
  CHECK(trial.draw().extent() == "box (34, 25) (40, 30)");
  trial.bodies.push_back({"c", "", geometry::Box{64, 40, 10, 15}});
  CHECK(trial.draw().says("a hits b", {37, 27.5}, 5));
  CHECK(trial.draw().says("b only touches c", {64, 42.5}, 5));
  trial.hidden = true;
  CHECK(trial.draw().marks().empty());
}

void check_spans(OverlayTrial trial) {
  trial.code = "dx = a.right - b.left\n dy = a.bottom - b.top\n return True";
  const test::Drawing drawn = trial.draw();
  CHECK(drawn.marks() == Marks{"line (34, 45) (34, 47.68)", "line (40, 30) (40, 47.68)",
                               "span (34, 47.28) (40, 47.28)", "line (34, 25) (16.94, 25)",
                               "line (20, 30) (16.94, 30)", "span (17.34, 25) (17.34, 30)"});
  CHECK(drawn.says("dx 6", {37, 47.28}));
  CHECK(drawn.says("dy 5", {17.34, 27.5}));
}

void check_side(OverlayTrial trial) {
  const std::map<std::string, std::string> edges{{"left", "line (34, 25) (34, 45)"},
                                                 {"right", "line (64, 25) (64, 45)"},
                                                 {"top", "line (34, 25) (64, 25)"},
                                                 {"bottom", "line (34, 45) (64, 45)"}};
  for (const auto& [side, edge] : edges) {
    trial.code = "return '" + side + "'";
    CHECK(trial.draw().marks() == Marks{"arrow (30, 25) (42, 19)", edge});
  }
  trial.truth = "smallest-overlap-side";
  trial.code = "return 'left'";
  CHECK(trial.draw().marks("line") == Marks{edges.at("left"), edges.at("top")});
  CHECK(trial.draw().says("really the top", {49, 25}));
}

void check_velocity(OverlayTrial trial) {
  trial.code = "a.vx = -a.vx";
  const test::Drawing drawn = trial.draw();
  CHECK(drawn.marks() == Marks{"arrow (30, 25) (42, 19)", "arrow (30, 25) (18, 19)"});
  CHECK(test::has_text(drawn.figure(), "velocity before (12, −6)"));
  CHECK(test::has_text(drawn.figure(), "after (−12, −6)"));
}

void check_came_from(OverlayTrial trial) {
  trial.hidden = true;
  CHECK(trial.draw().marks() == Marks{"box (8, 26) (28, 36)", "arrow (18, 31) (30, 25)"});
}

void check_heading(OverlayTrial trial) {
  trial.hidden = true;
  CHECK(trial.draw().marks() == Marks{"path (20, 30) (40, 30) (52, 24) (52, 14) (32, 14) (20, 20)",
                                      "box (32, 14) (52, 24)", "arrow (30, 25) (42, 19)"});
}

void check_grown(OverlayTrial trial) {
  trial.hidden = true;
  CHECK(trial.draw().marks() ==
        Marks{"box (24, 20) (74, 50)", "box (20, 20) (40, 30)", "dot (30, 25)"});
  CHECK(trial.draw().says("grown b", {49, 20}));
}

void check_centers(OverlayTrial trial) {
  trial.hidden = true;
  CHECK(trial.draw().marks() == Marks{"dot (30, 25)", "dot (49, 35)"});
}

void check_cells(OverlayTrial trial) {
  const geometry::Pixels block(std::vector<std::string>(3, "#####"));
  trial.bodies[1].shape = geometry::Sprite{60, 50, block};
  trial.code = "b.pixels[2][1] = False\n return 1";
  trial.step = 2;
  const test::Drawing drawn = trial.draw();
  CHECK(drawn.marks() == Marks(2, "box (60.94, 51.94) (62.06, 53.06)"));
  CHECK(drawn.says("b row 2, column 1", {62, 48}));
  CHECK(drawn.says("1", {61.5, 53.6}, 0));
  CHECK(drawn.says("4", {64.5, 53.6}, 0));
  CHECK(drawn.says("2", {65.6, 52.5}, 0));
  CHECK(test::has_text(drawn.figure(), "Erased so far: 1"));
}

void check_count(OverlayTrial trial) {
  trial.helpers = "def less(p, q):\n return p < q\n";
  trial.code = "return less(a.x, b.x) and less(a.y, b.y) and a.w < b.w";
  const Vec2 banner{10, -2.7};
  CHECK(trial.draw().says("Comparisons: 3.", banner));
  CHECK(trial.draw({{"calls", "less"}}).says("Tests: 2.", banner));
  trial.step = 3;
  CHECK(trial.draw({{"label", "So far"}}).says("So far: 1.", banner));
}

void check_plot(OverlayTrial trial) {
  trial.bodies.clear();
  for (int i = 0; i < 10; ++i)
    trial.bodies.push_back({fmt::format("a{}", i), "a", geometry::Circle{5.0 + 5 * i, 9, 1}});
  trial.parameters = {{.name = "a", .group = true}};
  trial.helpers = "def test():\n pass\n";
  trial.code = "for i in range(len(a)):\n  for j in range(i):\n   test()\n return []";
  // The axes cover (89.7, 72.9) to (98.9, 78.4), and end at 12 bodies and their 66 pairs. So 3
  // tests of 3 bodies lie log 3 / log 12 across and log 3 / log 66 up; and likewise 45 of 10.
  CHECK(trial.draw({{"calls", "test"}}).marks("dot") ==
        Marks{"dot (93.767, 76.958)", "dot (98.225, 73.403)"});
}

void check_point(OverlayTrial trial) {
  trial.bodies[0].shape = geometry::Circle{50, 10, 5};
  trial.code =
      "nx = max(b.left, min(a.x, b.right))\n ny = max(b.top, min(a.y, b.bottom))\n return True";
  const lesson::Overlay::Bindings keys{{"x", "nx"}, {"y", "ny"}, {"label", "nearest"}};
  CHECK(trial.draw(keys).marks() == Marks{"dot (50, 25)"});
  CHECK(trial.draw(keys).says("nearest", {50, 25}));
  trial.step = 2;  // Only `nx` has a value.
  CHECK(trial.draw(keys).marks().empty());
}

void check_line(OverlayTrial trial) {
  trial.code = "far = 70";
  const test::Drawing drawn =
      trial.draw({{"x", "a.right"}, {"y", "a.top"}, {"x2", "far"}, {"y2", "4"}, {"label", "edge"}});
  CHECK(drawn.marks() == Marks{"line (40, 20) (70, 4)"});
  CHECK(drawn.says("edge", {55, 12}));
}

void check_distance(OverlayTrial trial) {
  trial.code = "far = 90";
  const test::Drawing drawn =
      trial.draw({{"x", "60"}, {"y", "70"}, {"x2", "far"}, {"y2", "a.bottom"}, {"label", "d"}});
  CHECK(drawn.marks() == Marks{"line (60, 70) (90, 30)", "dot (60, 70)", "dot (90, 30)"});
  CHECK(drawn.says("d 50", {75, 50}));
}

void check_circle(OverlayTrial trial) {
  trial.code = "reach = 7";
  CHECK(trial.draw({{"x", "b.right"}, {"y", "b.top"}, {"r", "reach"}}).marks() ==
        Marks{"circle (64, 25) (71, 25)"});
}

void check_box(OverlayTrial trial) {
  trial.code = "low = 52";
  CHECK(trial.draw({{"left", "a.left"}, {"top", "b.top"}, {"right", "b.right"}, {"bottom", "low"}})
            .marks() == Marks{"box (20, 25) (64, 52)"});
}

void check_polygons(OverlayTrial trial) {
  trial.code = "parts = [[(1, 2), (9, 3), (4, 8)], [(70, 5), (80, 6), (81, 15), (69, 14)]]";
  CHECK(trial.draw({{"of", "parts"}}).marks() ==
        Marks{"path (1, 2) (9, 3) (4, 8)", "path (70, 5) (80, 6) (81, 15) (69, 14)"});
}

void check_ray(OverlayTrial trial) {
  trial.code = "level = 60";
  CHECK(trial.draw({{"x", "a.x"}, {"y", "level"}}).marks() == Marks{"arrow (20, 60) (99.8, 60)"});
}

void check_marks(OverlayTrial trial) {
  trial.code = "for i in (1, 7, 3):\n  x = 10 * i";
  const test::Drawing drawn = trial.draw({{"x", "x"}, {"y", "60"}});
  CHECK(drawn.marks() == Marks{"dot (10, 60)", "dot (70, 60)", "dot (30, 60)"});
  CHECK(drawn.says("2", {70, 60}));
  trial.code += "\n  y = 50 + i";
  CHECK(trial.draw({{"x", "x"}, {"y", "y"}}).marks() ==
        Marks{"dot (10, 51)", "dot (70, 57)", "dot (30, 53)"});
}

void check_axis(OverlayTrial trial) {
  trial.bodies[0].shape = geometry::Polygon{{{40, 20}, {50, 20}, {40, 30}}};
  trial.bodies[1].shape = geometry::Polygon{{{60, 30}, {70, 30}, {60, 45}}};
  trial.code = "x, y = 3, 4\n a0, a1, b0, b1 = 200, 240, 300, 360";
  const lesson::Overlay::Bindings keys{{"x", "x"},      {"y", "y"},      {"a_min", "a0"},
                                       {"a_max", "a1"}, {"b_min", "b0"}, {"b_max", "b1"}};
  // The axis runs along (0.6, 0.8), 2.2 beyond the corner (40, 30), which is the furthest that way.
  // Each shadow lies 0.26 to one side of it.
  CHECK(trial.draw(keys).marks("line") ==
        Marks{"line (-30.197, -59.93) (123.477, 144.97)", "line (33.648, 24.764) (38.448, 31.164)",
              "line (40, 20) (33.44, 24.92)", "line (40, 30) (38.24, 31.32)",
              "line (45.232, 41.076) (52.432, 50.676)", "line (60, 30) (45.44, 40.92)",
              "line (60, 45) (52.64, 50.52)"});
  CHECK(trial.draw(keys).says("a gap", {41.8, 36.1}));
  trial.code += "\n b0 = 220";
  CHECK(trial.draw(keys).says("shadows overlap", {37, 29.7}));
}

void check_angle(OverlayTrial trial) {
  trial.code = "x, y = 60, 10";
  CHECK(trial.draw({{"x", "x"}, {"y", "y"}, {"x2", "70"}, {"y2", "20"}}).says("45°", {63.5, 11.5}));
  const test::Drawing drawn =
      trial.draw({{"x", "x"}, {"y", "y"}, {"x2", "70"}, {"y2", "10"}, {"x3", "60"}, {"y3", "0"}});
  CHECK(drawn.marks("line") == Marks{"line (60, 10) (70, 10)", "line (60, 10) (60, 0)"});
  CHECK(drawn.says("90°", {62.5, 7.5}));
}

void check_times(OverlayTrial trial) {
  trial.code = "a0, a1, b0, b1 = 0.25, 0.5, -1e999, 1e999";
  const Stage stage = trial.stage({lesson::make_overlay(
      trial.overlay, {{"x_in", "a0"}, {"x_out", "a1"}, {"y_in", "b0"}, {"y_out", "b1"}}, {})});
  CHECK(test::has_text(stage.figure, "0.25 to 0.5"));
  CHECK(test::has_text(stage.figure, "always"));
  std::vector<std::pair<double, double>> bars;
  for (const figure::Item& item : stage.figure.items) {
    const auto* box = std::get_if<figure::Box>(&item);
    if (box == nullptr || box->fill != unit_stage.style.colors().overlap) continue;
    bars.emplace_back(stage.dial->value_at(box->rect.corner()),
                      stage.dial->value_at(box->rect.far_corner()));
  }
  CHECK(bars == std::vector<std::pair<double, double>>{{0.25, 0.5}, {0, 1}});
}

void check_time(OverlayTrial trial) {
  trial.code = "t = 0.25";
  CHECK(trial.draw({{"t", "t"}}).marks() == Marks{"box (23, 18.5) (43, 28.5)"});
  CHECK(trial.draw({{"t", "t"}}).says("t = 0.25", {33, 18.5}));
  trial.bodies[0].shape = geometry::Segment{10, 70, 50, 50};
  CHECK(trial.draw({{"t", "t"}}).marks() == Marks{"dot (20, 65)"});
}

void check_grid(OverlayTrial trial) {
  trial.code = "size, column, row = 35, 0, 1\n return []";
  trial.step = 2;
  const test::Drawing drawn = trial.draw({{"size", "size"}, {"column", "column"}, {"row", "row"}});
  CHECK(drawn.marks() == Marks{"line (0, 0) (0, 80)", "line (35, 0) (35, 80)",
                               "line (70, 0) (70, 80)", "line (0, 0) (100, 0)",
                               "line (0, 35) (100, 35)", "line (0, 70) (100, 70)",
                               "box (0, 35) (35, 70)"});
  CHECK(drawn.says("cell (0, 1)", {17.5, 35}));
}

void check_velocities(OverlayTrial trial) {
  trial.bodies[1].velocity = {0, 8};
  trial.code = "b.vy = -5";
  const test::Drawing drawn = trial.draw();
  CHECK(drawn.marks() ==
        Marks{"arrow (30, 25) (42, 19)", "arrow (49, 35) (49, 43)", "arrow (49, 35) (49, 30)"});
  CHECK(test::has_text(drawn.figure(), "a (12, −6)"));
  CHECK(test::has_text(drawn.figure(), "b before (0, 8)"));
}

void check_normal(OverlayTrial trial) {
  trial.code = "nx, ny = 30, -40";
  const test::Drawing drawn = trial.draw({{"x", "70"}, {"y", "10"}, {"nx", "nx"}, {"ny", "ny"}});
  CHECK(drawn.marks() == Marks{"line (68, 8.5) (72, 11.5)", "arrow (70, 10) (71.8, 7.6)"});
  CHECK(drawn.says("normal", {71.8, 7.6}));
  trial.code = "nx, ny = 0, 0";
  CHECK(trial.draw({{"x", "70"}, {"y", "10"}, {"nx", "nx"}, {"ny", "ny"}}).marks().empty());
}

void check_boxes(OverlayTrial trial) {
  trial.helpers = "def look(x, y):\n far = x + 5\n";
  trial.code = "look(1, 2)\n look(70, 60)";
  CHECK(trial.draw({{"calls", "look"}, {"left", "x"}, {"top", "y"}}).marks("box") ==
        Marks{"box (1, 2) (2, 3)", "box (70, 60) (71, 61)"});
  const lesson::Overlay::Bindings keys{
      {"calls", "look"}, {"left", "x"}, {"top", "y"}, {"right", "far"}, {"bottom", "far"}};
  CHECK(trial.draw(keys).marks().size() == 8);
  CHECK(trial.draw(keys).extent() == "box (1, 2) (75, 75)");
  trial.step = 3;  // The first call is under way.
  CHECK(trial.draw(keys).marks("box") == Marks{"box (1, 2) (6, 6)"});
}

void check_circles(OverlayTrial trial) {
  trial.helpers = "def look(x, y, r):\n pass\n";
  trial.code = "look(10, 60, 4)\n look(80, 9, 0)\n look(70, 10, 2)";
  CHECK(trial.draw({{"calls", "look"}, {"x", "x"}, {"y", "y"}, {"r", "r"}}).marks() ==
        Marks{"circle (10, 60) (14, 60)", "circle (70, 10) (72, 10)"});
}

void check_points(OverlayTrial trial) {
  trial.code = "p = (70, 5)\n rest = [(90, 5), (80, 15), (70, 5)]";
  const test::Drawing drawn = trial.draw({{"of", "p, rest, unset"}});
  CHECK(drawn.marks() ==
        Marks{"path (70, 5) (90, 5) (80, 15)", "dot (70, 5)", "dot (90, 5)", "dot (80, 15)"});
  CHECK(drawn.says("p", {70, 5}));
}

void check_difference(OverlayTrial trial) {
  trial.bodies[0].shape = geometry::Polygon{{{60, 50}, {70, 50}, {60, 60}}};
  trial.bodies[1].shape = geometry::Polygon{{{10, 10}, {14, 10}, {14, 14}, {10, 14}}};
  trial.hidden = true;
  CHECK(trial.draw().marks("path") == Marks{"path (46, 36) (60, 36) (60, 40) (50, 50) (46, 50)"});
  CHECK(trial.draw().says("a − b", {53, 36}));
}

/// The box's centre is (50, 40), and its width runs straight down.
OverlayTrial with_turned_box(OverlayTrial trial) {
  trial.bodies = {{"a", "", geometry::Point{47, 48}},
                  {"b", "", geometry::TurnedBox{35, 35, 30, 10, 90}}};
  trial.code = "u, v = 8, 3";
  return trial;
}

void check_axes(OverlayTrial trial) {
  const test::Drawing drawn = with_turned_box(std::move(trial)).draw({{"x", "u"}, {"y", "v"}});
  CHECK(drawn.marks("dot") == Marks{"dot (50, 48)", "dot (47, 40)"});
  CHECK(drawn.says("20", {49, 60}, 0));
  CHECK(drawn.says("10", {40, 39}, 0));
  CHECK(drawn.says("u", {50, 62}));
}

void check_turned_back(OverlayTrial trial) {
  const test::Drawing drawn = with_turned_box(std::move(trial)).draw({{"x", "u"}, {"y", "v"}});
  CHECK(drawn.marks("box") == Marks{"box (35, 35) (65, 45)"});
  CHECK(drawn.marks("dot") == Marks{"dot (58, 43)"});
}

void check_screen(OverlayTrial trial) {
  trial.bodies = {{"a", "", geometry::Point{5, 5}},
                  {"b", "", geometry::Box{60, 44, 8, 6}},
                  {"c", "", geometry::Box{50, 40, 40, 30}}};
  trial.parameters.push_back({"c"});
  trial.truth = "hit-on-screen";
  trial.hidden = true;
  CHECK(trial.draw().marks("box") == Marks{"box (10, 4) (18, 10)", "box (0, 0) (40, 30)"});
  CHECK(trial.draw().says("60", {10, 31}, 0));
  CHECK(trial.draw().says("44", {41, 4}, 0));
  trial.truth = "hit-on-screen-y-up";
  CHECK(trial.draw().marks("box") == Marks{"box (10, 20) (18, 26)", "box (0, 0) (40, 30)"});
  CHECK(trial.draw().says("44", {41, 26}, 0));
}

const std::map<std::string, void (*)(OverlayTrial)> overlay_checks{
    {"velocities", check_velocities},
    {"normal", check_normal},
    {"boxes", check_boxes},
    {"circles", check_circles},
    {"points", check_points},
    {"difference", check_difference},
    {"axes", check_axes},
    {"turned-back", check_turned_back},
    {"screen", check_screen},
    {"shadows", check_shadows},
    {"shared", check_shared},
    {"pairs", check_pairs},
    {"spans", check_spans},
    {"side", check_side},
    {"velocity", check_velocity},
    {"came-from", check_came_from},
    {"heading", check_heading},
    {"grown", check_grown},
    {"centers", check_centers},
    {"cells", check_cells},
    {"count", check_count},
    {"plot", check_plot},
    {"point", check_point},
    {"line", check_line},
    {"distance", check_distance},
    {"circle", check_circle},
    {"box", check_box},
    {"polygons", check_polygons},
    {"ray", check_ray},
    {"marks", check_marks},
    {"axis", check_axis},
    {"time", check_time},
    {"grid", check_grid},
    {"times", check_times},
    {"angle", check_angle}};

}  // namespace

TEST_CASE("an overlap too small to see is magnified, with its size") {
  OverlayTrial trial;
  const std::vector shared{lesson::make_overlay("shared", {}, {})};
  CHECK_FALSE(
      std::ranges::contains(trial.stage(shared).figure.parts, "loupe", &figure::Part::name));
  trial.bodies[1].shape = geometry::Box{39.75, 29.5, 30, 20};
  CHECK(std::ranges::contains(trial.stage(shared).labels, "0.25 wide", &Label::text));
  CHECK(std::ranges::contains(trial.stage(shared).labels, "0.5 deep", &Label::text));
}

TEST_CASE("each overlay draws what it should, where it should") {
  REQUIRE(OverlayTrial().stage({}).camera.visible() == unit_stage.view);
  for (const auto& [name, check] : overlay_checks) {
    DYNAMIC_SECTION(name) { check({name}); }
  }
}

TEST_CASE("every overlay of the table has a check of what it draws") {
  for (const lesson::OverlayForm& form : lesson::overlay_forms()) {
    CAPTURE(form.name);
    CHECK(overlay_checks.contains(form.name));
  }
}

TEST_CASE("an unknown overlay, and a missing or unknown key, are refused at their line") {
  const auto refusal = [](std::string_view name, const lesson::Overlay::Bindings& keys) {
    try {
      lesson::make_overlay(name, keys, {"lesson.toml", 7});
    } catch (const Error& error) {
      return fmt::format("{}: {}", error.place().line, error.message());
    }
    return std::string();
  };
  CHECK(refusal("shade", {}).starts_with("7: there is no overlay called 'shade'; use shadows, "));
  CHECK(refusal("ray", {{"x", "1"}}).starts_with("7: the overlay 'ray' needs x and y; add y"));
  CHECK(refusal("count", {{"x", "1"}}) == "7: the overlay 'count' has no key 'x'; remove it");
  CHECK(refusal("count", {{"calls", "f"}, {"label", "Tests"}}).empty());
}

}  // namespace hitbox::diagram
