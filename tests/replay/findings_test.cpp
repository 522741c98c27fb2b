#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <fmt/format.h>

#include "playing.hpp"

namespace hitbox::test {
namespace {

std::vector<std::string> findings_in(const replay::Game& game) {
  return transformed(game.findings(), [&](const replay::Finding& found) {
    return fmt::format("{} {} {},{} line {}", found.frame, name_of(found.kind),
                       game.name_of(found.shapes[0]), game.name_of(found.shapes[1]), found.line);
  });
}

}  // namespace

TEST_CASE("each kind of finding is found where it first happens") {
  // The frames are worked out on paper from each game's numbers.
  const auto [file, expected] = GENERATE(table<std::string, std::string>({
      {"fast_bullet", "4 passed-through shot,alien line 15"},
      {"through_the_floor", "20 passed-through crate,ledge1 line 14"},
      {"sticky_bat", "14 stuck ball,bat line 10"},
      {"stuck_in_a_wall", "26 stuck puck,wall line 11"},
      {"centre_for_corner", "121 hitbox-differs ball,wall line 15"},
      {"corners_for_centres", "68 hitbox-differs bullet,enemy2 line 15"},
  }));
  CAPTURE(file);
  const auto game = played_file("replay/games/" + file + ".py", 200);
  REQUIRE(!game->error());
  REQUIRE(!game->findings().empty());
  CHECK(findings_in(*game).front() == expected);
  for (const replay::Finding& found : game->findings())
    CHECK(found.kind == game->findings()[0].kind);
}

TEST_CASE("a fault that comes again is marked each time") {
  const auto game = played_file("replay/games/fast_bullet.py", 800);
  REQUIRE(game->findings().size() == 100);
  CHECK(game->findings().back().frame == 796);
  CHECK(game->findings().back().sentence ==
        "The shot went from below the alien to above it, with no frame in between.");
}

TEST_CASE("sound games have no findings") {
  const std::string file =
      GENERATE("replay/games/sound_pong.py", "replay/games/sound_scroller.py",
               "device/games/breakout.py", "device/games/platformer.py", "device/games/shooter.py");
  CAPTURE(file);
  const auto game = played_file(file, 3'000);
  CHECK(!game->error());
  CHECK(game->last() > 500);
  CHECK(findings_in(*game).empty());
}

TEST_CASE("shapes that no line compares have no findings, whatever they do") {
  const auto game = played_code(R"(
import pygame
screen = pygame.display.set_mode((300, 300))
star_y, shake = 0, 1
while True:
    star_y = (star_y + 40) % 280
    shake = -shake
    screen.fill((0, 0, 0))
    pygame.draw.rect(screen, (9, 9, 9), (0, 100, 200, 5))
    pygame.draw.rect(screen, (9, 9, 9), (50, star_y, 4, 4))
    pygame.draw.rect(screen, (9, 9, 9), (120 + shake, 98, 10, 10))
    pygame.display.flip()
)",
                                100);
  CHECK(game->last() == 100);
  CHECK(game->findings().empty());
}

TEST_CASE("each kind of finding leads to a page") {
  using enum replay::Finding::Kind;
  CHECK(lesson_for({}, PassedThrough).rule_id == "end-only");
  CHECK(lesson_for({}, Stuck).rule_id == "sticky-paddle");
  CHECK(lesson_for({}, HitboxDiffers).rule_id == "center-as-corner");
}

}  // namespace hitbox::test
