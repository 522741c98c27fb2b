#include "tasks/questions.hpp"

#include <set>

#include <catch2/catch_test_macros.hpp>

#include "lesson/lesson_helpers.hpp"
#include "tasks/variants.hpp"

namespace hitbox::tasks {

TEST_CASE("a prediction is judged by running the rule") {
  lesson::Setup setup = lesson::DraftLesson().page(0);
  const auto inside = judge::finished_run(setup);
  CHECK(prediction_choices(*inside) == std::vector<std::string>{"True", "False"});
  for (const char* right : {"True", " true", "YES"})
    CHECK(check_prediction(*inside, right).correct);
  for (const char* wrong : {"False", "no", "", "true false"})
    CHECK_FALSE(check_prediction(*inside, wrong).correct);
  apply_setting(setup.scene, "dart.x=11");
  CHECK(check_prediction(*judge::finished_run(setup), "False").correct);
}

TEST_CASE("a game that runs the learner's own lab meets its task as ours does") {
  const lesson::Course course;
  const lesson::LessonPointer coins = course.find("coins");
  lesson::Setup setup =
      lesson::Setup::of_page(course, coins, coins->page_of_task("drive-the-tank"));
  setup.edited = lesson::Source{"lab.py", "# Mine\n" + setup.rule().code.text};
  CHECK_FALSE(check_goal(*judge::finished_run(setup)).correct);
  apply_setting(setup.scene, "state.by_hand=5");
  CHECK(check_goal(*judge::finished_run(setup)).correct);
}

TEST_CASE("a typed answer may be spelt as people spell it") {
  const lesson::DraftLesson draft;
  draft.replace("lesson.toml", "kind = \"predict\"",
                "kind = \"predict\"\nask = \"[dart, dy / 3]\"");
  const auto run = judge::finished_run(draft.page(0));
  CHECK(prediction_choices(*run).empty());
  for (const char* right : {"[dart, -1.33]", "Dart and −1.333"})
    CHECK(check_prediction(*run, right).correct);
  for (const char* wrong : {"dart, 1.33", "dart -1.3", "dart"})
    CHECK_FALSE(check_prediction(*run, wrong).correct);
}

TEST_CASE("a number may be typed with a plus sign") {
  const lesson::DraftLesson draft;
  draft.replace("lesson.toml", R"(kind = "predict")", "kind = 'predict'\nask = 'dx'");
  CHECK(check_prediction(*judge::finished_run(draft.page(0)), "+7").correct);
}

TEST_CASE("an expression sees the bodies before and after the run") {
  const lesson::Course course;
  lesson::Setup setup = lesson::Setup::of_lesson(course, course.find("bounce-side"));
  setup.scene.bodies = {{.name = "ball", .shape = Rect{4, -3, 4, 4}, .velocity = {1, 2}},
                        {.name = "brick", .shape = Rect{0, 0, 20, 10}}};
  const auto value =
      evaluate_in(*judge::finished_run(setup), "ball.vy, after.ball.vy, top, result, agrees");
  CHECK(script::repr(value) == "(2, -2, 1, 'top', True)");
}

TEST_CASE("fresh scenes are new, and ask for each answer") {
  lesson::Setup setup = lesson::DraftLesson().page(0);
  const Variants variants = Variants::of(setup).finish();
  std::multiset<std::string> answers;
  for (int seed = 0; seed < 20; ++seed) {
    const scene::Scene& fresh = variants.pick(seed, &setup.scene);
    CHECK(fresh != setup.scene);
    setup.scene = fresh;
    answers.insert(predicted_answer(*judge::finished_run(setup)));
  }
  CHECK(answers.count("True") > 4);
  CHECK(answers.count("False") > 4);
}

TEST_CASE("drag and break tasks are met by the scene, not by changing the code") {
  const lesson::DraftLesson draft;
  lesson::Setup drag = draft.page(1);
  CHECK_FALSE(check_goal(*judge::finished_run(drag)).correct);
  drag.scene.bodies[0].shape = geometry::Point{0, -10};
  CHECK(check_goal(*judge::finished_run(drag)).correct);

  lesson::Setup fool = draft.page(2);
  CHECK_FALSE(check_goal(*judge::finished_run(fool)).correct);
  fool.edited = script::Source{"", "def hits(a, b): return False"};
  CHECK_FALSE(check_goal(*judge::finished_run(fool)).correct);
  fool.edited.reset();
  fool.scene.bodies[0].shape = geometry::Point{-10, 1};
  CHECK(check_goal(*judge::finished_run(fool)).correct);
}

TEST_CASE("a number may be typed as a fraction, and is shown as the stage shows it") {
  const auto asking = [](const std::string& expression) {
    const lesson::DraftLesson draft;
    draft.replace("lesson.toml", R"(kind = "predict")",
                  "kind = 'predict'\nask = '" + expression + "'");
    return judge::finished_run(draft.page(0));
  };
  const auto fraction = asking("0.4");
  for (const char* right : {"16/40", "16 / 40", "2/ 5", "-2/-5", ".4", "0,4", "40%"})
    CHECK(check_prediction(*fraction, right).correct);
  for (const char* wrong : {"40/16", "16/", "/", "4/0", "0/0", "0.41", "0 4", "4", "nan", "4/5/2"})
    CHECK_FALSE(check_prediction(*fraction, wrong).correct);
  CHECK(check_prediction(*asking("1 / 8"), "0.13").correct);
  CHECK_FALSE(check_prediction(*asking("5"), "5.004").correct);

  const auto pair = asking(R"((-6.293203910498374, "left", 4.0))");
  CHECK(shown_answer(*pair) == "(−6.29, 'left', 4)");
  CHECK(check_prediction(*pair, shown_answer(*pair)).sentence ==
        "Right: the answer is (−6.29, 'left', 4).");
  CHECK(check_prediction(*pair, "-629 / 100, left, 8/2").correct);
}

}  // namespace hitbox::tasks
