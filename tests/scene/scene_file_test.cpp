#include "scene/scene_file.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/error.hpp"
#include "scene/dice.hpp"
#include "support/process.hpp"

namespace hitbox::scene {
namespace {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

constexpr std::string_view one_box = R"(format = 1
[[body]]
name = "a"
shape = "box"
x = 1
y = 2
)";

std::string awkward_text(Dice& dice) {
  constexpr auto pieces =
      std::to_array<std::string_view>({"a", " ", "\"", R"(""")", "'''", "\\", "\n", "\r\n", "\t",
                                       "\x01", "\x7f", "<b>&é→", "#", ".", "="});
  std::string text;
  for (int count = dice.between(0, 6); count > 0; --count) text += dice.pick(pieces);
  return text;
}

Body random_body(Dice& dice, int index) {
  const auto number = [&] { return dice.between(-99'999, 99'999) / (dice.one_in(2) ? 1.0 : 7.0); };
  const auto size = [&] { return dice.between(1, 999) / 10.0; };
  geometry::Pixels pixels(dice.between(1, 5), 3);
  pixels.set(0, dice.between(0, 2), true);
  const std::array<geometry::Shape, 6> shapes{
      geometry::Point{number(), 1e-7},
      geometry::Box{number(), number(), size(), size()},
      geometry::Circle{number(), number(), size()},
      geometry::Segment{number(), number(), number(), number()},
      geometry::Polygon{{{0, 0}, {size(), 0}, {number(), size()}}},
      geometry::Sprite{-3, 1'000'000, pixels}};
  return {.name = fmt::format("{}{}", awkward_text(dice), index),
          .group = awkward_text(dice),
          .shape = dice.pick(shapes),
          .velocity = dice.one_in(2) ? Vec2{} : Vec2{number(), number()},
          .alive = dice.one_in(2),
          .look = dice.one_in(2) ? "" : "ball",
          .color = std::string(dice.pick(color_names))};
}

Scene parsed(std::string_view text) { return parse_scene_file(text, "s.toml").scene; }

}  // namespace

TEST_CASE("a saved scene reads back as it was") {
  Dice dice(1);
  for (int i = 0; i < 300; ++i) {
    SceneFile file{.lesson = "box-box", .title = awkward_text(dice), .caption = awkward_text(dice)};
    for (int body = dice.between(0, 4); body > 0; --body)
      file.scene.bodies.push_back(random_body(dice, body));
    if (dice.one_in(2)) {
      file.page = dice.between(0, 9);
      file.rule = "four-edges";
      file.code = awkward_text(dice);
      file.step = dice.between(0, 99);
      file.view = Rect{-0.1, 2, 30.5, 1e7};
      file.language = "cpp";
      file.scene.state = {{"score", std::int64_t{1} << 62},
                          {"speed", 2.0},
                          {"far", 1e300},
                          {"won", true},
                          {awkward_text(dice), awkward_text(dice)}};
    }
    const std::string text = scene_file_text(file);
    if (parse_scene_file(text, "s.toml") != file) FAIL(text);
  }
  SUCCEED();
}

TEST_CASE("Python's TOML reader finds the same text, and the shortest numbers") {
  SceneFile file{.code = "say(\"\"\"\\n\"\"\")\n\t\"", .title = "<b>&\"é→"};
  file.scene.bodies.push_back({.name = "a", .shape = geometry::Box{12.3, -4, 0.1, 5}});
  const std::string text = scene_file_text(file);
  CHECK_THAT(text, ContainsSubstring("x = 12.3\ny = -4\nw = 0.1\nh = 5\n"));
  const test::TemporaryFolder folder;
  const std::string script = R"(import sys, tomllib
scene = tomllib.load(open(sys.argv[1], "rb"))
print(scene["title"] + scene["code"]))";
  const auto python = test::run_program(
      {test::tool("python"), "-X", "utf8", "-c", script, folder.write("s.toml", text)});
  CHECK(python.out == file.title + *file.code + "\n");
}

TEST_CASE("a fault in a scene is named with its line and column") {
  const auto [rest, place, words] = GENERATE(table<std::string, std::string, std::string>({
      {"w = 3", "2:1", "has no h"},
      {"w = 3\nh = 0", "8:5", "a.h must be above 0"},
      {"w = 3\nh = nan", "8:5", "between -1,000,000 and 1,000,000"},
      {"w = 1000001\nh = 1", "7:5", "between -1,000,000 and 1,000,000"},
      {"w = \"3\"\nh = 1", "7:5", "without quotes"},
      {"w = 3\nh = 1\n alvie = true", "9:2", "did you mean \"alive\"?"},
      {"w = 3\nh = 1\nr = 4", "9:1", "cannot have the field \"r\""},
      {"w = 3\nh = 1\ncolor = \"gray\"", "9:9", "did you mean \"grey\"?"},
      {"w =\u00A03", "7:4", "no-break space"},
      {"w = 3\nh = 1\nx = 5", "9:5", "only once"},
      {"w = 3\nh = 1\n[[@body]]", "9:3", "expected bare key"},
      {"w = 3\nh = 1\né = 1", "9:1", "expected keys"},
      {"w = 3\nh = 1\nlook = “ball”", "9:8", "straight quotes"},
      {"w = 3\nh = 1\n[[body]]\nname = \"a\"\nshape = \"point\"\nx = 0\ny = 0", "10:8",
       "already a body"},
      {"w = 3\nh = 1\n[[body]]\nname = \"b\"\nshape = \"cirle\"", "11:9",
       "did you mean \"circle\"?"},
      {"w = 3\nh = 1\n[state]\nlives = [3]", "10:9", "[state] may hold only"},
  }));
  CHECK_THROWS_WITH(parsed(std::string(one_box) + rest),
                    StartsWith("s.toml:" + place + ": ") && ContainsSubstring(words));
}

TEST_CASE("sprites and polygons must be well formed") {
  const auto body = [](std::string_view fields) {
    return parsed(fmt::format("body = [{{ name = 'a', {} }}]", fields));
  };
  CHECK_THROWS_WITH(body("shape = 'sprite', x = 0, y = 0, pixels = ['##', '#']"),
                    ContainsSubstring("same length"));
  CHECK_THROWS_WITH(body("shape = 'sprite', x = 0, y = 0, pixels = ['#o']"),
                    ContainsSubstring("only #"));
  CHECK_THROWS_WITH(body("shape = 'sprite', x = 0, y = 0, pixels = []"),
                    ContainsSubstring("from 1 to 1024"));
  CHECK_THROWS_WITH(body("shape = 'sprite', x = 0.5, y = 0, pixels = ['#']"),
                    ContainsSubstring("whole number"));
  CHECK_THROWS_WITH(body("shape = 'polygon', points = [[0, 0], [4, 4], [4, 0], [0, 4]]"),
                    ContainsSubstring("crosses"));
  CHECK(body("shape = 'polygon', points = [[0, 0], [4, 0], [0, 4], [0, 0]]") ==
        body("shape = 'polygon', points = [[0, 0], [4, 0], [0, 4]]"));
}

TEST_CASE("a scene may reach each limit but not pass it") {
  const auto copies = [](int count) {
    return fmt::format("{}w = 1\nh = 1\nrepeat = {{ columns = {}, rows = 100, dx = 2, dy = 2 }}",
                       one_box, count);
  };
  CHECK(parsed(copies(100)).bodies.size() == 10'000);
  CHECK_THROWS_WITH(parsed(copies(101)), ContainsSubstring("at most 10,000 bodies"));

  const auto sprite = [](int width) {
    return fmt::format("body = [{{ name = 'a', shape = 'sprite', x = 0, y = 0, pixels = ['{}'] }}]",
                       std::string(width, '.'));
  };
  CHECK_NOTHROW(parsed(sprite(1024)));
  CHECK_THROWS_WITH(parsed(sprite(1025)), ContainsSubstring("1024"));

  const auto sheets = [](int count) {
    const std::vector rows(100, "'" + std::string(1000, '#') + "'");
    return fmt::format(
        "[[body]]\nname = 'a'\nshape = 'sprite'\nx = 0\ny = 0\npixels = [{}]\n"
        "repeat = {{ rows = {}, dy = 1 }}",
        fmt::join(rows, ","), count);
  };
  const Scene wall = parsed(sheets(10'000));
  CHECK(wall.bodies.size() == 10'000);
  CHECK_THROWS_WITH(scene_file_text({wall}), ContainsSubstring("limit of 16 MB"));

  std::string dotted;
  for (int i = 0; i < 100'000; ++i) dotted += "a.";
  for (const std::string& deep : {"[" + dotted + "a]", "a = " + std::string(100'000, '['),
                                  "a = " + std::string(101, '[') + std::string(101, ']')}) {
    CHECK_THROWS_WITH(parsed(deep), ContainsSubstring("limit of 100 levels"));
  }
  CHECK_THROWS_WITH(parsed("format = 2\nnew_thing = 1"), ContainsSubstring("later version"));
}

TEST_CASE("a scene saved by Notepad reads like a clean one") {
  CHECK(parsed("\xEF\xBB\xBF"
               "format = 1\r\n[[body]]\r\n\tname='a'\r\nshape = \"box\" # "
               "...\r\nx=1\r\ny=2.0\r\nw=3\r\nh=4") ==
        parsed(std::string(one_box) + "w = 3\nh = 4\n"));
}

TEST_CASE("repeat makes a grid column by column, and scatter is the same every time") {
  const Scene wall = parsed(std::string(one_box) +
                            "w = 3\nh = 1\nrepeat = { columns = 2, rows = 3, dx = 10, dy = 5 }");
  REQUIRE(wall.bodies.size() == 6);
  CHECK(wall.bodies[4].name == "a_1_1");
  CHECK(bounds(wall.bodies[4].shape) == Rect{11, 7, 3, 1});

  const std::string text =
      "body = [{ name = 'b', shape = 'circle', x = 0, y = 0, r = 1, scatter = { count = 50, w = "
      "90, h = 60, r = [2, 5] } }]";
  const Scene balls = parsed(text);
  CHECK(balls == parsed(text));
  CHECK(balls.bodies.back().name == "b50");
  CHECK(balls.bodies[0].shape != balls.bodies[1].shape);
  for (const Body& ball : balls.bodies) CHECK(Rect{-5, -5, 100, 70}.contains(bounds(ball.shape)));
}

TEST_CASE("a setting changes one field, or is refused and changes nothing") {
  Scene scene = parsed(std::string(one_box) + "w = 4\nh = 6");
  for (const char* setting :
       {"a.right = 20", "a.center_y=−0.5", "a.vx=+3", "a.alive=False", "state.lives=2"}) {
    apply_setting(scene, setting);
  }
  CHECK(scene.bodies[0] ==
        Body{.name = "a", .shape = Rect{16, -3.5, 4, 6}, .velocity = {3, 0}, .alive = false});
  CHECK(scene.state.at("lives") == StateValue{std::int64_t{2}});

  const Scene before = scene;
  for (const char* setting : {"a.w=0", "a.x=1e9", "a.x=nan", "a.x=1,5", "a.x=", "a.r=1", "b.x=1",
                              "a.x", "x=1.5", "a.alive=2"}) {
    CHECK_THROWS_AS(apply_setting(scene, setting), Error);
  }
  CHECK(scene == before);
  CHECK(scene.free_name("a") == "a2");
}

TEST_CASE("a box with an angle is a turned box, which is saved and changed like any body") {
  SceneFile file = parse_scene_file(
      "format = 1\n[[body]]\nname = 'car'\nshape = 'box'\nx = 1\ny = 2\nw = 10\nh = 4\nangle = "
      "30\n",
      "a.toml");
  CHECK(parse_scene_file(scene_file_text(file), "b.toml").scene == file.scene);
  const Body& car = file.scene.bodies.front();
  CHECK(read_number(car, "center_x") == 6);
  apply_setting(file.scene, "car.angle=90");
  apply_setting(file.scene, "car.w=20");
  apply_setting(file.scene, "car.top=0");
  CHECK(car.shape == geometry::Shape(geometry::TurnedBox{1, 8, 20, 4, 90}));
  CHECK_THROWS(apply_setting(file.scene, "car.h=0"));
  CHECK_THROWS(apply_setting(file.scene, "car.h=1e-30"));
}

}  // namespace hitbox::scene
