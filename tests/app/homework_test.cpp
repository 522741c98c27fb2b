#include "app/actions/homework.hpp"

#include <catch2/catch_test_macros.hpp>
#include <fmt/format.h>

#include "app/actions/attempts.hpp"
#include "app/actions/links.hpp"
#include "app/helpers.hpp"
#include "app/homework/handout.hpp"
#include "lesson/lesson_helpers.hpp"
#include "scene/dice.hpp"

namespace hitbox::test {
namespace {

using app::App;
using app::Do;

constexpr auto homework_address =
    "#lesson=bounce-side&homework=predict-side,repair-flip,find-a-tie,write-bounce&v=1";
// Their pages.
constexpr std::size_t predicting = 3;
constexpr std::size_t repairing = 5;
constexpr std::size_t dragging = 6;
constexpr std::size_t writing = 10;

App homework_on(const platform::Platform& computer, const std::string& student) {
  App state = app::start_app({}, computer);
  app::open_link(state, homework_address);
  if (!student.empty()) app::begin_homework(state, student);
  come_to_rest(state);
  return state;
}

void go_to_task(App& state, std::size_t page) {
  app::open_task(state, page);
  come_to_rest(state);
}

void write_answer(App& state, std::size_t page, const std::string& code) {
  go_to_task(state, page);
  app::type_code(state, code);
  come_to_rest(state);
  app::show_tasks(state);
  come_to_rest(state);
}

std::string rule_text(std::string_view id) {
  return lesson::Course().find("bounce-side")->rule(id).code.text;
}

std::string handed_in(App& state) {
  app::save_hand_in(state);
  state.file_request->then("/hand-in.txt");
  return state.files().read("/hand-in.txt");
}

/// A learning platform, with one student.
struct FakeCourse {
  platform::Platform computer() {
    const auto report = [this](const std::string& data, double share, bool complete) {
      std::tie(saved, score, is_complete) = std::tie(data, share, complete);
    };
    return {.gradebook = platform::Gradebook{"7", "Lovelace, Ada", saved, report}};
  }

  std::string saved;
  double score = 0;
  bool is_complete = false;
};

}  // namespace

TEST_CASE("homework: only the first try counts, on the student's own numbers") {
  const platform::Platform computer;
  App state = homework_on(computer, "Ada");
  go_to_task(state, predicting);
  const scene::Scene asked = state.workbench.scene();
  const std::string right = tasks::predicted_answer(state.workbench.run());
  set_in_scene(state, "ball.x=500");
  CHECK(state.workbench.scene() == asked);
  app::run_command(state, Do::Hide);
  CHECK(state.workbench.hidden);

  App other_tab = homework_on(computer, "ada");
  go_to_task(other_tab, predicting);
  CHECK(other_tab.workbench.scene() == asked);
  app::predict(state, right == "top" ? "left" : "top");
  app::predict(other_tab, right);
  for (App* each : {&state, &other_tab}) {
    go_to_task(*each, predicting);
    CHECK_FALSE(each->workbench.hidden);
    CHECK(each->homework->work.points() == 0);
    CHECK(each->homework->work.tasks_left() == 3);
  }
  app::begin_homework(state, "Ben");
  go_to_task(state, predicting);
  CHECK(state.workbench.scene() != asked);
  CHECK(state.workbench.hidden);
}

TEST_CASE("homework: it is apart from class work and from other students', and lasts") {
  const platform::Platform computer;
  {
    App state = app::start_app({.lesson = "bounce-side", .page = 11}, computer);
    app::type_code(state, "# in class");
    app::open_link(state, homework_address);
    app::begin_homework(state, "Ada");
    go_to_task(state, writing);
    CHECK_FALSE(state.setup().edited);
    write_answer(state, writing, rule_text("flip-not-set"));
    go_to_task(state, dragging);
    set_in_scene(state, "ball.x=11");
    set_in_scene(state, "ball.x=0");
    app::begin_homework(state, "Ben");
    go_to_task(state, writing);
    CHECK_FALSE(state.setup().edited);
    CHECK_FALSE(has_version_with(state, "handle_collision"));
    app::leave_homework(state);
    app::open_link(state, "#lesson=bounce-side&page=11");
    CHECK(state.setup().code().text == "# in class");
    CHECK(state.progress.tally(state.lesson()).done == 0);
  }
  App later = homework_on(computer, "Ada");
  CHECK(later.homework->work.score(dragging) == 1);
  CHECK(later.homework->work.mark(writing)->part.slip == "flip-not-set");
  go_to_task(later, writing);
  CHECK(later.setup().code().text == rule_text("flip-not-set"));
}

TEST_CASE("homework: a right answer stays the answer, and shows the code that was hidden") {
  App state = homework_on({}, "Ada");
  go_to_task(state, predicting);
  CHECK(app::task_answered_by(state, state.setup()) == 2);
  write_answer(state, repairing, rule_text("by-path"));
  write_answer(state, writing, rule_text("smallest-overlap"));
  write_answer(state, writing, "oops");
  go_to_task(state, predicting);
  CHECK(app::task_answered_by(state, state.setup()) == 0);
  CHECK(tasks::parse_hand_in(handed_in(state), "").to("write-bounce")->text ==
        rule_text("smallest-overlap"));
}

TEST_CASE("homework: no command leads to another page, or copies or saves a solution") {
  for (const app::Command* each : app::all_commands()) {
    if (each->id == Do::LeaveHomework) continue;
    INFO(each->title);
    App state = homework_on({}, "Ada");
    go_to_task(state, predicting);
    app::run_command(state, each->id);
    CHECK(state.homework->work.assignment().number_of(*state.setup().page_index) > 0);
    CHECK((state.workbench.hidden || state.setup().page_index != predicting));
    CHECK((!state.editing || app::has_code_task(state.setup())));
    CHECK_FALSE(state.workbench.comparing());
    CHECK(state.platform.clipboard.paste().empty());
    CHECK((state.popup == app::Popup::None || each->id == Do::Keys || each->id == Do::About));
  }
}

TEST_CASE("homework: a hand-in takes the answers to another computer, and spoils none there") {
  App home = homework_on({}, "Ada");
  write_answer(home, repairing, rule_text("by-path"));
  const platform::Platform school_computer;
  App school = homework_on(school_computer, "Ada");
  write_answer(school, repairing, "# later, but wrong");
  write_answer(school, writing, rule_text("smallest-overlap"));
  write_answer(home, writing, "# later, but wrong");
  school.files().write("/ada.txt", handed_in(home));
  app::open_path(school, "/ada.txt");
  come_to_rest(school);
  CHECK(school.homework->work.points() == 2);
  go_to_task(school, repairing);
  CHECK(school.setup().code().text == rule_text("by-path"));
  CHECK(has_version_with(school, "later, but wrong"));

  app::begin_homework(school, "Ben");
  CHECK_THROWS_AS(app::open_path(school, "/ada.txt"), Error);
  app::leave_homework(school);
  app::open_path(school, "/ada.txt");
  CHECK(school.homework->work.student() == "Ada");
}

TEST_CASE("homework: a platform gets the score, and resumes it within its limit") {
  FakeCourse course;
  std::string long_code = rule_text("smallest-overlap");
  scene::Dice dice(3);
  for (int line = 0; line < 900; ++line)
    long_code += fmt::format("# {}\n", dice.between(0, 1 << 30));
  {
    App state = homework_on(course.computer(), "");
    CHECK(state.homework->work.student() == "Ada Lovelace");
    go_to_task(state, predicting);
    app::predict(state, tasks::predicted_answer(state.workbench.run()));
    write_answer(state, repairing, rule_text("by-path"));
    write_answer(state, writing, long_code);
  }
  CHECK(course.score == 0.75);
  CHECK(course.saved.size() <= 4096);
  for (int visit = 0; visit < 2; ++visit) {
    App state = homework_on(course.computer(), "");
    CHECK(course.score == 0.75);
    CHECK_FALSE(course.is_complete);
    CHECK(state.homework->work.is_elsewhere(writing));
    go_to_task(state, repairing);
    CHECK(state.setup().code().text == rule_text("by-path"));
  }
  App state = homework_on(course.computer(), "");
  go_to_task(state, dragging);
  set_in_scene(state, "ball.x=11");
  CHECK(course.score == 1);
  CHECK(course.is_complete);
}

TEST_CASE("homework: a link that is cut off never sets fewer tasks") {
  const std::string whole = homework_address;
  for (std::size_t size = whole.find("homework=") + 10; size < whole.size(); ++size) {
    App state = app::start_app({}, {});
    app::open_link(state, whole.substr(0, size));
    CHECK_FALSE(state.homework);
    CHECK(notice_in(state).contains("cut off"));
  }
}

TEST_CASE("homework: a page holds a teacher's own lesson with its pictures, and cannot be left") {
  const lesson::DraftLesson draft;
  draft.replace("lesson.toml", "Squaring both", "![A board](pictures/board.png) Squaring both");
  std::filesystem::create_directory(draft.path() / "pictures");
  const std::string picture("\x89PNG\0</script>", 14);
  write_file(draft.path() / "pictures/board.png", picture);
  const platform::Path page = draft.path() / "homework.html";
  app::write_handout(*disk(), page, tasks::Assignment::of(draft.open(), {}),
                     read_file(source_path("web/index.html")));

  App state = app::start_app({}, {.homework = app::homework_in_page(read_file(page)).value()});
  app::begin_homework(state, "Ada");
  CHECK(*state.lesson().pictures.at("pictures/board.png") == picture);
  app::open_link(state, "#lesson=point-circle");
  app::run_command(state, Do::LeaveHomework);
  REQUIRE(state.homework);
  CHECK(is_for(tasks::parse_hand_in(handed_in(state), ""), *draft.open()));
}

}  // namespace hitbox::test
