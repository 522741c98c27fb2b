#include "lesson/lesson_file.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "lesson/lesson_helpers.hpp"
#include "support/paths.hpp"
#include "tasks/validation.hpp"

namespace hitbox::lesson {

using Catch::Matchers::ContainsSubstring;

TEST_CASE("every shipped lesson is valid") {
  const Course course;
  const std::string id = GENERATE(from_range(Course::ids()));
  std::string faults;
  for (const Error& fault : tasks::validate(course, course.find(id)))
    faults += fault.what() + std::string("\n");
  CAPTURE(id, faults);
  CHECK(faults.empty());
}

TEST_CASE("a new lesson is valid, and is never written over another") {
  const DraftLesson draft;
  CHECK(tasks::validate({}, draft.open()).empty());
  draft.replace("lesson.toml", "Did the dart", "Mine: did the dart");
  CHECK_THROWS_WITH(write_new_lesson(*test::disk(), draft.path()),
                    ContainsSubstring("here already"));
  CHECK(draft.open()->title.starts_with("Mine"));
  CHECK(draft.open()->id == "darts");
}

TEST_CASE("a fault in lesson.toml is named at its line") {
  const auto [old, with, words] = GENERATE(table<std::string, std::string, std::string>({
      {"summary =", "sumary =", "did you mean \"summary\"?"},
      {"truth = \"hit\"", "truth = \"sweep\"", "two bodies with shape = \"box\""},
      {"scene = \"start\"", "scene = \"begin\"", "no file scenes/begin.toml"},
      {"scene = \"start\"", "scene = \"../scenes/start\"", "no folder"},
      {"id = \"square-board\"", "id = \"by-distance\"", "already a rule"},
      {"against = \"by-distance\"", "against = \"square-board\"", "not an exact rule"},
      {"rule = \"square-board\"", "rule = \"sqare-board\"", "did you mean \"square-board\"?"},
      {"kind = \"distance\"", "kind = \"distant\"", "distan"},
      {"id = \"fool-it\"", "id = \"on-the-rim\"", "already a task"},
      {"id = \"write-it\"", "id = \"write\"", "no file stubs/write.py"},
      {"format = 1", "format = 2", "later version"},
  }));
  const DraftLesson draft;
  const int line = draft.replace("lesson.toml", old, with);
  CHECK_THROWS_WITH(draft.open(), ContainsSubstring("lesson.toml:" + std::to_string(line) + ":") &&
                                      ContainsSubstring(words));
}

TEST_CASE("validation finds what loading cannot") {
  const auto [file, old, with,
              words] = GENERATE(table<std::string, std::string, std::string, std::string>({
      {"scenes/start.toml", "r = 10", "r = -1", "start.toml:14:5: board.r must be above 0"},
      {"scenes/start.toml", "\"dart\"", "\"arrow\"", "no body named \"dart\""},
      {"scenes/start.toml", "r = 10", "r = 10\nlook = \"bal\"", "did you mean \"ball\"?"},
      {"rules/by-distance.py", "dart.y - board.y", "dart.y - bord.y", "by-distance.py:8:"},
      {"rules/by-distance.py", "<=", "<", "is said to be exact"},
      {"rules/square-board.py", "near_x and near_y",
       "dist(dart.x, dart.y, board.x, board.y) <= board.r", "no scene was found"},
      {"lesson.toml", "x2 = \"dart.x\"", "x2 = \"drat.x\"", "no body or variable is named drat"},
      {"lesson.toml", "kind = \"predict\"", "kind = \"predict\"\nchoices = [1, 2]",
       "among the choices"},
      {"lesson.toml", "goal = \"dx * dx", "goal = \"dz * dx", "dz"},
      {"lesson.toml", "Squaring both", "**Drag the arrow**. Squaring both", "drag the arrow"},
      {"lesson.toml", "Squaring both", "Its `vx` = 3. Squaring both", "no body in the scene has"},
      {"lesson.toml", "this dart hit?\"",
       "it give True?\"\nchoices = [\"True\", \"False\", \"None\"]", "the prompt has the answer"},
      {"lesson.toml", "\"dart.y=8\"", "\"dart.y=7\"", "does not solve"},
      {"lesson.toml", "== board.r * board.r", "> 0", "meets this task already"},
      {"stubs/write-it.py", "return False",
       "return dist(dart.x, dart.y, board.x, board.y) <= board.r", "passes already"},
  }));
  const DraftLesson draft;
  draft.replace(file, old, with);
  const std::vector<Error> faults = tasks::validate({}, draft.open());
  CAPTURE(with);
  REQUIRE_FALSE(faults.empty());
  CHECK_THAT(faults.front().what(), ContainsSubstring(words));
  CHECK_FALSE(faults.front().place().file.empty());
}

TEST_CASE("a lesson may follow a link within its folder, but not out of it") {
  namespace fs = std::filesystem;
  const DraftLesson draft;
  const std::string part = GENERATE("rules/by-distance.py", "scenes", "lesson.toml");
  fs::rename(draft.path() / part, draft.path() / "inside");
  fs::create_symlink(draft.path() / "inside", draft.path() / part);
  CHECK_NOTHROW(draft.open());

  const fs::path outside = draft.path().string() + "-private";
  fs::rename(draft.path() / "inside", outside);
  fs::create_symlink(outside, draft.path() / "inside");
  CHECK_THROWS_WITH(draft.open(), ContainsSubstring("outside the lesson's folder"));
}

TEST_CASE("a folder's fingerprint changes when one of its files does") {
  const DraftLesson draft;
  const std::string before = folder_fingerprint(*test::disk(), draft.path());
  CHECK(folder_fingerprint(*test::disk(), draft.path()) == before);
  draft.replace("rules/square-board.py", "near_x", "close_x");
  const std::string edited = folder_fingerprint(*test::disk(), draft.path());
  CHECK(edited != before);
  test::write_file(draft.path() / "game.py", "def update(keys, state): pass");
  CHECK(folder_fingerprint(*test::disk(), draft.path()) != edited);
}

TEST_CASE("the first lesson is found without reading the others whole") {
  const Course course;
  CHECK(course.first() == course.lessons().front());
}

}  // namespace hitbox::lesson
