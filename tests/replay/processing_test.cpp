#include <catch2/catch_test_macros.hpp>
#include <fmt/format.h>

#include "playing.hpp"

namespace hitbox::test {
namespace {

std::unique_ptr<replay::Game> played_in_processing(const std::string& code, std::size_t frames,
                                                   const std::string& keys = {}) {
  auto game = std::make_unique<replay::Game>(replay::GameFile{{"sketch.pde", code}});
  play_to(*game, frames, keys);
  INFO((game->error() ? game->error()->what() : ""));
  REQUIRE(game->last() == frames);
  return game;
}

/// The code takes the puck's place for its corner. It hits when that is at 75, in frame 15.
std::string puck_sketch(std::string_view mode) {
  return fmt::format(R"(class Puck {{
  PVector at = new PVector(0, 50);
  float side = 30;
  color shade = #FF8800;
  void show() {{ fill(shade); rectMode({}); rect(at.x, at.y, side, side); }}
}}
Puck puck = new Puck();
int postX = 102, postY = 20, postW = 20, postH = 90;
float speed = 5.0;
void setup() {{ size(300, 130); }}
void draw() {{
  background(0);
  puck.at.add(speed, 0);
  if (puck.at.x + puck.side > postX && puck.at.x < postX + postW && puck.at.y + puck.side > postY && puck.at.y < postY + postH) speed = -5;
  puck.show();
  rectMode(CORNER);
  rect(postX, postY, postW, postH);
}})",
                     mode);
}

}  // namespace

TEST_CASE("a Processing sketch that draws from the centre is found to differ from its hitbox") {
  const auto game = played_in_processing(puck_sketch("CENTER"), 20);
  CHECK(names_in(*game, 1) == std::vector<std::string>{"puck", "post"});
  REQUIRE(game->findings().size() == 1);
  CHECK(game->findings().front().frame == 15);
  CHECK(game->findings().front().kind == replay::Finding::Kind::HitboxDiffers);
  CHECK(played_in_processing(puck_sketch("CORNER"), 20)->findings().empty());
}

TEST_CASE("a Processing sketch has its own types for keys, colours and sizes") {
  const auto game = played_in_processing(R"(void settings() { size(101, 80); }
void setup() { println(width / 2, 1 / 3.0, color(255, 0, 0) == #FF0000, red(#102030), int(2.9), nf(1.5, 2, 2)); }
void draw() { if (keyPressed && key == 'a') println(key, keyCode, frameCount); }
void keyPressed() { if (key == CODED && keyCode == LEFT) println("left"); })",
                                         4, "1\n1 a\n1 left\n");
  CHECK(game->output() == "50 0.33333334 true 16.0 2 01.50\na 65 2\nleft\n");
}

}  // namespace hitbox::test
