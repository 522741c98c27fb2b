#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "support/paths.hpp"
#include "support/process.hpp"

namespace hitbox::cli {
namespace {

using Catch::Matchers::ContainsSubstring;

test::Finished hitbox_with(test::Command arguments) {
  arguments.insert(arguments.begin(), test::program());
  return test::run_program(arguments);
}

constexpr std::string_view good_answer =
    "def hits(p, b):\r\n\treturn b.left <= p.x < b.right and b.top <= p.y < b.bottom\r\n";

}  // namespace

TEST_CASE("list names each lesson and its rules") {
  CHECK_THAT(hitbox_with({"list"}).out,
             ContainsSubstring("bounce-side") && ContainsSubstring("smallest-overlap~"));
  const auto lessons = nlohmann::json::parse(hitbox_with({"list", "--json"}).out);
  CHECK(lessons[0]["id"] == "point-box");
  CHECK(lessons[0]["rules"][0]["id"] == "both-axes");
}

TEST_CASE("run --json gives the result, the truth and the bodies") {
  const test::TemporaryFolder folder;
  const std::string scene = folder.write("my scène.toml", R"(body = [
    { name = "ball", shape = "box", x = 0, y = 15, w = 12, h = 12, vx = -6, vy = -6 },
    { name = "brick", shape = "box", x = 0, y = 0, w = 42, h = 20 }])");
  const auto done =
      hitbox_with({"run", "--set", "ball.x=-10", "bounce-side", "--scene", scene, "--json"});
  CHECK(done.status == 0);
  auto answer = nlohmann::json::parse(done.out);
  CHECK(answer["steps"] > 5);
  answer.erase("steps");
  CHECK(answer.dump() ==
        nlohmann::json::parse(R"({"result": "left", "truth": "bottom", "agrees": false, "bodies": {
      "ball": {"x": -10, "y": 15, "w": 12, "h": 12, "vx": -6, "vy": -6, "alive": true},
      "brick": {"x": 0, "y": 0, "w": 42, "h": 20, "vx": 0, "vy": 0, "alive": false}}})")
            .dump());
}

TEST_CASE("run --steps prints a line for each step") {
  const int steps = nlohmann::json::parse(hitbox_with({"run", "box-box", "--json"}).out)["steps"];
  const std::string text = hitbox_with({"run", "box-box", "--steps"}).out;
  CHECK_THAT(text, ContainsSubstring(std::to_string(steps) + "  line "));
  CHECK_THAT(text, !ContainsSubstring(std::to_string(steps + 1) + "  line "));
}

TEST_CASE("run --steps --json holds a trace, which is empty if the code never began") {
  const auto json = nlohmann::json::parse(hitbox_with({"run", "box-box", "--steps", "--json"}).out);
  CHECK(json["trace"].size() == json["steps"]);
  CHECK(json["trace"][0]["file"] == "lessons/box-box/rules/four-edges.py");
  CHECK(json["trace"].back()["line"] > json["trace"][0]["line"]);

  const test::TemporaryFolder folder;
  const auto broken =
      hitbox_with({"run", "box-box", "--steps", "--json", "--code", folder.write("a.py", "def")});
  CHECK(nlohmann::json::parse(broken.out)["trace"] == nlohmann::json::array());
}

TEST_CASE("bad input gives one message and status 2") {
  const auto [arguments, words] = GENERATE(table<test::Command, std::string>({
      {{"run"}, "LESSON is required"},
      {{"rnu", "box-box"}, "did you mean \"run\"?"},
      {{"run", "box-bx"}, "did you mean \"box-box\"?"},
      {{"run", "box-box", "--rule", "four-edge"}, "did you mean \"four-edges\"?"},
      {{"run", "box-box", "--page", "0"}, "no page 0"},
      {{"run", "box-box", "--page", "two"}, "--page"},
      {{"run", "box-box", "--set", "a.r=1"}, "no field \"r\""},
      {{"run", "box-box", "--scene", "nowhere.toml"}, "nowhere.toml: cannot read"},
      {{"run", "box-box", "--code", "nowhere.py"}, "nowhere.py: cannot read"},
      {{"run", "box-box", "--jsn"}, "--jsn"},
      {{"check", "box-box", "a.py", "--task", "none"}, "no task \"none\""},
      {{"check", "box-box", "a.py", "--json", "--csv"}, "not both"},
      {{"check", "box-box", "--spreadsheet", "a.py", "b.py"}, "name in .csv"},
      {{"validate", "/"}, "no lesson.toml"},
  }));
  const auto done = hitbox_with(arguments);
  CHECK(done.status == 2);
  CHECK(done.out.empty());
  CHECK_THAT(done.err, ContainsSubstring(words));
  CHECK(done.err.find('\n') == done.err.size() - 1);
}

TEST_CASE("code that fails gives its place and status 1") {
  const test::TemporaryFolder folder;
  const std::string code = folder.write("mine.py", "def hits(p, b):\n    return p.x / 0\n");
  const auto done = hitbox_with({"run", "point-box", "--code", code});
  CHECK(done.status == 1);
  CHECK(done.err.starts_with(code + ":2:"));
}

TEST_CASE("check marks every file, whatever the others do") {
  const test::TemporaryFolder folder;
  folder.write("class/a endless.py", "def hits(p, b):\n  while True: pass");
  folder.write("class/b broken.py", "def hits(p, b)");
  folder.write("class/c wrong.py.txt", "def hits(p, b): return True");
  folder.write("class/._d.py", "what a Mac leaves");
  const std::string good = folder.write("class/d/José.py", good_answer);
  const auto done = hitbox_with({"check", "point-box", folder / "class", "--json"});
  CHECK(done.status == 1);
  std::string marks;
  for (const auto& row : nlohmann::json::parse(done.out))
    marks += row["mark"].get<std::string>() + " ";
  CHECK(marks == "limit error wrong passed ");

  CHECK(hitbox_with({"check", "point-box", good}).status == 0);
  const auto missing = hitbox_with({"check", "point-box", "nowhere.py", good});
  CHECK(missing.status == 2);
  CHECK_THAT(missing.out, ContainsSubstring("1 of 2 files passed"));
}

TEST_CASE("a class gets the same rows, in the same order, on all cores as on one") {
  const test::TemporaryFolder folder;
  for (int student = 10; student < 29; ++student) {
    folder.write(
        fmt::format("s{}.py", student),
        fmt::format("def hits(p, b): return b.x <= p.x < b.right + {} and b.y <= p.y < b.bottom",
                    student % 3));
  }
  const test::Command check{test::program(), "check", "point-box", folder.path().string(), "--csv"};
  test::Command alone{"env", "HITBOX_THREADS=0"};
  alone.append_range(check);
  const std::string rows = test::run_program(check).out;
  CHECK(std::ranges::count(rows, '\n') == 20);
  CHECK(rows.contains("s27.py\",passed"));
  CHECK(rows == test::run_program(alone).out);
}

TEST_CASE("check keeps its marks in one column, whatever the files are called") {
  const test::TemporaryFolder folder;
  const std::string long_name = std::string(60, 'x') + ".py";
  for (const std::string& name : std::vector<std::string>{"Zoë.py", "李明.py", long_name})
    folder.write(name, good_answer);
  const auto done = test::run_program({"env", "-C", folder.path().string(), test::program(),
                                       "check", "point-box", "Zoë.py", "李明.py", long_name});
  const std::string mark = "passed  Right in all 6,000 test scenes.\n";
  CHECK_THAT(done.out, Catch::Matchers::StartsWith("Zoë.py   " + mark + "李明.py  " + mark +
                                                   long_name + "\n         " + mark));
}

TEST_CASE("in CSV a file's name stays text") {
  const test::TemporaryFolder folder;
  folder.write("=1+1,\"é\".py", good_answer);
  const auto done = test::run_program({"env", "-C", folder.path().string(), test::program(),
                                       "check", "point-box", "=1+1,\"é\".py", "--csv"});
  const std::string script = R"(import csv, sys
[row] = csv.DictReader(open(sys.argv[1], encoding="utf-8-sig"))
print(row["file"], row["mark"]))";
  const auto python = test::run_program(
      {test::tool("python"), "-X", "utf8", "-c", script, folder.write("marks.csv", done.out)});
  CHECK(python.out == "'=1+1,\"é\".py passed\n");
}

TEST_CASE("check lists what it cannot read, and names each student in both kinds of CSV") {
  const test::TemporaryFolder folder;
  folder.write("9b/Zoë 😀; a/answer.txt", good_answer);
  folder.write("9b/=ben/answer.pdf", "%PDF-1.4");
  const test::Command check{"check", "point-box", folder / "9b", "--spreadsheet",
                            folder / "9b/marks.csv"};
  const auto table = hitbox_with(check);
  CHECK(table.status == 2);
  CHECK_THAT(table.out, ContainsSubstring("unreadable  this is a PDF; ask for the hand-in"));
  const std::string script = R"(import csv, sys
assert open(sys.argv[2], "rb").read(2) == b"\xff\xfe"
rows = list(csv.reader(open(sys.argv[1], encoding="utf-8-sig")))
sheet = list(csv.reader(open(sys.argv[2], encoding="utf-16"), delimiter="\t"))
assert [row[:6] for row in rows] == [row[:6] for row in sheet]
assert [row[6] for row in sheet] == ["percent", "", "100"]
print(*rows[0], *[":".join([row[1], *row[5:7]]) for row in rows[1:]]))";
  const std::string csv = hitbox_with({"check", "point-box", folder / "9b", "--csv"}).out;
  const auto python = test::run_program({test::tool("python"), "-X", "utf8", "-c", script,
                                         folder.write("plain.csv", csv), check.back()});
  CHECK(python.out ==
        "file mark line message scene student score slip unreadable:'=ben:0 passed:Zoë 😀; a:1\n");
}

TEST_CASE("a new lesson validates and runs, and a spoilt one does not") {
  const test::TemporaryFolder folder;
  const std::string lesson = folder / "my lessons/darts";
  CHECK(hitbox_with({"new", lesson}).status == 0);
  CHECK_THAT(hitbox_with({"validate", lesson}).out, ContainsSubstring("is sound"));
  CHECK(nlohmann::json::parse(hitbox_with({"run", lesson, "--json"}).out)["agrees"] == true);
  CHECK(hitbox_with({"new", lesson}).status == 2);

  const std::string toml = test::read_file(lesson + "/lesson.toml");
  folder.write(
      "my lessons/darts/lesson.toml",
      toml +
          "\n[[page]]\ntitle = 'Sizes'\ntext = '''\nSee:\n\n![A dart](pictures/dart.png)\n'''\n");
  const auto pictured = hitbox_with({"validate", lesson});
  CHECK(pictured.status == 2);
  CHECK_THAT(pictured.err,
             ContainsSubstring("lesson.toml:" + std::to_string(std::ranges::count(toml, '\n') + 7) +
                               ":1: the lesson has no picture pictures/dart.png"));

  folder.write("my lessons/darts/rules/square-board.py", "def hits(a, b):\n  return a.x => 1");
  const auto spoilt = hitbox_with({"validate", lesson});
  CHECK(spoilt.status == 2);
  CHECK_THAT(spoilt.err, ContainsSubstring("square-board.py:2:"));
}

}  // namespace hitbox::cli
