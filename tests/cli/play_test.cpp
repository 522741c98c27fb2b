#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <nlohmann/json.hpp>

#include "support/paths.hpp"
#include "support/process.hpp"

namespace hitbox::cli {
namespace {

test::Finished hitbox_play(test::Command arguments) {
  arguments.insert(arguments.begin(), {test::program(), "play"});
  return test::run_program(arguments);
}

nlohmann::json played_json(test::Command arguments) {
  arguments.emplace_back("--json");
  const test::Finished done = hitbox_play(arguments);
  REQUIRE(done.err.empty());
  return nlohmann::json::parse(done.out);
}

}  // namespace

TEST_CASE("play --json gives the frames, the score and the bodies") {
  const nlohmann::json played = played_json({"coins", "--frames", "1000"});
  CHECK(played["frames"] == 1000);
  CHECK(played["score"] == 10);
  CHECK(played["state"]["label"] == "Coins: 0");
  CHECK(played["bodies"]["tank"]["w"] == 16);
  CHECK(played_json({"coins", "--frames", "0"})["score"] == 0);
}

TEST_CASE("play presses the keys in a file, and then none") {
  const test::TemporaryFolder folder;
  const std::string keys = folder.write("keys.txt", "10 left\n4 right\n");
  CHECK(played_json({"breakout", "--frames", "30", "--keys", keys})["bodies"]["paddle"]["x"] ==
        100 - 6 * 4);
}

TEST_CASE("play lists collisions, and can switch the rule that a game imports") {
  const nlohmann::json first =
      played_json({"breakout", "--page", "2", "--frames", "40", "--collisions", "--import",
                   "bounce-side=by-path"})["collisions"][0];
  CHECK(first["rule"] == "by-path");
  CHECK(first["result"] == "bottom");
  CHECK(first["agrees"] == true);
}

TEST_CASE("play ends with status 1 when the code fails") {
  const test::TemporaryFolder folder;
  const std::string code =
      folder.write("mine.py", "def hit_bricks(ball, bricks):\n  return 1 / 0\n");
  const test::Finished done = hitbox_play({"breakout", "--frames", "60", "--code", code});
  CHECK(done.status == 1);
  CHECK(done.err.starts_with(code + ":2:"));
}

TEST_CASE("play refuses what it cannot play") {
  const auto [arguments, words] = GENERATE(table<test::Command, std::string>({
      {{"breakout"}, "--frames is required"},
      {{"breakout", "--frames", "-1"}, "from 0 upward"},
      {{"box-box", "--frames", "1"}, "try coins, breakout"},
      {{"breakout", "--frames", "1", "--page", "4"}, "try --page 1"},
      {{"coins", "--frames", "1", "--rule", "first-only"}, "does not use the rule"},
      {{"breakout", "--frames", "1", "--import", "bounce-side"}, "LESSON=RULE"},
      {{"breakout", "--frames", "1", "--import", "point-box=fixed-alien"}, "does not import"},
      {{"breakout", "--frames", "1", "--keys", "missing.txt"}, "missing.txt"},
  }));
  const test::Finished done = hitbox_play(arguments);
  CHECK(done.status == 2);
  CHECK_THAT(done.err, Catch::Matchers::ContainsSubstring(words));
}

TEST_CASE("export makes a slide of a frame, and a GIF of play") {
  const test::TemporaryFolder folder;
  const auto exported = [&](const std::string& name) {
    const std::string path = folder.path() / name;
    REQUIRE(test::run_program({test::program(), "export", "breakout", "--page", "3", "--frames",
                               "25", "--size", "320x180", "-o", path})
                .status == 0);
    return test::read_file(path);
  };
  CHECK(exported("frame.html").contains("But it came in through the left."));
  const std::string gif = exported("play.gif");
  int pictures = 0;
  for (std::size_t at = 0; (at = gif.find("\x21\xF9\x04", at + 1)) != std::string::npos;)
    ++pictures;
  CHECK(pictures == 13);
}

}  // namespace hitbox::cli
