#include <functional>
#include <random>

#include "game/games.hpp"

namespace hitbox::game {
namespace {

constexpr std::size_t five_seconds = 5 * frames_per_second;

struct Season {
  int games = 0;  ///< Those that ended.
  int won = 0;
};

/// Lets a game play itself, again and again with other seeds, and looks at every frame.
Season play_season(const lesson::Setup& setup, std::size_t frames,
                   const std::function<bool(const scene::Scene&)>& is_sound) {
  FrameLoop loop(GameCode(setup), judge::Tracing::Off);
  Season season;
  scene::Scene scene = setup.scene;
  for (std::size_t frame = 0; frame < frames; ++frame) {
    loop.begin(std::move(scene), nobody);
    finish(loop);
    if (loop.outcome().error) FAIL("frame " << frame << " fails");
    scene = loop.take_scene();
    if (!is_sound(scene)) FAIL("frame " << frame << " is not sound");
    if (!is_over(scene.state)) continue;
    ++season.games;
    if (scene.state.at("message") == scene::StateValue{"You win!"}) ++season.won;
    scene = setup.scene;
    scene.state["random"] = std::int64_t{season.games};
  }
  return season;
}

Season breakout_season(std::size_t frames) {
  int frames_in_paddle = 0;
  return play_season(game_page("breakout"), frames, [&](const scene::Scene& scene) {
    const auto box = [&](std::string_view name) {
      return geometry::bounds(scene.find(name)->shape);
    };
    frames_in_paddle = box("ball").overlaps(box("paddle")) ? frames_in_paddle + 1 : 0;
    return box("field").contains(box("ball")) && frames_in_paddle <= 3;
  });
}

int lit_pixels(const scene::Scene& scene) {
  int count = 0;
  for (const std::size_t shield : scene.group("shields")) {
    count += std::get<geometry::Sprite>(scene.bodies[shield].shape).pixels.lit_count();
  }
  return count;
}

bool has_pixel_under_alien(const scene::Scene& scene) {
  const std::vector<std::size_t> shields = scene.group("shields");
  return std::ranges::any_of(scene.bodies, [&](const scene::Body& alien) {
    if (alien.group != "aliens" || !alien.alive) return false;
    const Rect box = geometry::bounds(alien.shape);
    return std::ranges::any_of(shields, [&](std::size_t index) {
      const geometry::Shape& shield = scene.bodies[index].shape;
      return box.overlaps(geometry::bounds(shield)) && geometry::hits(box, shield);
    });
  });
}

/// Good shooting seldom lets the swarm reach the shields, so some games begin with it there.
void check_invaders_seasons(std::size_t frames) {
  const auto is_clear = [](const scene::Scene& scene) { return !has_pixel_under_alien(scene); };
  CHECK(play_season(game_page("invaders"), frames, is_clear).won > 0);
  lesson::Setup low = game_page("invaders", "Eaten alive");
  low.scene.state["ceasefire"] = false;
  CHECK(play_season(low, frames / 2, is_clear).games > 0);
}

/// Whether it is so of any frame in the first five seconds of a page that plays itself.
bool soon(const lesson::Setup& setup, const std::function<bool(const Frame&)>& symptom) {
  Play play(setup);
  while (play.now() < five_seconds && !is_over(play.frame().state)) {
    play_on(play, 1);
    if (symptom(play.frame())) return true;
  }
  return false;
}

/// The symptom shows on the page, and not once its faulty rule or import has been put right.
void check_fault(std::string_view id, std::string_view title,
                 const std::function<bool(const Frame&)>& symptom) {
  INFO(title);
  lesson::Setup setup = game_page(id, title);
  CHECK(soon(setup, symptom));
  CHECK(soon(setup,
             [](const Frame& frame) { return stops_at(frame, lesson::PauseOn::Disagreement); }));
  setup.rule_id = setup.rule().against;
  setup.course = setup.course.as_shipped();
  CHECK_FALSE(soon(setup, symptom));
}

}  // namespace

TEST_CASE("Breakout plays itself to a win, and the ball never sticks or leaves the field") {
  CHECK(breakout_season(12'000).won > 0);
}

TEST_CASE("Invaders never leaves a shield's pixel under a living alien") {
  check_invaders_seasons(4'000);
}

TEST_CASE("the games stay sound for 100,000 frames", "[.long]") {
  const Season season = breakout_season(100'000);
  CHECK(season.won == season.games);
  CHECK(season.won >= 5);
  check_invaders_seasons(100'000);
}

TEST_CASE("the coins and platform games play themselves to a win") {
  const auto any = [](const scene::Scene&) { return true; };
  CHECK(play_season(game_page("coins"), 600, any).won > 0);
  for (const char* id : {"tile-seams", "one-way", "slopes", "platformer"}) {
    CAPTURE(id);
    CHECK(play_season(game_page(id), 600, any).won > 0);
  }
}

TEST_CASE("each level that builds the platformer is won once its rule is right") {
  const auto unhurt = [](const scene::Scene& scene) {
    return scene.state.at("lives") == scene::StateValue{std::int64_t{3}};
  };
  for (const std::string part : {"gravity", "the jump", "ledges", "the hill", "the stomp"}) {
    CAPTURE(part);
    lesson::Setup setup = game_page("platformer", "Build it: " + part);
    setup.rule_id = setup.rule().against;
    setup.edited = setup.rule().code;
    CHECK(play_season(setup, 300, unhurt).won > 0);
  }
}

TEST_CASE("whatever is pressed, the platformer's player is never in a tile or under the hill") {
  const lesson::Setup setup = game_page("platformer");
  FrameLoop loop(GameCode(setup), judge::Tracing::Off);
  std::mt19937 random(3);
  scene::Scene scene = setup.scene;
  Keys keys;
  for (int frame = 0; frame < 6'000; ++frame) {
    if (frame % 12 == 0) {
      const auto one_in = [&](unsigned count) { return random() % count == 0; };
      keys = {.left = one_in(3), .right = one_in(2), .up = one_in(2), .down = one_in(6)};
    }
    loop.begin(std::move(scene), keys);
    finish(loop);
    if (loop.outcome().error) FAIL("frame " << frame << " fails");
    scene = loop.take_scene();
    const Rect player = geometry::bounds(scene.find("player")->shape);
    const auto plumb_line = geometry::Segment::between({player.center().x, player.bottom() - 0.01},
                                                       {player.center().x, player.bottom() - 33});
    for (const scene::Body& body : scene.bodies) {
      if ((body.group == "tiles" && geometry::hits(player, body.shape)) ||
          (body.group == "ramps" && geometry::hits(plumb_line, body.shape)))
        FAIL("in frame " << frame << " it is in " << body.name);
    }
    if (is_over(scene.state)) scene = setup.scene;
  }
}

TEST_CASE("ledges, slopes and long frames show their faults within five seconds") {
  const auto player_in = [](const Frame& frame) { return box_in(frame, "player"); };
  check_fault("one-way", "The jump that fell short",
              [&](const Frame& frame) { return player_in(frame).bottom() == 30; });
  check_fault("one-way", "Landing, and then not", [&](const Frame& frame) {
    return player_in(frame).x < 70 && player_in(frame).bottom() > 48;
  });
  check_fault("slopes", "The player who creeps",
              [&](const Frame& frame) { return player_in(frame).x > 45; });
  check_fault("slopes", "Hopping downhill",
              [](const Frame& frame) { return body_in(frame, "player").velocity.y > 1; });
  check_fault("slopes", "The jump that never starts", [](const Frame& frame) {
    return frame.number == five_seconds && score_in(frame.state) == 0;
  });
  check_fault("time-step", "One long frame",
              [&](const Frame& frame) { return player_in(frame).y > 86; });
  check_fault("time-step", "A very fast screen",
              [&](const Frame& frame) { return frame.number == 10 && player_in(frame).x == 40; });
  check_fault("platformer", "Climbing the air",
              [&](const Frame& frame) { return player_in(frame).bottom() < 96 - 45; });
}

TEST_CASE("each faulty page of Breakout shows its fault within five seconds") {
  check_fault("breakout", "One rule, a different game", [](const Frame& frame) {
    return frame.number == 26 && score_in(frame.state) > 0 && body_in(frame, "ball").velocity.x > 0;
  });
  check_fault("breakout", "The double flip in play", [](const Frame& frame) {
    return frame.number == 31 && score_in(frame.state) == 2 &&
           body_in(frame, "ball").velocity.y < 0;
  });
  int frames_in_paddle = 0;
  check_fault("breakout", "The ball that sticks", [&](const Frame& frame) {
    frames_in_paddle =
        box_in(frame, "ball").overlaps(box_in(frame, "paddle")) ? frames_in_paddle + 1 : 0;
    return frames_in_paddle > 30;
  });
  check_fault("breakout", "Too fast to hit", [](const Frame& frame) {
    return score_in(frame.state) == 0 && box_in(frame, "ball").bottom() < 70;
  });
}

TEST_CASE("each faulty page of Invaders shows its fault within five seconds") {
  check_fault("invaders", "It worked in the tutorial", [](const Frame& frame) {
    return frame.number == five_seconds && score_in(frame.state) == 0;
  });
  check_fault("invaders", "Stopped by thin air", [](const Frame& frame) {
    return !body_in(frame, "shot").alive && frame.number < 10 && box_in(frame, "shot").y == 179;
  });
  check_fault("invaders", "Always one move behind",
              [](const Frame& frame) { return has_pixel_under_alien(frame.scene()); });
  const int whole = lit_pixels(game_page("invaders", "Ghosts").scene);
  check_fault("invaders", "Ghosts",
              [&](const Frame& frame) { return lit_pixels(frame.scene()) < whole; });
}

TEST_CASE("each faulty page of the platform game shows its fault within five seconds") {
  check_fault("tile-seams", "The invisible wall", [](const Frame& frame) {
    return frame.number == five_seconds && box_in(frame, "player").x == 128;
  });
  check_fault("tile-seams", "Why touching must miss", [](const Frame& frame) {
    return frame.number == 1 && std::abs(box_in(frame, "player").x - 229) > 10;
  });
  check_fault("tile-seams", "Through the floor",
              [](const Frame& frame) { return box_in(frame, "player").y > 160; });
}

}  // namespace hitbox::game
