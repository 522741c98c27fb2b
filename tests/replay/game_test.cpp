#include <random>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fmt/format.h>

#include "playing.hpp"
#include "replay/frame_trace.hpp"
#include "replay/naming.hpp"
#include "support/paths.hpp"

namespace hitbox::test {
namespace {

constexpr const char* rain = R"(
import random
import pygame
screen = pygame.display.set_mode((300, 300))
class Drop(pygame.sprite.Sprite):
    def __init__(self):
        super().__init__(drops)
        self.image = pygame.Surface((3, 6))
        self.rect = self.image.get_rect(x=random.randrange(300))
    def update(self):
        self.rect.y += 7
        if self.rect.y > 300:
            self.kill()
drops = pygame.sprite.Group()
bucket = pygame.sprite.Sprite()
bucket.rect = pygame.Rect(100, 280, 40, 10)
while True:
    for event in pygame.event.get():
        print(event.type, pygame.time.get_ticks())
    keys = pygame.key.get_pressed()
    bucket.rect.x += 3 * (keys[pygame.K_RIGHT] - keys[pygame.K_a])
    Drop()
    drops.update()
    for drop in pygame.sprite.spritecollide(bucket, drops, True):
        print("caught", drop.rect.x)
    screen.fill((0, 0, 0))
    drops.draw(screen)
    pygame.draw.rect(screen, (0, 0, 255), bucket.rect)
    pygame.display.flip()
)";

std::vector<Rect> bounds_in(const replay::Game& game, std::size_t frame) {
  return transformed(game.frame(frame)->screen.marks, &device::Mark::bounds);
}

}  // namespace

TEST_CASE("a game that is rewound and played on is as if it had been played so from the start") {
  std::mt19937 random(5);
  const auto game = played_code(rain, 900, "900 right");
  std::string keys;
  std::size_t settled = 0;
  for (const char* held = "right"; settled < 700; held = random() % 2 == 0 ? "a" : "right fire") {
    const std::size_t more = 1 + random() % 200;
    play_to(*game, 900, keys + fmt::format("900 {}\n", held));
    keys += fmt::format("{} {}\n", more, held);
    game->forget_after(settled += more);
    REQUIRE(game->last() == settled);
  }
  play_to(*game, 1'000, keys);
  const auto straight = played_code(rain, 1'000, keys);
  CHECK(game->output() == straight->output());
  CHECK(game->output().contains("caught"));
  for (std::size_t frame = 1; frame <= 1'000; ++frame)
    REQUIRE(bounds_in(*game, frame) == bounds_in(*straight, frame));
}

TEST_CASE("any frame, traced again, ends with its shapes where they were drawn") {
  const auto game = played_code(rain, 600, "100 right\n200 a\n50 right");
  for (const std::size_t frame : {600, 1, 2, 347, 346, 120, 599}) {
    const auto traced = game->trace(frame).finish();
    const scene::Scene drawn = game->scene(frame);
    for (const scene::Body& body : drawn.bodies) {
      const std::uint32_t actor = traced->actor_of(*game->shape_named(body.name)).value();
      CHECK(traced->shape_at(actor, traced->trace().steps().size()) == body.shape);
      if (body.name.starts_with("drop") && body.velocity != Vec2{}) {
        CHECK(body.velocity == Vec2{0, 7});
        CHECK(traced->shape_at(actor, 0) == geometry::moved(body.shape, {0, -7}));
      }
    }
  }
}

TEST_CASE("three minutes are kept, and the oldest of them can still be stepped into") {
  const auto game = played_file("replay/games/sticky_bat.py", 11'000);
  CHECK(game->first() == 200);
  CHECK(explain(*game, {}, 201, {}).finish().run->step_count() > 5);
}

TEST_CASE("shapes are named after the variables that placed them") {
  const auto game = played_code(R"(
import pygame
screen = pygame.display.set_mode((300, 300))
red = (255, 0, 0)
class Paddle:
    def __init__(self, x):
        self.x = x
    def draw(self):
        pygame.draw.rect(screen, red, (self.x, 0, 5, 5))
class Game:
    def __init__(self):
        self.left_paddle, self.spares = Paddle(1), [Paddle(20), Paddle(40)]
        self.goal_rect = pygame.Rect(0, 50, 5, 5)
def show(x, y):
    pygame.draw.circle(screen, red, (int(x), int(y)), 3)
game = Game()
ballX, ballY, birdx = 7, 90, 100
stars = [(10, 200), (30, 200)]
enemies = [[10, 250], [30, 250]]
shipImg = pygame.Surface((4, 4))
x = 200
game.left_paddle.draw()
for each in game.spares:
    each.draw()
pygame.draw.rect(screen, red, game.goal_rect.move(1, 1))
show(ballX, ballY)
show(birdx + 3, 120)
for x, y in stars:
    pygame.draw.rect(screen, red, (x, y, 2, 2))
for e in enemies:
    pygame.draw.rect(screen, red, pygame.Rect(e[0], e[1], 2, 2))
screen.blit(shipImg, (x, 280))
pygame.draw.line(screen, red, (0, 150), (300, 150))
pygame.display.flip()
)",
                                1);
  CHECK(names_in(*game, 1) == std::vector<std::string>{"left_paddle", "paddle1", "paddle2", "goal",
                                                       "ball", "bird", "star1", "star2", "enemy1",
                                                       "enemy2", "ship", "line"});
  CHECK(game->shape_at(1, {8, 91}, 2) == game->shape_named("ball"));
  CHECK(!game->shape_at(1, {200, 20}, 2));
}

TEST_CASE("a shape keeps its name when those before it in its list go") {
  const auto game = played_file("replay/games/sound_scroller.py", 130);
  CHECK(names_in(*game, 96).front() == "coin1");
  CHECK(names_in(*game, 97).front() == "coin2");
  CHECK(names_in(*game, 130).front() == "coin3");
}

TEST_CASE(
    "a loop that never draws, or a call that we lack, stops at its line and keeps the frames") {
  const std::string start =
      "import pygame\npygame.display.set_mode((9, 9))\nfor n in range(3): pygame.display.flip()\n";
  const auto endless = played_code(start + "while n > 0:\n    n += 1\n", 10);
  CHECK(endless->last() == 3);
  CHECK_THAT(endless->error().value().what(),
             Catch::Matchers::StartsWith("game.py:4:1: This loop goes on without ever showing"));
  const auto lacking = played_code(start + "pygame.camera.init()\n", 10);
  CHECK(lacking->last() == 3);
  CHECK(lacking->error().value().place().line == 4);
  const auto finished = played_code(start + "exit()\n", 10);
  CHECK((finished->has_ended() && finished->last() == 3 && !finished->error()));
}

TEST_CASE("a game's pictures come from its own folder alone, even by way of a link") {
  const TemporaryFolder folder;
  std::filesystem::create_directories(folder / "game/art");
  write_file(folder / "game/game.py", "");
  write_file(folder / "game/art/a.png", "inside");
  write_file(folder / "secret.png", "outside");
  std::filesystem::create_symlink(folder / "secret.png", folder / "game/link.png");
  const replay::GameFile file = replay::read_game_file(disk(), folder / "game/game.py");
  CHECK(file.pictures("art/a.png") == "inside");
  CHECK(!file.pictures("../secret.png"));
  CHECK(!file.pictures(folder / "secret.png"));
  CHECK(!file.pictures("link.png"));
  CHECK(!file.pictures("gone/gone.png"));
  CHECK(!file.pictures("../"));

  write_file(folder / "game/art/notes.txt", "");
  write_file(folder / "game/game.py", R"(import os, pygame
print(os.listdir("art"), os.listdir(), pygame.image.load("gone.png").get_size())
os.listdir(".."))");
  replay::Game game(replay::read_game_file(disk(), folder / "game/game.py"));
  play_to(game, 1);
  CHECK(game.output() == "['a.png'] ['art', 'link.png'] (64, 64)\n");
  CHECK(game.error().value().place().line == 3);
}

TEST_CASE("a well-known module that we lack stops a game only where it is used") {
  const auto game = played_code(R"(import pygame, json, numpy as np
from tkinter import messagebox
from turtle import *
import xml.etree.ElementTree
def save(score): json.dump(score, open("best.json", "w"))
pygame.display.set_mode((9, 9))
for n in range(3): pygame.display.flip()
messagebox.showinfo("Game over", np.pi)
)",
                                10);
  CHECK(game->last() == 3);
  CHECK(game->error().value().what() ==
        std::string("game.py:8:1: Hitbox Lab does not have `tkinter.messagebox.showinfo`."));
  CHECK(played_code("import pygmae\n", 1)->error().value().message().contains("pygame"));
}

TEST_CASE("dates follow the game's clock") {
  const auto game = played_code(R"(import pygame, time
from datetime import datetime, timedelta
pygame.display.set_mode((9, 9))
start = datetime.now()
time.sleep(61)
print(start.date(), (datetime.now() - start).seconds, start + timedelta(hours=1) > datetime.now())
print(timedelta(days=1, minutes=2, seconds=3.5))
)",
                                5'000);
  CHECK(game->output() == "2024-01-01 61 True\n1 day, 0:02:03.500000\n");
}

}  // namespace hitbox::test
