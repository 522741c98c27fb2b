#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "reliability/hardship.hpp"
#include "support/paths.hpp"

namespace hitbox::test {

using Catch::Matchers::ContainsSubstring;

TEST_CASE("an export that fills the disk says so, and leaves the folder as it was") {
  const std::string name = GENERATE("a.png", "a.svg", "a.pdf", "a.pptx", "a.gif", "a.html");
  const std::string steps = GENERATE("1", "1-2");
  CAPTURE(name, steps);
  const TemporaryFolder folder;
  const TemporaryFolder scratch;
  const std::string path = folder.write(name, "old");
  const Finished finished = [&] {
    const FullDisk full;
    return run_hitbox({"export", "box-box", "--size", "320x180", "--step", steps, "-o", path},
                      {"env", "TMPDIR=" + scratch.path().string()});
  }();
  CHECK(finished.status == 2);
  CHECK_THAT(finished.err, ContainsSubstring("cannot write"));
  CHECK(files_in(folder.path()) == std::map<std::string, std::string>{{name, "old"}});
  CHECK(files_in(scratch.path()).empty());
}

TEST_CASE("an export that is killed as it writes leaves the old file whole") {
  const TemporaryFolder folder;
  const std::string path = folder.write(GENERATE("a.png", "a.pdf"), "old");
  const int status = [&] {
    const FullDisk full(FullDisk::Then::ProgramIsKilled);
    return run_hitbox({"export", "box-box", "--size", "320x180", "-o", path}).status;
  }();
  CHECK(status == killed_while_saving);
  CHECK(read_file(path) == "old");
}

TEST_CASE("output that cannot be written is an error, however long it is") {
  const TemporaryFolder folder;
  const std::string script = folder.write("a.py", "for i in range(10000): print(i)");
  for (const Command& command : std::vector<Command>{
           {"list"}, {"list", "--json"}, {"run", "many-bodies", "--steps"}, {"exec", script}}) {
    CAPTURE(command);
    const Finished finished = run_hitbox(command, {"sh", "-c", R"(exec "$0" "$@" >/dev/full)"});
    CHECK(finished.status == 2);
    CHECK_THAT(finished.err, ContainsSubstring("cannot write"));
  }
}

TEST_CASE("a read-only file is refused, and not replaced") {
  const TemporaryFolder folder;
  const std::string path = folder.write("handout.toml", "old");
  const ReadOnly locked(path);
  CHECK_THROWS_WITH(write_file(path, "new"), ContainsSubstring("Permission denied"));
  CHECK(read_file(path) == "old");
}

TEST_CASE("a lesson is made, checked, marked and exported under a path with spaces and accents") {
  const TemporaryFolder folder;
  const Command in_plain_c{"env", "LC_ALL=C"};
  const std::string lesson = folder / "Año 9 — leçon (1) 碰撞";
  const auto output = [&](const Command& command) {
    const Finished finished = run_hitbox(command, in_plain_c);
    CAPTURE(command, finished.err);
    CHECK(finished.status == 0);
    return finished.out;
  };
  output({"new", lesson});
  output({"validate", lesson});
  const std::string answer =
      folder.write("Zoë O'Neil.py", read_file(lesson + "/rules/by-distance.py"));
  CHECK_THAT(output({"check", lesson, answer, "--csv"}), ContainsSubstring("Zoë O'Neil"));
  output(
      {"export", lesson, "--step", "1-2", "--size", "320x180", "-o", lesson + "/vidéo 100%.png"});
  CHECK(files_in(lesson).contains("vidéo 100%-002.png"));
}

TEST_CASE("a decimal comma changes nothing that commands read or write") {
  const TemporaryFolder folder;
  const Command comma = with_decimal_comma(folder);
  const auto written = [&](const Command& launcher) {
    const TemporaryFolder output;
    const std::string script = output.write("a.py", "print(float('1.5'), f'{1234.5:.2f}', 1e-7)");
    std::string printed = run_hitbox({"exec", script}, launcher).out;
    printed += run_hitbox({"run", "box-box", "--set", "a.x=12.5", "--json"}, launcher).out;
    for (const char* name : {"a.svg", "a.png"}) {
      run_hitbox(
          {"export", "box-box", "--set", "a.x=12.5", "--size", "320x180", "-o", output / name},
          launcher);
    }
    return std::pair(printed, files_in(output.path()));
  };
  const auto [printed, files] = written(comma);
  CHECK_THAT(printed, ContainsSubstring("1.5 1234.50 1e-07") && ContainsSubstring(R"("x":12.5)"));
  CHECK(files.size() == 3);
  CHECK((files == written({"env", "LC_ALL=C"}).second));
}

}  // namespace hitbox::test
