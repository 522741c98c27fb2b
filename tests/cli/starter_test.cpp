#include "tasks/starter/starter.hpp"

#include <ranges>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <nlohmann/json.hpp>

#include "base/words.hpp"
#include "cli/json.hpp"
#include "judge/run.hpp"
#include "replay/game.hpp"
#include "support/process.hpp"

namespace hitbox::cli {
namespace {

using Catch::Matchers::ContainsSubstring;

/// Plays each setup's game in real pygame, and holds what its rule did there to what it does here.
/// Gives how many of the calls found a hit.
int check_in_pygame(const std::vector<lesson::Setup>& setups) {
  const test::TemporaryFolder folder;
  Json jobs = Json::array();
  for (const lesson::Setup& setup : setups) {
    const script::Program program = setup.program();
    const script::Entry entry =
        program.entry(setup.function(), static_cast<int>(setup.parameters().size()));
    jobs.push_back({{"file", folder.write(fmt::format("game{}.py", jobs.size()),
                                          tasks::pygame_starter(setup))},
                    {"function", program.function(entry.function).name},
                    {"parameters", as_words(setup.parameters(), &lesson::Parameter::name)}});
  }
  const test::Finished played =
      test::run_program({(test::tools_prefix().parent_path() / "pygame/bin/python").string(),
                         test::source_path("tests/cli/starter_player.py").string(),
                         folder.write("jobs.json", jobs.dump())});
  INFO(played.err);
  REQUIRE(std::ranges::count(played.out, '\n') == std::ssize(setups));
  int hits = 0;
  auto line = std::views::split(played.out, '\n');
  auto next = line.begin();
  for (lesson::Setup setup : setups) {
    const Json game = Json::parse(std::string_view(*next++));
    CAPTURE(setup.lesson->id, setup.rule_id, game.value("error", ""));
    REQUIRE_FALSE(game.contains("error"));
    CHECK(game["drawn"] > 50);
    CHECK_FALSE(game["calls"].empty());
    for (const Json& call : game["calls"]) {
      setup.scene = scene::parse_scene_file(call["before"].get<std::string>(), "before").scene;
      const auto run = judge::finished_run(setup, judge::Tracing::Off);
      CAPTURE(call["frame"].dump());
      CHECK(datum_json(run->result(), run->after()) == call["result"]);
      CHECK(run->after() ==
            scene::parse_scene_file(call["after"].get<std::string>(), "after").scene);
      hits += run->result().truthy() ? 1 : 0;
    }
  }
  return hits;
}

}  // namespace

TEST_CASE("every rule's game runs in real pygame, where the rule does what it does here") {
  const lesson::Course course;
  const std::string id = GENERATE(from_range(lesson::Course::ids()));
  std::vector<lesson::Setup> setups{tasks::usual_starter(open_request(course, {id}).setup)};
  for (const lesson::Rule& rule : course.find(id)->rules)
    setups.push_back(open_request(course, {.lesson = id, .rule = rule.id}).setup);
  CAPTURE(id);
  CHECK(check_in_pygame(setups) > 0);
}

TEST_CASE("a game is built round the learner's own code, whatever names that has taken") {
  lesson::Setup setup = open_request(lesson::Course(), {"box-box"}).setup;
  setup.edited = {"mine.py", R"(WIDTH = 2
class Box:
    def near(self, one, other):
        across = abs(one.rect.centerx - other.centerx) * WIDTH < one.width + other.get_width()
        return across and one.get_top() < other.bottom and other.top < one.bottom
)"};
  CHECK(check_in_pygame({setup}) > 0);
  CHECK_THAT(tasks::pygame_starter(setup), ContainsSubstring("your own code"));
}

TEST_CASE("every rule's sketch plays here, and compiles with javac or runs in node") {
  const lesson::Course course;
  std::string java = test::read_file(test::source_path("tests/cli/Processing.java"));
  std::string script = test::read_file(test::source_path("tests/cli/p5.js"));
  std::size_t count = 0;
  for (const std::string& id : lesson::Course::ids()) {
    const lesson::Setup setup = tasks::usual_starter(open_request(course, {id}).setup);
    const std::string p5 = tasks::p5_starter(setup);
    const std::string processing = tasks::processing_starter(setup);
    for (const script::Source& sketch :
         {script::Source{id + ".js", p5}, {id + ".pde", processing}}) {
      replay::Game game(replay::GameFile{sketch});
      for (Work budget = 0; game.last() < 3 && !game.has_ended();)
        game.advance({}, budget = 1'000'000);
      INFO((game.error() ? game.error()->what() : ""));
      CHECK(game.last() == 3);
    }
    script += fmt::format("{{\n{}\nplay(setup, draw);\n}}\n", p5);
    java += fmt::format("class Sketch{} extends Processing {{\n{}}}\n", count++,
                        processing.substr(processing.find("// ---- The rule")));
  }
  const test::TemporaryFolder folder;
  const test::Finished built =
      test::run_program({test::tool("javac"), folder.write("Processing.java", java)});
  CHECK(built.err.substr(0, 2000).empty());
  const test::Finished played =
      test::run_program({test::tool("node"), folder.write("sketches.js", script)});
  CHECK(played.err.empty());
  CHECK(played.out == std::string(count, '.'));
}

TEST_CASE("each core lesson and each game ends with the page that hands its game out") {
  for (const lesson::LessonPointer& lesson : lesson::Course().lessons()) {
    CAPTURE(lesson->id);
    if (lesson->rank.part == lesson::Part::Further && !lesson->game) continue;
    CHECK(lesson->pages.back().starter);
    const test::Finished printed =
        test::run_program({test::program(), "code", lesson->id, "--for", "pygame"});
    CHECK(printed.out.contains("state = State()") == lesson->game.has_value());
  }
}

TEST_CASE("code says which libraries it can write a game for") {
  const test::Finished refused =
      test::run_program({test::program(), "code", "coins", "--for", "sdl"});
  CHECK(refused.status == 2);
  CHECK_THAT(refused.err, ContainsSubstring("pygame"));
}

}  // namespace hitbox::cli
