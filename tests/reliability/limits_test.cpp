#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fmt/format.h>

#include "reliability/hardship.hpp"
#include "script/machine.hpp"

// Each limit just under and just over, through the real program with its memory capped.
#include "support/paths.hpp"

namespace hitbox::test {
namespace {

void check_works(const Command& command) {
  const Finished finished = run_in_little_memory(command);
  CAPTURE(command, finished.err);
  CHECK(finished.status == 0);
}

void check_refused(const Command& command, int status, const std::string& words) {
  const Finished finished = run_in_little_memory(command);
  CAPTURE(command);
  CHECK(finished.status == status);
  CHECK_THAT(finished.err, Catch::Matchers::ContainsSubstring(words));
}

std::string padded(std::string text, std::size_t size) {
  text += "\n#";
  text.resize(size, '-');
  return text;
}

/// A rule, and a script too, that does about this much work.
std::string busy_code(double work) {
  const auto code = [](Work turns) {
    return fmt::format(
        "def f(a, b):\n  for i in range({}): a = i + 1\n  return True\n"
        "if __name__ == '__main__': f(0, 0)",
        turns);
  };
  const auto work_of = [&](Work turns) {
    script::Machine machine(script::Program({"a.py", code(turns)}), nullptr, {});
    machine.start_script();
    REQUIRE(machine.run(script::Limits{}.work));
    return machine.work();
  };
  return code(static_cast<Work>(work) / (work_of(2) - work_of(1)));
}

constexpr std::string_view two_boxes = R"(format = 1
body = [{ name = "a", shape = "box", x = 0, y = 0, w = 1, h = 1 },
        { name = "b", shape = "box", x = 0, y = 0, w = 1, h = 1 }])";

}  // namespace

TEST_CASE("a code file may hold 1 MB, and a scene or lesson file 16") {
  const TemporaryFolder folder;
  const auto script = [&](std::size_t size) {
    return Command{"exec", folder.write("a.py", padded("pass", size))};
  };
  check_works(script(megabyte));
  CHECK(run_in_little_memory(script(megabyte + 1)).err.contains("1 MB"));

  const auto scene = [&](std::size_t size) {
    const std::string path = folder.write("a.toml", padded(std::string(two_boxes), size));
    return Command{"run", "box-box", "--scene", path};
  };
  check_works(scene(16 * megabyte));
  check_refused(scene(16 * megabyte + 1), 2, "16 MB");

  check_works({"new", folder / "mine"});
  const std::string manifest = read_file(folder / "mine/lesson.toml");
  folder.write("mine/lesson.toml", padded(manifest, 16 * megabyte));
  check_works({"run", folder / "mine"});
  folder.write("mine/lesson.toml", padded(manifest, 16 * megabyte + 1));
  check_refused({"run", folder / "mine"}, 2, "16 MB");
}

TEST_CASE("code may nest 100 deep, and call 1,000 deep") {
  const TemporaryFolder folder;
  const auto nested = [&](std::size_t depth) {
    const std::string text = "x = " + std::string(depth, '[') + std::string(depth, ']');
    return Command{"exec", folder.write("a.py", text)};
  };
  check_works(nested(100));
  check_refused(nested(101), 1, "100");

  const auto calls = [&](int depth) {
    const std::string text = fmt::format("def f(n):\n  if n > 1: f(n - 1)\nf({})", depth);
    return Command{"exec", folder.write("a.py", text)};
  };
  check_works(calls(1000));
  check_refused(calls(1001), 1, "nested more deeply");
}

TEST_CASE("data in a file may nest 100 deep") {
  const TemporaryFolder folder;
  const auto nested = [&](std::size_t depth) {
    const std::string text = "format = 1\nx = " + std::string(depth, '[') + std::string(depth, ']');
    return Command{"run", "box-box", "--scene", folder.write("a.toml", text)};
  };
  // No field takes such a value, but it has been read.
  check_refused(nested(100), 2, "cannot have the field");
  check_refused(nested(101), 2, "100 levels");
}

TEST_CASE("a trace may hold 1,000,000 steps, and a longer run still finishes") {
  const TemporaryFolder folder;
  const auto report = [&](int steps) {
    // The call, the end of the loop and the return are steps too.
    const std::string text =
        fmt::format("def f(a, b):\n  for i in range({}): pass\n  return True", steps - 3);
    return run_in_little_memory({"run", "box-box", "--code", folder.write("a.py", text), "--json"})
        .out;
  };
  CHECK(report(1'000'000).contains(R"("agrees":true,"steps":1000000,"bodies")"));
  CHECK(report(1'000'001).contains(R"("agrees":true,"steps":1000000,"truncated":true)"));
}

TEST_CASE("a run may use 256 MB, however it comes by them") {
  const TemporaryFolder folder;
  check_works({"exec", folder.write("a.py", "text = 'x' * 250_000_000")});
  const std::string greedy =
      GENERATE("text = 'x' * 270_000_000", "items = [0] * 10**9", "s = 'x'\nwhile True: s += s",
               "a = []\nwhile True: a.append([0] * 1000)", "a = [0]\nwhile True: a.extend(a)",
               "d = {}\nfor i in range(10**9): d[i] = 'x' * 1000 + str(i)",
               "a = ['x' * 1_000_000] * 1000\nprint(len(str(a)))");
  CAPTURE(greedy);
  check_refused({"exec", folder.write("a.py", greedy)}, 1, "256 MB");
}

TEST_CASE("a run has work enough for all the pairs of 2,000 balls, and its trace stops first") {
  const std::string crowd = source_path("lessons/many-bodies/scenes/two-thousand.toml").string();
  const Finished finished = run_in_little_memory(
      {"run", "many-bodies", "--rule", "all-pairs", "--scene", crowd, "--json"});
  CHECK(finished.status == 0);
  CHECK(finished.out.contains(R"("agrees":true,"steps":1000000)"));

  const TemporaryFolder folder;
  const std::string endless = folder.write("a.py", "def f(a, b):\n  while True: a.x = 1");
  check_refused({"run", "box-box", "--code", endless}, 1, "a.py:2");
}

TEST_CASE("a run may do 800,000,000 units of work") {
  const TemporaryFolder folder;
  check_works({"run", "box-box", "--code", folder.write("a.py", busy_code(799e6))});
  check_refused({"run", "box-box", "--code", folder.write("a.py", busy_code(801e6))}, 1,
                "limit on work");
}

TEST_CASE("a script may do 30 times the work of a run", "[.long]") {
  const TemporaryFolder folder;
  check_works({"exec", folder.write("a.py", busy_code(30 * 799e6))});
  check_refused({"exec", folder.write("a.py", busy_code(30 * 801e6))}, 1, "limit on work");
}

TEST_CASE("a scene may hold 10,000 bodies, a sprite 1024 a side, and a coordinate of 1,000,000") {
  const TemporaryFolder folder;
  const auto drawn = [&](const std::string& lesson, const std::string& text) {
    return Command{"export", lesson,           "--scene", folder.write("a.toml", text),
                   "-o",     folder / "a.png", "--size",  "640x360"};
  };
  const auto crowd = [&](int count) {
    return drawn(
        "box-box",
        fmt::format("{}, {{ name = 'c', group = 'more', shape = 'point', x = 0, y = 0, scatter = "
                    "{{ count = {}, w = 900, h = 900 }} }}]",
                    two_boxes.substr(0, two_boxes.size() - 1), count - 2));
  };
  check_works(crowd(10'000));
  check_refused(crowd(10'001), 2, "10,000");

  const auto shield = [&](int rows) {
    std::string text = R"(format = 1
body = [{ name = "alien", shape = "sprite", x = 5, y = 5, pixels = ["##"] },
        { name = "shield", group = "shields", shape = "sprite", x = 0, y = 0, pixels = [)";
    for (int row = 0; row < rows; ++row) text += fmt::format("'{:#<1024}',", "");
    return drawn("shield-erosion", text + "] }]");
  };
  check_works(shield(1024));
  check_refused(shield(1025), 2, "1024");

  check_works({"export", "box-box", "--set", "a.x=-1000000", "-o", folder / "a.svg"});
  check_refused({"run", "box-box", "--set", "a.x=1000000.5"}, 2, "1,000,000");
  check_refused({"run", "box-box", "--set", "a.x=nan"}, 2, "a.x");
}

TEST_CASE("an export may be 8192 pixels a side, and 1,000 slides long") {
  const TemporaryFolder folder;
  const auto sized = [&](const std::string& size) {
    return Command{"export", "box-box", "--size", size, "-o", folder / "a.png"};
  };
  check_works(sized("8192x8192"));
  check_refused(sized("8193x100"), 2, "8192");

  const std::string code = folder.write("a.py", "def f(a, b):\n  for i in range(2000): pass");
  const auto steps = [&](const std::string& range) {
    return Command{"export", "box-box",  "--code", code, "--step",
                   range,    "--layout", "code",   "-o", folder / "a.pdf"};
  };
  check_works(steps("1-1000"));
  check_refused(steps("1-1001"), 2, "1001 slides");
}

}  // namespace hitbox::test
