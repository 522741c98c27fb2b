#include "scene/code/call.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "scene/code/field.hpp"

namespace hitbox::scene {
namespace {

using Catch::Matchers::ContainsSubstring;
using script::Datum;

Scene every_shape() {
  const std::vector<std::string> rows{"##.", ".##"};
  return {{{"box", "", Rect{10, 20, 5, 8}, {1.5, -2}},
           {"ball", "", geometry::Circle{1, 2, 3}},
           {"shield", "", geometry::Sprite{4, 6, geometry::Pixels(rows)}},
           {"wedge", "", geometry::Polygon{{{0, 0}, {4, 0}, {0, 2.5}}}},
           {"dot", "", geometry::Point{7, 8}}},
          {{"score", std::int64_t{3}}}};
}

/// Runs the lines as the body of a function that is given each of those shapes, and the state.
Call call_on_shapes(const std::string& lines, bool traced = false) {
  const script::Program program(
      {"code.py", "def f(box, ball, shield, wedge, dot, state):\n " + lines});
  script::Data arguments;
  for (std::size_t body = 0; body < 5; ++body) arguments.push_back(Datum::host(body));
  arguments.push_back({script::HostObject{state_object}});
  Call call(program, program.entry("f", 6), every_shape(), arguments, {.traced = traced});
  call.finish();
  return call;
}

std::string result_on_shapes(const std::string& lines) {
  const Call call = call_on_shapes(lines);
  return call.outcome().error ? call.outcome().error->what()
                              : repr(call.outcome().result, call.scene());
}

std::vector<std::string> shield_rows(const Scene& scene) {
  return std::get<geometry::Sprite>(scene.bodies[2].shape).pixels.text();
}

}  // namespace

TEST_CASE("code reads bodies by every spelling, with whole numbers as ints") {
  CHECK(result_on_shapes(
            "return box.left, box.right, box.center_x, box.centery, box.width, box.change_x") ==
        "(10, 15, 12.5, 24, 5, 1.5)");
  CHECK(result_on_shapes(
            "return box.rect.bottom, box.get_top(), box.alive, box.name, box.shape, box.rect") ==
        "(28, 20, True, 'box', 'box', box)");
  CHECK(result_on_shapes("return ball.radius, ball.left, ball.center_y, ball.w, dot.right") ==
        "(3, -2, 2, 6, 7)");
  CHECK(result_on_shapes("return shield.right, shield.h, wedge.points") ==
        "(7, 2, [(0, 0), (4, 0), (0, 2.5)])");
}

TEST_CASE("writing an edge moves a body, and later reads see it") {
  CHECK(result_on_shapes("was = box.x\n box.right = 0\n box.rect.centery += 1\n return was, box.x, "
                         "box.y, box.w") == "(10, -5, 21, 5)");
  CHECK(result_on_shapes("ball.top = 0\n wedge.left = 1\n return ball.y, wedge.points[1]") ==
        "(3, (5, 0))");
  const Call call = call_on_shapes("box.alive = 0\n box.vy = -box.vy");
  CHECK_FALSE(call.scene().bodies[0].alive);
  CHECK(call.scene().bodies[0].velocity == Vec2{1.5, 2});
  CHECK(call.scene_before() == every_shape());
}

TEST_CASE("pixels behave as lists of bools") {
  CHECK(result_on_shapes(
            "p = shield.pixels\n return p[0][1], p[-1][0], len(p), len(p[0]), p[1][1:], p") ==
        "(True, False, 2, 3, [True, True], [[True, True, False], [False, True, True]])");
  CHECK(result_on_shapes("return sum(sum(r) for r in shield.pixels), shield.pixels[0].count(True), "
                         "False in shield.pixels[1], shield.pixels[0] == [True, True, False]") ==
        "(4, 2, True, True)");
  using Rows = std::vector<std::string>;
  CHECK(shield_rows(call_on_shapes("shield.pixels[-1][-1] = False").scene()) == Rows{"##.", ".#."});
  CHECK(shield_rows(call_on_shapes("shield.pixels[0][:2] = [0, 0]").scene()) == Rows{"...", ".##"});
  CHECK(shield_rows(call_on_shapes("shield.pixels = shield.pixels[::-1]").scene()) ==
        Rows{".##", "##."});
}

TEST_CASE("a fault with a body names the place, the cause and the cure") {
  const auto [code, message] = GENERATE(table<std::string, std::string>({
      {"return box.widht",
       "code.py:2:9: `box` is a box, and has no field `widht`. Did you mean `width`?"},
      {"return ball.x2", "`ball` is a circle, and has no field `x2`. It has x, y"},
      {"box.hit = True", "has no field `hit`"},
      {"return box.pixels", "has no field `pixels`"},
      {"return box.left()", "Remove the brackets"},
      {"return box.get_left", "Put brackets after it: `get_left()`"},
      {"box.kill()", "set its `alive` to False"},
      {"return box < ball.x", "Name one of its fields"},
      {"box.x = None", "`box.x` must be a number, not None"},
      {"box.x = 1e7", "1,000,000"},
      {"box.vx = float('nan')", "1,000,000"},
      {"box.w = 0", "above 0"},
      {"shield.x = 0.5", "whole number"},
      {"shield.w = 9", "cannot be set"},
      {"shield.pixels[2][0] = False", "with 2 items, the last index is 1"},
      {"shield.pixels[0] = [True]", "cannot change size"},
      {"shield.pixels[0].append(True)", "belongs to the scene"},
      {"wedge.points[0] = (1, 1)", "belongs to the scene"},
      {"return state.scroe", "Did you mean `score`?"},
      {"state.score = []", "can only be"},
  }));
  const Call call = call_on_shapes(code);
  CHECK_THAT(call.outcome().error.value().what(), ContainsSubstring(message));
  CHECK(call.scene() == every_shape());
}

TEST_CASE("the scene at a step has the changes made by then") {
  const Call call = call_on_shapes(
      "box.left = 1\n shield.pixels[0][0] = False\n state.score += 1\n box.spawn('shots').y = 5\n "
      "return 1 / 0",
      true);
  REQUIRE(call.outcome().error);
  REQUIRE(call.trace().value().steps().size() == 6);
  Scene expected = every_shape();
  CHECK(call.scene_at(0) == expected);
  expected.bodies[0].shape = Rect{1, 20, 5, 8};
  CHECK(call.scene_at(1) == expected);
  CHECK(shield_rows(call.scene_at(2))[0] == ".#.");
  CHECK(call.scene_at(2).state == expected.state);
  CHECK(call.scene_at(3).state.at("score") == StateValue{std::int64_t{4}});
  CHECK(call.scene_at(3).bodies.size() == 5);
  CHECK(call.scene_at(4) == call.scene());
  CHECK(call.scene().bodies.at(5) == Body{"box2", "shots", Rect{1, 5, 5, 8}, {1.5, -2}});
}

TEST_CASE("origins reach down to fields and pixels") {
  const Call call = call_on_shapes(
      "gap = box.get_right() - ball.centerx\n for row in range(1, 2):\n  if "
      "shield.pixels[row][-1]:\n"
      "   shield.pixels[row][-1] = False",
      true);
  const script::Trace& trace = call.trace().value();
  const script::Origin gap = trace.origin(trace.steps()[1].value);
  const script::Origin edge = trace.origin(gap.operands.at(0));
  CHECK((edge.object == 0 && static_cast<Field>(edge.field) == Field::Right));
  const script::Origin center = trace.origin(gap.operands.at(1));
  CHECK((center.object == 1 && static_cast<Field>(center.field) == Field::CenterX));

  const script::Origin pixel = trace.origin(trace.steps()[3].value);
  CHECK((pixel.operation == script::Operation::Pixel && pixel.object == 2));
  CHECK(trace.origin(pixel.operands.at(0)).operation == script::Operation::Counter);
  REQUIRE(trace.changes().size() == 1);
  const script::Change& change = trace.changes()[0];
  CHECK((change.step == 4 && change.row == 1 && change.column == 2));
}

TEST_CASE("names in the state are not spellings of a body's fields") {
  const Call call = call_on_shapes("state.width = box.width\n state.pixels = state.width + 1");
  CHECK(call.scene().state ==
        State{{"pixels", std::int64_t{6}}, {"score", std::int64_t{3}}, {"width", std::int64_t{5}}});
}

TEST_CASE("random keeps its place in the scene, and globals start afresh") {
  const script::Program program(
      {"code.py",
       "import random\nn = 0\ndef f():\n global n\n n += 1\n return n, random.random()"});
  Call call(program, program.entry("f", 0), {}, {});
  const Datum first = call.finish().result;
  const Scene after_first = call.scene();
  call.restart(call.take_scene(), {});
  const Datum second = call.finish().result;
  CHECK(second != first);
  CHECK(second.items()->front() == Datum{std::int64_t{1}});
  CHECK(Call(program, program.entry("f", 0), after_first, {}).finish().result == second);
}

TEST_CASE("a call tells what became of its lists, and counts calls") {
  const script::Program program(
      {"code.py",
       "class Game:\n def hit(self, b): return b.x > 5\n def f(self, bodies):\n"
       "  for b in bodies[:]:\n   if self.hit(b): bodies.remove(b)"});
  const std::vector<std::size_t> three{0, 1, 4};
  Call call(program, program.entry("f", 1), every_shape(), {body_list(three)});
  CHECK(call.finish().fell_off_end);
  CHECK(repr(call.arguments().at(0), call.scene()) == "[ball]");
  CHECK(call.calls_of("hit") == 3);
  CHECK_FALSE(call.wrote());
}

TEST_CASE("an expression is evaluated over names") {
  const script::NamedData names{{"a", Datum::host(1)},
                                {"not a name", {}},
                                {"a", Datum::host(0)},
                                {"after", {script::Record{"After", {{"n", {2.5}}}}}}};
  CHECK(evaluate("a.right + math.floor(after.n)  # a comment", names, every_shape()) ==
        Datum{17.0});
  CHECK(evaluate("any(n > a.x for n in (1, 11))", names, every_shape()).truthy());
  CHECK_THROWS_WITH(evaluate("b.x", names, every_shape()), ContainsSubstring("`b` is not defined"));
  CHECK_THROWS_AS(evaluate("1) + (2", names, every_shape()), Error);
}

TEST_CASE("the sprites that one call changes may take 256 MB") {
  const script::Program program(
      {"code.py", "def f(big, n):\n for _ in range(n): big.spawn('g').pixels[0][:2] = [1, 1]"});
  const Scene scene{{{"big", "", geometry::Sprite{0, 0, geometry::Pixels(1024, 1024)}}}};
  const auto outcome_for = [&](std::int64_t count) {
    return script::Outcome(
        Call(program, program.entry("f", 2), scene, {Datum::host(0), {count}}).finish());
  };
  CHECK_FALSE(outcome_for(256).error);
  const script::Outcome over = outcome_for(257);
  CHECK(over.hit_limit);
  CHECK_THAT(over.error.value().what(), ContainsSubstring("limit of 256 MB"));
}

}  // namespace hitbox::scene
