#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "playing.hpp"
#include "reading/key_steps.hpp"
#include "reading/narration.hpp"

namespace hitbox::test {
namespace {

std::string opening_sentence(const replay::Explanation& explanation) {
  return reading::sentence(reading::Moment{explanation.run, explanation.step});
}

const std::string& remark_of(const replay::Explanation& explanation) {
  return explanation.run->recorded()->remark;
}

}  // namespace

TEST_CASE("why opens at the comparison that decided, and reads loose numbers as edges") {
  const auto game = played_file("replay/games/fast_bullet.py", 10);
  const replay::Explanation past = why(*game, 4, "shot", "alien");
  CHECK(remark_of(past) == "Line 15 found the shot already past the alien.");
  CHECK(opening_sentence(past) ==
        "Is the shot's bottom edge (102) below alienY (104)? No, so the rest is not checked.");
  CHECK(reading::key_steps(*past.run).size() == 3);
  CHECK(remark_of(why(*game, 2, "shot", "alien")) ==
        "Line 15 found the shot too far below the alien.");
  // The shot moves on the stage when the code moves it.
  CHECK(geometry::position(past.run->before().bodies[0].shape).y == 126);
  CHECK(geometry::position(past.run->scene_at(past.step).bodies[0].shape).y == 96);
}

TEST_CASE("a shape that is hit and removed can be asked about, in a world that scrolls") {
  // The hero's right edge, 16 + 5 n, first passes 500 in frame 97.
  const auto game = played_file("replay/games/sound_scroller.py", 100);
  CHECK(!game->body(97, *game->shape_named("coin1")));
  const replay::Explanation hit = why(*game, 97, "hero", "coin1");
  CHECK(remark_of(hit) == "Line 12 found the hero overlapping coin1.");
  const scene::Scene scene = hit.run->scene_at(hit.step);
  CHECK(geometry::position(scene.bodies[0].shape) == Vec2{485, 180});
  CHECK(geometry::position(scene.bodies[1].shape) == Vec2{500, 185});
  CHECK(hit.on_screen.contains(Vec2{100, 180}));
  CHECK(remark_of(why(*game, 97, "coin2", "coin3")) ==
        "No line compared coin2 with coin3 in this frame.");

  const auto lesson = pair_in_lesson(hit, hit.step);
  REQUIRE(lesson);
  CHECK(lesson->lesson->id == "box-box");
  CHECK(judge::finished_run(*lesson)->result().truthy());
}

TEST_CASE("steering towards a ball is not taken for the test of a hit") {
  const auto game = played_file("replay/games/sound_pong.py", 10);
  CHECK(remark_of(why(*game, 10, "ball", "right")) ==
        "Line 24 found the ball too far left of the right.");
}

TEST_CASE("masks that do not overlap are a miss, though their boxes do") {
  const auto game = played_code(R"(
import pygame
screen = pygame.display.set_mode((200, 200))
disc = pygame.Surface((40, 40), pygame.SRCALPHA)
pygame.draw.circle(disc, (255, 0, 0), (20, 20), 20)
mask = pygame.mask.from_surface(disc)
moon_x, moon_y, sun_x, sun_y = 100, 100, 60, 60
while True:
    sun_x += 2
    sun_y += 2
    if mask.overlap(mask, (sun_x - moon_x, sun_y - moon_y)):
        print("eclipse")
    screen.fill((0, 0, 0))
    screen.blit(disc, (moon_x, moon_y))
    screen.blit(disc, (sun_x, sun_y))
    pygame.display.flip()
)",
                                30);
  CHECK(remark_of(why(*game, 3, "sun", "moon")) ==
        "Line 11 found that their boxes overlap, but no pixels do.");
  CHECK(remark_of(why(*game, 10, "sun", "moon")) == "Line 11 found the sun overlapping the moon.");
  CHECK(game->findings().empty());
}

TEST_CASE("the first frame and the one that failed can be stepped through") {
  const auto game = played_code(R"(import pygame
screen = pygame.display.set_mode((200, 200))
left = 3
while True:
    left -= 1
    pygame.draw.rect(screen, (255, 0, 0), (60 // left, 0, 5, 5))
    pygame.display.flip()
)",
                                10);
  REQUIRE(game->last() == 2);
  CHECK(game->error().value().place().line == 6);
  for (std::size_t frame = 1; frame <= 3; ++frame) {
    const replay::Explanation whole = explain(*game, {}, frame, {}).finish();
    std::vector<std::string> sentences;
    reading::narrate(whole.run, [&](std::size_t, const auto& said) { sentences.push_back(said); });
    CHECK(std::ranges::contains(sentences, "left becomes " + std::to_string(3 - frame) + "."));
    CHECK(whole.run->error().has_value() == (frame == 3));
  }
}

}  // namespace hitbox::test
