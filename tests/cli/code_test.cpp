#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "support/process.hpp"

namespace hitbox::cli {
namespace {

test::Finished code_of(test::Command arguments) {
  arguments.insert(arguments.begin(), {test::program(), "code"});
  return test::run_program(arguments);
}

}  // namespace

TEST_CASE("code prints Python that is marked right, and a stub that is not") {
  const test::TemporaryFolder folder;
  const auto marked = [&](const test::Finished& printed) {
    REQUIRE(printed.status == 0);
    const std::string answer = folder.write("answer.py", printed.out);
    return test::run_program({test::program(), "check", "box-box", answer}).status;
  };
  CHECK(marked(code_of({"box-box"})) == 0);
  CHECK(marked(code_of({"box-box", "--task", "write-check"})) == 1);
}

TEST_CASE("code prints JavaScript that runs with what the rule imports") {
  const test::TemporaryFolder folder;
  const std::string script = code_of({"coins", "--language", "javascript"}).out + R"(
    const coins = [new Box(3, 3, 2, 2), new Box(9, 9, 2, 2)];
    console.log(String(check_for_collision_list(new Box(0, 0, 4, 4), coins).length));)";
  CHECK(test::run_program({test::tool("node"), folder.write("a.js", script)}).out == "1\n");
}

TEST_CASE("code says why it prints nothing") {
  using Catch::Matchers::ContainsSubstring;
  const test::TemporaryFolder folder;
  const std::string file = folder.write("mine.py", "def hits(a, b):\n    return zip(a, b)\n");
  const test::Finished refused = code_of({"point-box", "--code", file, "--language", "cpp"});
  CHECK(refused.status == 1);
  CHECK(refused.out.empty());
  CHECK_THAT(refused.err, ContainsSubstring("mine.py:2:12: The C++ view cannot show line 2"));
  CHECK(code_of({"box-box", "--task", "pull-apart"}).status == 2);
}

}  // namespace hitbox::cli
