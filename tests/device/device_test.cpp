#include <algorithm>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fmt/format.h>

#include "base/items.hpp"
#include "playing.hpp"
#include "script/machine.hpp"

namespace hitbox::test {
namespace {

using Catch::Matchers::ContainsSubstring;

/// What it has printed by the end of so many more frames.
std::string printed_after(Player& player, int frames, const device::Input& input = {}) {
  for (int frame = 0; frame < frames; ++frame) player.play(input);
  if (player.process.error()) FAIL(player.process.error()->what());
  return player.process.take_output();
}

double rate_of(const std::string& loop) {
  Player player(in_window("clock = pygame.time.Clock()\nwhile True:\n  " + loop));
  printed_after(player, 12);
  return player.device.screen().frames_per_second;
}

bool comes_from(const script::Trace& trace, script::OriginId value, script::OriginId source) {
  return value == source || std::ranges::any_of(trace.origin(value).operands, [&](auto operand) {
           return comes_from(trace, operand, source);
         });
}

}  // namespace

TEST_CASE("frames are to be shown at the rate that gives the game its true speed") {
  CHECK(rate_of("pygame.display.flip(); clock.tick(30)") == 30);
  CHECK(rate_of("pygame.display.update(); pygame.display.update(); clock.tick(60)") == 120);
  CHECK(rate_of("pygame.time.delay(200); pygame.display.flip()") == 5);
  CHECK(rate_of("pygame.time.wait(5); pygame.display.flip(); clock.tick(50)") == 50);
  CHECK(rate_of("pygame.display.flip()") == 60);
}

TEST_CASE("the clocks and timers count frames") {
  Player player(in_window(R"(import time
start, clock, passed = time.time(), pygame.time.Clock(), 0
pygame.time.set_timer(pygame.USEREVENT, 400)
pygame.time.set_timer(pygame.USEREVENT + 1, 100, 2)
for frame in range(60):
    passed += clock.tick(60)
    for event in pygame.event.get():
        print(frame, event.type - pygame.USEREVENT)
    pygame.display.flip()
print(passed, pygame.time.get_ticks(), time.time() - start, clock.get_fps())
while pygame.time.get_ticks() < 3000:
    pass
)"));
  CHECK(player.finish() == "5 1\n11 1\n23 0\n47 0\n1000 1000 1.0 60.0\n");
}

TEST_CASE("a pause keeps its picture on show for its length") {
  Player player(in_window(R"(screen.fill("red")
pygame.display.flip()
screen.fill("blue")
pygame.time.wait(1001)
print(pygame.time.get_ticks())
pygame.display.flip()
)"));
  CHECK(printed_after(player, 61).empty());
  CHECK(player.shapes() == "fill 0 0 200 100 255 0 0\n");
  CHECK(player.device.screen().older == 1);
  CHECK(printed_after(player, 1) == "1017\n");
  CHECK(player.shapes() == "fill 0 0 200 100 0 0 255\n");
}

TEST_CASE("changes in what is held become events") {
  Player player(in_window(R"(while True:
    for event in pygame.event.get(exclude=pygame.TEXTINPUT):
        names = [name for name in ("key", "unicode", "mod", "pos", "button") if name in event.dict]
        print(pygame.event.event_name(event.type), *[getattr(event, name) for name in names])
    if pygame.key.get_pressed()[pygame.K_a] and pygame.mouse.get_pressed()[2]:
        print(pygame.mouse.get_pos())
    pygame.display.flip()
)"));
  CHECK(printed_after(player, 3, {{"a"}}) == "KeyDown 97 a 0\n");
  CHECK(printed_after(player, 1, {{"1", "a", "left shift"}, {5, 6}, 4}) ==
        "KeyDown 49 ! 1\nKeyDown 1073742049  1\nMouseMotion (5, 6)\nMouseButtonDown (5, 6) 3\n(5, "
        "6)\n");
  CHECK(printed_after(player, 2, {{"1", "a"}, {5, 6}}) ==
        "KeyUp 1073742049  0\nMouseButtonUp (5, 6) 3\n");
}

TEST_CASE("a loop that waits for a key lets frames go by, but one that shows nothing is stopped") {
  for (const std::string wait : {"while not pygame.event.get(pygame.KEYDOWN): pass",
                                 "while pygame.event.wait().type != pygame.KEYDOWN: pass",
                                 "while not any(pygame.key.get_pressed()): pygame.event.pump()"}) {
    Player player(
        in_window("screen.fill('red')\npygame.display.flip()\n" + wait + "\nprint('go')"));
    CHECK(printed_after(player, 30).empty());
    CHECK(player.shapes() == "fill 0 0 200 100 255 0 0\n");
    CHECK(printed_after(player, 1, {{"space"}}) == "go\n");
  }
  Player player(in_window("while True: pygame.event.get()"), {}, {.work = 1'000'000});
  player.play();
  CHECK(player.process.ran_out_of_work());
}

TEST_CASE("marks stay on the screen until something hides them") {
  const auto after_long = [](const std::string& before, const std::string& frame) {
    Player player(in_window(
        fmt::format("{}\nfor n in range(9999):\n  x = n * 7 % 190\n  {}\n  pygame.display.flip()",
                    before, frame)));
    printed_after(player, 1'200);
    return player.device.screen();
  };
  const std::string ball = "pygame.draw.circle(screen, 'red', (x, n % 97), 4)";
  CHECK(after_long("", "screen.fill('blue'); " + ball).older == 0);
  CHECK(
      after_long(
          "",
          "screen.fill('blue', (-x, 0, 200, 100)); screen.fill('blue', (200 - x, 0, 200, 100)); " +
              ball)
          .older == 0);
  CHECK(after_long("text = pygame.font.Font(None, 20).render('Paused', 1, 'red')",
                   "screen.blit(text, (9, 9))")
            .older == 0);

  const device::Screen trail = after_long("screen.fill('blue')", ball);
  CHECK(trail.older == device::Display::most_older_marks);
  CHECK(trail.marks.front().kind == device::Mark::Kind::Fill);

  const device::Screen erased = after_long(
      "screen.fill('blue'); screen.fill('white', (0, 0, 200, 5))",
      "screen.fill('blue', ((n - 1) * 7 % 190, 50, 9, 9)); screen.fill('red', (x, 50, 9, 9))");
  CHECK(erased.older == 2);
  CHECK(after_long("tint = pygame.Surface((200, 100)); tint.set_alpha(60)",
                   "screen.blit(tint, (0, 0)); " + ball)
            .older < 30);
}

TEST_CASE("a canvas that is scaled to the screen gives a mark for each thing, from its own line") {
  Player player(R"(import pygame
screen, canvas = pygame.display.set_mode((400, 200)), pygame.Surface((200, 100))
for x in range(99):
    canvas.fill("blue")
    pygame.draw.rect(canvas, "red", (x, 10, 20, 5))
    pygame.draw.circle(canvas, "white", (50, x), 4)
    screen.blit(pygame.transform.scale(canvas, (400, 200)), (0, 0))
    pygame.display.flip()
)");
  printed_after(player, 31);
  CHECK(player.shapes() ==
        "fill 0 0 400 200 0 0 255\nbox 60 20 40 10 255 0 0\ncircle 92 52 16 16 255 255 255\n");
  CHECK(transformed(player.device.screen().marks, &device::Mark::drawer) ==
        std::vector<std::uint32_t>{7, 5, 6});
}

TEST_CASE("a trace follows a number into its drawing, and steps only through collision tests") {
  Player player(in_window(R"(x = 5
image, wall = pygame.Surface((8, 8)), pygame.Rect(0, 0, 90, 90)
while True:
    pygame.display.flip()
    x += 1.5
    box = image.get_rect(center=pygame.Vector2(x, 20) + (1, 0))
    screen.blit(image, box)
    pygame.draw.rect(screen, "red", [x, 0, 5, 5])
    pygame.draw.circle(screen, "red", box.topright, 3)
    box.colliderect(wall)
)"));
  player.play();
  player.process.begin_trace();
  player.process.begin_steps();
  const device::Screen screen = player.play();
  const script::Trace trace = player.process.take_trace();
  const auto is_assignment = [](const script::Step& step) {
    return step.kind == script::StepKind::Assignment;
  };
  const script::OriginId x = std::ranges::find_if(trace.steps(), is_assignment)->value;
  REQUIRE(trace.number(x) == 6.5);
  REQUIRE(screen.marks.size() == 3);
  for (const device::Mark& mark : screen.marks) {
    const script::Origin call = trace.origin(trace.changes()[mark.call].after);
    CHECK(call.name.starts_with("draw"));
    CHECK(comes_from(trace, call.operands.at(1), x));
    CHECK(!comes_from(trace, call.operands.at(2), x));
  }
  std::vector<script::StepKind> inside;
  for (const script::Step& step : trace.steps()) {
    if (step.module != script::main_module) inside.push_back(step.kind);
  }
  using enum script::StepKind;
  CHECK(inside == std::vector{Call, Comparison, Comparison, Comparison, Comparison, Return});
}

TEST_CASE("rects, vectors, masks and sprites need no device") {
  script::Machine machine(script::Program({"code.py", R"(import pygame, sys, os, time, pathlib
pygame.init()
mask = pygame.mask.Mask((4, 4), fill=True)
pygame.sprite.Group(pygame.sprite.Sprite()).update()
print(pygame.Rect(0, 0, 5, 5).collidepoint(pygame.Vector2(1, 2)), mask.overlap(mask, (1, 2)), pygame.Color("red"))
)"}),
                          nullptr);
  machine.start_script();
  Work budget = 1'000'000;
  REQUIRE(machine.run(budget));
  CHECK(machine.outcome().output == "True (1, 2) (255, 0, 0, 255)\n");
}

TEST_CASE("what we lack, and what is too large, stops a game at its line") {
  const auto error_of = [](const std::string& line) { return Player(in_window(line)).finish(); };
  CHECK(error_of("pygame.image.save(screen, 'a.png')").starts_with("game.py:2:1: "));
  CHECK_THAT(error_of("import os; os.system('ls')"),
             ContainsSubstring("cannot start other programs"));
  CHECK_THAT(error_of("pygame.Surface((9000, 9000))"),
             ContainsSubstring("9000 by 9000 pixels is too large"));
  CHECK_THAT(error_of("screen.fill((300, 0, 0))"), ContainsSubstring("from 0 to 255"));
  CHECK_THAT(error_of("while True: screen.set_at((1, 1), 'red')"),
             ContainsSubstring("limit of 50000 things"));
  CHECK_THAT(
      error_of("name = 'x' * 999999\n"
               "for n in range(999): pygame.image.load(name + str(n)); pygame.display.flip()"),
      ContainsSubstring("limit of 128 MB"));
  CHECK(error_of("pygame.quit()\npygame.display.flip()\nprint('never')").empty());
}

}  // namespace hitbox::test
