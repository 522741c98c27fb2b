#include <set>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <fmt/format.h>

#include "lesson/lesson_helpers.hpp"
#include "scene/dice.hpp"
#include "tasks/handins/gatherer.hpp"
#include "tasks/homework/assignment.hpp"
#include "tasks/questions.hpp"
#include "tasks/topics.hpp"

namespace hitbox::tasks {
namespace {

struct Classroom {
  lesson::Course course;
  lesson::LessonPointer lesson = course.find("bounce-side");
  Assignment assignment =
      Assignment::of(lesson, std::array<std::string, 2>{"write-bounce", "predict-side"});
  std::shared_ptr<platform::Files> files = platform::files_in_memory();

  Answers with_code(const std::string& student, const std::string& code,
                    std::int64_t time = 1) const {
    Answers answers = assignment.no_answers(student);
    answers.given.push_back({"write-bounce", code, "", time});
    return answers;
  }
  const std::string& rule(std::string_view id) const { return lesson->rule(id).code.text; }
  void hand_in(const std::string& file, const std::string& text) const {
    const platform::Path path = platform::Path("/class") / file;
    files->make_folder(path.parent_path());
    files->write(path, text);
  }
  std::vector<FileMark> marks() const {
    const std::vector<HandIn> all = gather({upload_at(*files, "/class")});
    ClassMarker marker(ClassTask::of(course, lesson, "", all));
    return transformed(all, [&](const HandIn& each) { return marker.marked(each).finish(); });
  }
};

}  // namespace

TEST_CASE("homework: every task of the course can be answered in a hand-in, rightly and wrongly") {
  const lesson::Course course;
  const lesson::LessonPointer lesson = course.find(GENERATE(from_range(lesson::Course::ids())));
  AnswerMarker marker(course, lesson);
  for (const std::size_t page : Assignment::of(lesson, {}).pages) {
    lesson::Setup setup = lesson::Setup::of_page(course, lesson, page);
    const lesson::Task& task = *setup.task();
    INFO(lesson->id << ' ' << task.id);
    Answer right{task.id};
    Answer wrong{task.id, "12345"};
    if (task.kind == lesson::TaskKind::Predict) {
      setup.scene = marker.question(page, "Ada").finish();
      right.text = shown_answer(*judge::finished_run(setup));
    } else if (task.against.empty()) {
      wrong.scene = scene::scene_file_text({setup.scene});
      for (const std::string& setting : task.solution) apply_setting(setup.scene, setting);
      right.scene = scene::scene_file_text({setup.scene});
    } else {
      right.text = lesson->rule(task.against).code.text;
    }
    CHECK(marker.marked(page, " ADA ", right).finish().mark.score() == 1);
    CHECK(marker.marked(page, "Ada", wrong).finish().mark.score() == 0);
  }
}

TEST_CASE("homework: a class gets many different numbers in each prediction") {
  const lesson::Course course;
  const lesson::LessonPointer lesson = course.find(GENERATE(from_range(lesson::Course::ids())));
  AnswerMarker marker(course, lesson);
  for (const std::size_t page : Assignment::of(lesson, {}).pages) {
    if (lesson->pages[page].task->any_scene.empty()) continue;
    std::set<std::string> scenes;
    for (int student = 0; student < 30; ++student)
      scenes.insert(
          scene_summary(marker.question(page, fmt::format("Student {}", student)).finish()));
    INFO(lesson->id << ' ' << lesson->pages[page].task->id);
    CHECK(scenes.size() >= 4);
  }
}

TEST_CASE("homework: a prompt that quotes its scene keeps that scene") {
  const lesson::DraftLesson draft;
  CHECK(AnswerMarker({}, draft.open()).question(0, "Ada").finish() != draft.page(0).scene);
  draft.replace("lesson.toml", R"(prompt = ")", R"(prompt = "It is at 3. )");
  CHECK(AnswerMarker({}, draft.open()).question(0, "Ada").finish() == draft.page(0).scene);
}

TEST_CASE_METHOD(Classroom,
                 "homework: a hand-in is read back whole, and no cut or change goes unseen") {
  const Answers answers = with_code("Zoë \"Z\" O'Neil", "s = \"\"\"a\\n\"\"\"\r\n\tx = '\x01' \"");
  const std::string text = hand_in_text(answers);
  CHECK(parse_hand_in(text, "a.txt") == answers);
  std::string from_notepad = "\uFEFF";
  for (const char letter : text) from_notepad += letter == '\n' ? "\r\n" : std::string(1, letter);
  CHECK(looks_like_hand_in(from_notepad));
  CHECK(parse_hand_in(from_notepad, "a.txt") == answers);

  for (std::size_t size = 0; size + 1 < text.size(); ++size)
    CHECK_THROWS_AS(parse_hand_in(text.substr(0, size), "a.txt"), Error);
  scene::Dice dice(1);
  for (int tries = 0; tries < 500; ++tries) {
    std::string changed = text;
    changed[dice.between(0, static_cast<int>(text.size()) - 1)] =
        static_cast<char>(dice.between(0, 255));
    CHECK(looks_like_hand_in(changed));
    Answers read = answers;
    try {
      read = parse_hand_in(changed, "a.txt");
    } catch (const Error& error) {
      CHECK(error.place().file == "a.txt");
    }
    CHECK(read == answers);
  }
}

TEST_CASE_METHOD(Classroom,
                 "homework: a damaged, doubled or wrong-lesson hand-in gets a row that says so") {
  const std::string right = rule("smallest-overlap");
  hand_in("a.txt", hand_in_text(with_code("Ada", right, 5)));
  hand_in("b.txt", hand_in_text(with_code("ada ", rule("flip-not-set"), 9)));
  hand_in("c.txt", hand_in_text(with_code("Cy", right)).substr(0, 400));
  hand_in("d.txt", hand_in_text(Assignment::of(course.find("coins"), {}).no_answers("Di")));
  hand_in("e.py", right);
  hand_in("f.txt", "");
  const std::vector<FileMark> rows = marks();
  CHECK(transformed(rows, [](const FileMark& row) { return row.mark.grade; }) ==
        std::vector{Grade::Doubled, Grade::Wrong, Grade::Unreadable, Grade::OtherLesson,
                    Grade::Passed, Grade::Unreadable});
  CHECK(rows[0].mark.sentence.contains("and b.txt counts"));
  CHECK(rows[0].mark.sentence.contains("would get 1 of 2"));
  CHECK(rows[1].mark.part.slip == "flip-not-set");
  CHECK(rows[1].tasks[0].mark.grade == Grade::Missing);
  CHECK(rows[2].mark.sentence.contains("damaged"));
  CHECK(rows[3].student == "Di");
  CHECK(rows[3].mark.sentence.contains("Collecting coins"));
}

TEST_CASE_METHOD(Classroom, "homework: namesakes are both marked, and a copied file is not") {
  const std::string first = hand_in_text(with_code("Sam Lee", rule("smallest-overlap"), 5));
  hand_in("Al Copy_3_assignsubmission_file/a.txt", first);
  hand_in("Sam Lee_11_assignsubmission_file/a.txt", first);
  hand_in("Sam Lee_12_assignsubmission_file/a.txt", hand_in_text(with_code("Sam Lee", "", 2)));
  const std::vector<FileMark> rows = marks();
  CHECK(transformed(rows, &FileMark::counts) == std::vector{false, true, true});
  CHECK(rows[2].note.contains("same name"));
}

TEST_CASE_METHOD(
    Classroom, "homework: answers under another name are marked as they were asked, and flagged") {
  const std::size_t page = assignment.pages.front();
  lesson::Setup setup = lesson::Setup::of_page(course, lesson, page);
  setup.scene = AnswerMarker(course, lesson).question(page, "Ada").finish();
  for (const char* student : {"Ada", "Ben"}) {
    Answers answers = assignment.no_answers(student);
    answers.given = {{"predict-side", predicted_answer(*judge::finished_run(setup)),
                      scene::scene_file_text({setup.scene})}};
    hand_in(student, hand_in_text(answers));
  }
  const std::vector<FileMark> rows = marks();
  CHECK(rows[0].note.empty());
  CHECK(rows[1].points() == 1);
  CHECK(rows[1].note.contains("task 1 are not this name's"));
}

TEST_CASE_METHOD(Classroom,
                 "homework: what to teach next counts slips, and groups faults that have no name") {
  const auto only_top = [](std::string_view student, std::string_view test) {
    return fmt::format("# By {}\ndef handle_collision(a, b):\n    return 'top' if {} else None\n",
                       student, test);
  };
  for (const char* student : {"A", "B", "C"})
    hand_in(student, hand_in_text(with_code(student, rule("flip-not-set"))));
  hand_in("Dora", hand_in_text(with_code("Dora", only_top("Dora", "a.bottom > b.top"))));
  hand_in("Eve", hand_in_text(with_code("Eve", only_top("Eve", "not b.y >= a.y + a.h"))));
  hand_in("F", hand_in_text(with_code("F", rule("largest-overlap"))));
  hand_in("G", hand_in_text(with_code("G", "def handle_collision(a, b):\n    return 7\n")));
  const ClassTask task{course, lesson};
  const std::vector<FileMark> rows = marks();
  const std::vector<Topic> topics = topics_of(task, rows).finish();
  REQUIRE(transformed(topics, &Topic::students) == std::vector<std::size_t>{3, 2, 1});
  CHECK(topics[0].headline == "Flips the velocity, and does not set it.");
  CHECK(topics[0].page == 5);
  CHECK(topics[1].setup.code().text.starts_with("# By ***"));
  for (const Topic& topic : topics) CHECK_FALSE(judge::finished_run(topic.setup)->agrees());
}

}  // namespace hitbox::tasks
