#include "app/actions/languages.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "app/actions/attempts.hpp"
#include "app/actions/games.hpp"
#include "app/actions/homework.hpp"
#include "app/actions/links.hpp"
#include "app/helpers.hpp"
#include "lesson/carried_code.hpp"
#include "tasks/anonymous.hpp"
#include "tasks/class_marks.hpp"
#include "tasks/homework/answer_marker.hpp"

namespace hitbox::test {
namespace {

using views::Language;

std::string box_test_in(Language language) {
  return std::string(language == Language::Java ? "boolean checkForCollision(Box a, Box b) {\n"
                                                : "function checkForCollision(a, b) {\n") +
         "  // By Ada Lovelace\n"
         "  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < "
         "a.bottom;\n}\n";
}

void open_writing_task(app::App& app, std::string_view id) {
  const lesson::LessonPointer lesson = app.course.find(id);
  app::open_page(app, lesson, tasks::page_to_mark(*lesson, {}));
  come_to_rest(app);
}

void answer_and_check(app::App& app, const std::string& code) {
  app::type_code(app, code);
  come_to_rest(app);
  app::run_command(app, app::Do::MarkCode);
  come_to_rest(app);
}

}  // namespace

TEST_CASE("every write and repair task starts in the learner's language, and runs there") {
  const Language language = GENERATE(Language::JavaScript, Language::Java);
  app::App app = app::start_app({}, {});
  app::write_in(app, language);
  for (const lesson::LessonPointer& lesson : app.course.lessons()) {
    for (std::size_t page = 0; page < lesson->pages.size(); ++page) {
      const lesson::Setup python = lesson::Setup::of_page(app.course, lesson, page);
      if (!app::has_code_task(python)) continue;
      app::show_page(app, {python});
      CAPTURE(lesson->id, python.task()->id, app.setup().code().text);
      CHECK(app::language_of_code(app) == language);
      CHECK(!app.setup().edited);
      const auto run = judge::finished_run(app.setup(), judge::Tracing::Off);
      CAPTURE(run->error() ? run->error()->what() : "");
      CHECK(run->program() != nullptr);
    }
  }
}

TEST_CASE("an answer keeps its language in the store, a link, a scene and a game") {
  const Language language = GENERATE(Language::JavaScript, Language::Java);
  const std::string answer = box_test_in(language);
  const platform::Platform computer;
  app::App app = app::start_app({}, computer);
  app::write_in(app, language);
  open_writing_task(app, "box-box");
  answer_and_check(app, answer);
  CHECK(app::is_task_done(app));
  const auto runs_answer = [&](const lesson::Setup& setup) {
    return setup.code().text == answer && judge::finished_run(setup)->agrees();
  };

  app::App later = app::start_app({}, computer);
  CHECK(later.settings.writes == language);
  CHECK(runs_answer(later.setup()));
  app::App visitor = app::start_app({}, {});
  app::open_link(visitor, app::moment_address(app));
  CHECK(runs_answer(visitor.setup()));
  const std::string saved = scene::scene_file_text(app::whole_moment(app));
  CHECK(runs_answer(lesson::open_saved(app.course, scene::parse_scene_file(saved, "a.toml"), {})));

  app::open_page(app, app.course.find("breakout"), 1);
  come_to_rest(app);
  CHECK(app.setup().course.imported_code("box_box").value().text.contains("Lovelace"));
  for (int frame = 0; frame < 5; ++frame) {
    app::run_command(app, app::Do::NextFrame);
    come_to_rest(app);
  }
  CHECK(app.game->play.now() == 5);
  CHECK(!app.game->play.error());
}

TEST_CASE("choosing another language keeps the code that was written in the last") {
  app::App app = app::start_app({}, {});
  open_writing_task(app, "box-box");
  app::type_code(app, "def check_for_collision(a, b):\n    return a.x < 123\n");
  app::write_in(app, Language::JavaScript);
  come_to_rest(app);
  CHECK(app.setup().code().text.contains("function "));
  CHECK(has_version_with(app, "a.x < 123"));
  // A rule that is only read keeps all its views.
  app::open_page(app, app.course.find("box-box"), 0);
  CHECK(app::language_of_code(app) == Language::Python);
  app::run_command(app, app::Do::EditCode);
  come_to_rest(app);
  CHECK(app::language_of_code(app) == Language::JavaScript);
  CHECK(app.workbench.run().agrees());
}

TEST_CASE("homework is handed in, marked and made anonymous in the student's language") {
  const Language language = GENERATE(Language::JavaScript, Language::Java);
  app::App app = app::start_app({}, {});
  const lesson::LessonPointer lesson = app.course.find("box-box");
  const std::size_t page = tasks::page_to_mark(*lesson, {});
  app::open_link(app, "#lesson=box-box&homework=" + lesson->pages[page].task->id + "&v=1");
  app::begin_homework(app, "Ada Lovelace");
  app::open_task(app, page);
  app::write_in(app, language);
  answer_and_check(app, box_test_in(language));
  app::save_hand_in(app);
  app.file_request->then("/hand-in.txt");

  const tasks::Answers answers = tasks::parse_hand_in(app.files().read("/hand-in.txt"), "");
  tasks::AnswerMarker marker(app.course, lesson);
  const tasks::TaskMark marked = marker.marked(page, answers.student, answers.given.at(0)).finish();
  CHECK(marked.mark.passed());
  CHECK(marked.code.text == box_test_in(language));
  const script::Source shown = tasks::anonymous(marked, answers.student).code;
  CHECK(shown.file == marked.code.file);
  CHECK(shown.text.contains("// By *** ***\n"));
}

TEST_CASE("carried Python is just its text, as earlier versions stored it") {
  CHECK(lesson::carried_text({"a.py", "x = 1 // 2"}) == "x = 1 // 2");
  CHECK(lesson::carried_code("a.py", "x = (1\n// 2)").file == "a.py");
  const script::Source back =
      lesson::carried_code("a.py", lesson::carried_text({"B.PDE", "int x;"}));
  CHECK((back.file == "a.pde" && back.text == "int x;"));
}

}  // namespace hitbox::test
