#include <catch2/catch_test_macros.hpp>

#include "support/process.hpp"

namespace hitbox::test {
namespace {

Finished exec_script(std::string_view code) {
  const TemporaryFolder folder;
  return run_program({program(), "exec", folder.write("my script.py", code)});
}

}  // namespace

TEST_CASE("exec prints what a script prints, and it may import a lesson's rule") {
  const Finished done = exec_script(
      "from box_box import check_for_collision\n"
      "class Box:\n"
      "  def __init__(self, x): self.left, self.right, self.top, self.bottom = x, x + 2, 0, 2\n"
      "print([check_for_collision(Box(0), Box(x)) for x in (1, 2)], 'é')\n");
  CHECK(done.status == 0);
  CHECK(done.out == "[True, False] é\n");
  CHECK(done.err.empty());
}

TEST_CASE("exec runs every line of a script, however long it takes or however it ends") {
  const std::string function = "def total(n): return sum(range(n))\n";
  CHECK(exec_script(function + "print(total(1_000_000))").out == "499999500000\n");
  CHECK(exec_script(function + "print(total(unknown))").status == 1);
}

TEST_CASE("exec keeps what was printed before a fault, and gives status 1") {
  const Finished failed = exec_script("print('so far')\nprint([0] * 10**9)\n");
  CHECK(failed.status == 1);
  CHECK(failed.out == "so far\n");
  CHECK(failed.err.contains("my script.py:2:7: This code needs more than the limit of 256 MB"));

  const Finished refused = exec_script("print('so far')\nimport socket\n");
  CHECK(refused.status == 1);
  CHECK(refused.out.empty());
  CHECK(refused.err.contains("my script.py:2:1: `socket` cannot be imported"));
}

TEST_CASE("exec gives status 2 for a file that is not there") {
  const TemporaryFolder folder;
  const Finished missing = run_program({program(), "exec", folder / "none.py"});
  CHECK(missing.status == 2);
  CHECK(missing.err.contains("none.py"));
}

}  // namespace hitbox::test
