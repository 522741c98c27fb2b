#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <fmt/format.h>

#include "playing.hpp"
#include "reading/narration.hpp"

namespace hitbox::test {
namespace {

std::unique_ptr<replay::Game> played_sketch(const std::string& code, std::size_t frames,
                                            const std::string& keys = {}) {
  auto game = std::make_unique<replay::Game>(replay::GameFile{{"sketch.js", code}});
  play_to(*game, frames, keys);
  INFO((game->error() ? game->error()->what() : ""));
  REQUIRE(game->last() == frames);
  return game;
}

/// The dart's tip is at 35, 60, 85 and then 110, so it is never inside the board, from 90 to 100.
std::string dart_sketch(int speed) {
  return fmt::format(R"(class Thing {{
  constructor(x, w) {{ this.x = x; this.y = 40; this.w = w; this.h = 20 }}
  show() {{ rect(this.x, this.y, this.w, this.h) }}
  hits(o) {{
    return this.x < o.x + o.w && this.x + this.w > o.x && this.y < o.y + o.h && this.y + this.h > o.y
  }}
}}
let dart, board
function setup() {{ createCanvas(400, 100); dart = new Thing(6, 4); board = new Thing(90, 10) }}
function draw() {{
  background(0)
  dart.x += {}
  if (dart.hits(board)) print("hit", frameCount)
  dart.show()
  board.show()
}})",
                     speed);
}

}  // namespace

TEST_CASE("a sketch's shapes have its names, and a fast one is found to pass through") {
  const auto game = played_sketch(dart_sketch(25), 10);
  CHECK(names_in(*game, 1) == std::vector<std::string>{"dart", "board"});
  REQUIRE(game->findings().size() == 1);
  const replay::Finding& found = game->findings().front();
  CHECK(fmt::format("{} {} line {}", found.frame, name_of(found.kind), found.line) ==
        "4 passed-through line 5");
  const replay::Explanation asked = why(*game, 4, "dart", "board");
  CHECK(
      reading::sentence(reading::Moment{asked.run, asked.step}).contains("dart's left edge (106)"));

  const auto slow = played_sketch(dart_sketch(10), 20);
  CHECK(slow->findings().empty());
  CHECK(slow->output() == "hit 9\n");
}

TEST_CASE("a sketch's shapes are where p5's modes and moves put them") {
  const auto [drawing, bounds] = GENERATE(table<std::string, Rect>({
      {"rect(10, 20, 30, 40)", {10, 20, 30, 40}},
      {"rect('10', 60, 30, -40)", {10, 20, 30, 40}},
      {"rectMode(CENTER); square(50, 50, 20)", {40, 40, 20, 20}},
      {"rectMode(CORNERS); rect(10, 20, 30, 50)", {10, 20, 20, 30}},
      {"circle(50, 60, 20)", {40, 50, 20, 20}},
      {"noFill(); ellipseMode(RADIUS); circle(50, 60, 20)", {30, 40, 40, 40}},
      {"ellipseMode(CORNER); ellipse(50, 60, 20)", {50, 60, 20, 20}},
      {"translate(5, 6); push(); translate(100, 0); pop(); rect(1, 1, 8, 9)", {6, 7, 8, 9}},
      {"translate(50, 50); scale(-2, 1); rect(0, 0, 10, 5)", {30, 50, 20, 5}},
      {"angleMode(DEGREES); translate(50, 50); rotate(90); rect(0, 0, 20, 10)", {40, 50, 10, 20}},
      {"triangle(10, 10, 30, 10, 20, 40); rect(undefined, 0, 5, 5)", {10, 10, 20, 30}},
  }));
  const auto game = played_sketch(
      "function setup() { createCanvas(200, 200) }\nfunction draw() { background(9); " + drawing +
          "}",
      2);
  CAPTURE(drawing);
  const scene::Scene drawn = game->scene(2);
  REQUIRE(drawn.bodies.size() == 1);
  const Rect found = geometry::bounds(drawn.bodies[0].shape);
  CHECK(length(found.corner() - bounds.corner()) + length(found.size() - bounds.size()) < 0.01);
}

TEST_CASE("a sketch's colours are read as p5 reads them") {
  const auto [given, expected] = GENERATE(table<std::string, std::string>({
      {"color(51)", "51,51,51,255"},
      {"color(51, 128)", "51,51,51,128"},
      {"color([300, -4, 7.6])", "255,0,8,255"},
      {"color('#0f8')", "0,255,136,255"},
      {"color('Green')", "0,128,0,255"},
      {"color('rgba(1, 2, 3, 0.2)')", "1,2,3,51"},
      {"color('hsl(120, 100%, 25%)')", "0,128,0,255"},
      {"colorMode(HSB) || color(240, 50, 100)", "128,128,255,255"},
  }));
  CHECK(played_sketch("function setup() { print((" + given + ").levels.join()) }", 1)->output() ==
        expected + "\n");
}

TEST_CASE("a sketch hears of keys, clicks and timers, and plays the same after a rewind") {
  const std::string code = R"(let x = 0
function setup() { frameRate(10); setTimeout(() => print("timer", frameCount), 250) }
function draw() { if (keyIsDown(LEFT_ARROW)) x -= random(1, 2); background(0); rect(x, 0, 5, 5) }
function keyPressed() { print("down", key, keyCode, frameCount) }
function keyReleased() { print("up", key) }
function mouseClicked() { print("click"); noLoop(); keyCode = 0 })";
  const std::string keys = "1\n3 left\n1 a\n1 click\n";
  const auto game = played_sketch(code, 9, keys);
  CHECK(game->output() == "down ArrowLeft 37 1\ntimer 3\nup ArrowLeft\ndown a 65 4\nup a\nclick\n");
  const scene::Scene end = game->scene(9);
  CHECK(position(end.bodies.at(0).shape).x < -3);
  game->forget_after(2);
  play_to(*game, 9, keys);
  CHECK(game->scene(9).bodies == end.bodies);
}

TEST_CASE("a sketch can wait by watching the clock") {
  CHECK(played_sketch("function setup() { while (Date.now() < 500) {} print(millis() < 510) }", 1)
            ->output() == "true\n");
}

TEST_CASE("a sketch's error is placed on its own line, and not in the library") {
  const auto [line, advice] = GENERATE(table<std::string, std::string>({
      {"image(undefined, 0, 0)", "needs a picture"},
      {"createCanvas(9, 9, WEBGL)", "WEBGL is not available"},
      {"createSprite(1, 2)", "add-on to p5.js"},
  }));
  replay::Game game({{"sketch.js", "function draw() {\n" + line + "\n}"}});
  play_to(game, 1);
  REQUIRE(game.error());
  CHECK(game.error()->place().line == 2);
  CHECK(game.error()->message().contains(advice));
}

}  // namespace hitbox::test
