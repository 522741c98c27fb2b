#include <catch2/catch_test_macros.hpp>

#include "tasks/class_marks.hpp"
#include "tasks/handins/notebook_answer.hpp"

namespace hitbox::tasks {
namespace {

FileMark mark_of_cells(std::vector<std::string> cells) {
  const lesson::Course course;
  const lesson::LessonPointer lesson = course.find("box-box");
  const HandIn notebook{.file = "a.ipynb", .content = Notebook{std::move(cells)}};
  return ClassMarker(ClassTask::of(course, lesson, "", {})).marked(notebook).finish();
}

}  // namespace

TEST_CASE("hand-ins: a notebook's magics, tests and earlier tries do not fail its answer") {
  const FileMark row = mark_of_cells({
      "!pip install pygame  # it's (needed\n%matplotlib inline\nimport pygame\nimport math\n"
      "from pygame import *\nfrom dataclasses import dataclass",
      "@dataclass\nclass Box:\n    left: float",
      "def check_for_collision(a, b)\n    return (",
      "def apart(low, high):\n    return oops(",
      "  GAP = 0\n  AXES = []\n  AXES.append(0)\n  for n in [1]:\n    AXES += [n]",
      "%%time\nbefore = lambda a, b: a <= b + GAP\ndef apart(a, b, axis):\n"
      "  return (before(a.right, b.left) if axis == 0\nelse a.bottom <= b.top)",
      "def check_for_collision(a: Box, b: Box):\n    \"\"\"Do they\noverlap?\"\"\"\n# Mine\n"
      "\u00A0\u00A0\u00A0\u00A0%time x = 1\n"
      "    return not any(apart(a, b, i) or apart(b, a, i) for i in AXES) and math.pi > 0\n"
      "assert check_for_collision(Box(1), Box(2))",
      "a = Box(0)\nb = pygame.Rect(1, 2, 3, 4)\ni = input()\ntry:\n    print(a)\nexcept:\n    pass",
      "%%bash\ndef check_for_collision(a, b): no",
      "check_for_collision?",
      "while True: pass",
  });
  CAPTURE(row.tasks.at(0).code.text, row.mark.sentence);
  CHECK(row.mark.passed());
}

TEST_CASE("hand-ins: a notebook is marked by its last definition, at its own cell and line") {
  const std::string right =
      "def check_for_collision(a, b):\n  return a.right > b.left and a.left < b.right and "
      "a.bottom > b.top and a.top < b.bottom";
  CHECK(mark_of_cells({right, "def check_for_collision(a, b): return True"}).mark.grade ==
        Grade::Wrong);
  const FileMark broken =
      mark_of_cells({right, "%who\n\nprint(1)\ndef check_for_collision(a, b):\n  return a => b"});
  CHECK(broken.mark.grade == Grade::Failed);
  CHECK(place_prefix(broken.place()) == "Cell 2, line 5: ");
  CHECK(mark_of_cells({"def hit" + right.substr(right.find('(')), "def test(a, b): return c"})
            .mark.passed());
  CHECK(mark_of_cells({"print(1)"}).mark.sentence.starts_with("There is no function called"));
  CHECK(answer_in({{"class Game:\n  def f(self): return N", "N = 1\nM = 2"}}, "f", 0).code ==
        "class Game:\n  def f(self): return N\nN = 1\n");
}

}  // namespace hitbox::tasks
