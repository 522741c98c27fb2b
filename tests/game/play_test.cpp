#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "game/games.hpp"
#include "scene/dice.hpp"
#include "scene/scene_file.hpp"

namespace hitbox::game {
namespace {

std::vector<Keys> restless_keys(std::size_t frames) {
  scene::Dice dice(7);
  std::vector<Keys> keys;
  while (keys.size() < frames) {
    const Keys held{.left = dice.one_in(3),
                    .right = dice.one_in(2),
                    .up = dice.one_in(2),
                    .down = dice.one_in(4),
                    .automatic = dice.one_in(3)};
    keys.insert(keys.end(), dice.between(1, 20), held);
  }
  return keys;
}

lesson::Course with_bounce(std::string code) {
  lesson::Course course;
  course.set_current_code("bounce-side", script::Source{"mine.py", std::move(code)});
  return course;
}

}  // namespace

TEST_CASE("a replay is identical, and rewinding and resuming equals never having stopped") {
  const lesson::Setup setup = game_page(GENERATE("coins", "breakout", "invaders", "tile-seams"));
  constexpr std::size_t frames = 180;
  const std::vector<Keys> keys = restless_keys(frames);
  const auto play_to = [&](Play& play, std::size_t end) {
    while (play.now() < end) play_on(play, 1, keys[play.now()]);
  };
  Play straight(setup);
  play_to(straight, frames);
  REQUIRE(straight.frame().scene() != setup.scene);

  Play wandering(setup);
  play_to(wandering, 90);
  play_on(wandering, 25, {.left = true, .up = true});
  wandering.go_to(40);
  play_to(wandering, frames);
  for (std::size_t i = 0; i <= frames; ++i) {
    REQUIRE(wandering.frames()[i]->scene() == straight.frames()[i]->scene());
  }

  // Nothing but the scene is carried over: not through a file, and not without the trace.
  scene::Scene scene =
      scene::parse_scene_file(scene::scene_file_text({straight.frames()[70]->scene()}), "saved")
          .scene;
  FrameLoop loop(GameCode(setup), judge::Tracing::Off);
  for (std::size_t i = 70; i < frames; ++i) {
    loop.begin(std::move(scene), keys[i]);
    finish(loop);
    scene = loop.take_scene();
  }
  CHECK(scene == straight.frame().scene());
}

TEST_CASE("a game's history holds minutes, and then levels off") {
  lesson::Setup setup = game_page("coins");
  std::erase_if(setup.scene.bodies, [coins = 0](const scene::Body& body) mutable {
    return body.group == "coins" && ++coins > 1;
  });
  Play play(setup);
  play_on(play, Play::most_frames + 50, {});
  CHECK(play.first() == 50);
  CHECK(play.last() - play.first() >= 60 * frames_per_second);
  play.go_to(0);
  CHECK(play.frame().number == 50);
  CHECK(play.frames().front()->bodies == play.frames().back()->bodies);
}

TEST_CASE("a collision is the very call that decided it, in its own lesson") {
  Play play(game_page("breakout"));
  while (!stops_at(play.frame(), lesson::PauseOn::Collision)) play_on(play, 1);
  const Frame& frame = play.frame();
  CHECK(frame.findings.tests == 50 + 2);  // The bricks, the walls and the paddle.
  const Collision& collision = frame.findings.collisions.front();
  CHECK(collision.text() == "ball and blue_8_0: bottom");
  const auto run = judge::finished_run(collision.setup());
  CHECK(run->setup().lesson->id == "bounce-side");
  CHECK(run->before().find("ball")->velocity == Vec2{2, -3});
  CHECK(run->before().find("brick")->alive);
  CHECK(run->after().find("ball")->velocity == body_in(frame, "ball").velocity);
  CHECK(frame.find("blue_8_0") == nullptr);
}

TEST_CASE("standing on a floor is one collision, and not one in every frame") {
  Play play(game_page("tile-seams"));
  play_on(play, 30, {});
  CHECK_FALSE(play.frame().findings.collisions.empty());
  CHECK(play.next_stop(lesson::PauseOn::Collision, -1) == 1);
}

TEST_CASE("a learner's edit to a core rule changes the game") {
  const lesson::Course course = with_bounce("def handle_collision(ball, brick):\n  return None\n");
  Play play(game_page("breakout", {}, course));
  play_on(play, 50);
  CHECK(score_in(play.frame().state) == 0);
  play.go_to(*play.next_stop(lesson::PauseOn::Disagreement, -1));
  const Collision& missed = play.frame().findings.collisions.front();
  CHECK(missed.wrong);
  CHECK(missed.setup().code().file == "mine.py");
}

TEST_CASE("broken or endless code stops a game at its last good frame") {
  using Catch::Matchers::ContainsSubstring;
  const auto [code, words] = GENERATE(table<std::string, std::string>({
      {"def handle_collision(ball, brick)\n", "mine.py:1"},
      {"def bounce(ball, brick): pass\n", "handle_collision"},
      {"def handle_collision(ball, brick):\n  ball.x = 0\n  return ball.z\n", "mine.py:3"},
      {"def handle_collision(ball, brick):\n  while True: 'x' * 1000000\n", "mine.py:2"},
  }));
  const lesson::Setup setup = game_page("breakout", {}, with_bounce(code));
  Play play(setup);
  while (!play.advance(nobody, 1'000'000)) CHECK_FALSE(play.error());
  REQUIRE(play.error());
  CHECK_THAT(play.error()->what(), ContainsSubstring(words));
  CHECK(play.frame().scene() == setup.scene);
  play.set_code(game_page("breakout"));
  play_on(play, 1);
}

TEST_CASE("a key file is read as people type it") {
  const KeyScript keys(
      "\xEF\xBB\xBF# warm up\r\n2 Left, FIRE\r\n\r\n1\r\n\t1 mouse 12.5 -3 # aim\r\n1 auto",
      "keys.txt");
  CHECK(keys.at(1) == Keys{.left = true, .fire = true});
  CHECK(keys.at(2) == Keys{});
  CHECK(keys.at(3) == Keys{.mouse = Vec2{12.5, -3}});
  CHECK(keys.at(4) == nobody);
  CHECK(keys.at(5) == Keys{});
  CHECK(KeyScript().at(5) == nobody);
  using Catch::Matchers::StartsWith;
  CHECK_THROWS_WITH(KeyScript("1 left\n20 lfet", "k"), StartsWith("k:2:4: there is no key"));
  CHECK_THROWS_WITH(KeyScript("left", "k"), StartsWith("k:1:1: here should be a count"));
  CHECK_THROWS_WITH(KeyScript("-1 left", "k"), StartsWith("k:1:1:"));
  CHECK_THROWS_WITH(KeyScript("1 mouse 3 nan", "k"), StartsWith("k:1:11:"));
}

TEST_CASE("judging a frame's collisions goes in slices too, however slow the rule") {
  lesson::Setup setup = game_page("breakout", "The ball that sticks");
  setup.edited = script::Source{
      "mine.py", "def hit_paddle(ball, paddle):\n  for i in range(40_000): pass\n  return True"};
  const auto slices_of = [&](judge::Tracing tracing) {
    FrameLoop loop(GameCode(setup), tracing);
    loop.begin(setup.scene, {});
    int slices = 1;
    for (Work budget = 0; !loop.advance(budget = 10'000);) ++slices;
    return slices;
  };
  // The rule is run again to be judged, and once more on appeal.
  CHECK(slices_of(judge::Tracing::On) > 2 * slices_of(judge::Tracing::Off));
}

TEST_CASE("a rule's own failing test lines do not stop its game") {
  lesson::Setup setup = game_page("breakout", "The ball that sticks");
  setup.edited =
      script::Source{"mine.py", setup.code().text + "print(hit_paddle(Ball(), Paddle()))"};
  Play play(setup);
  play.advance({});
  CHECK_FALSE(play.error());
}

}  // namespace hitbox::game
