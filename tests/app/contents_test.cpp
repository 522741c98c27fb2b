#include <algorithm>
#include <set>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "app/contents/clip.hpp"
#include "app/contents/page_search.hpp"
#include "base/words.hpp"
#include "game/play.hpp"

namespace hitbox::app {
namespace {

lesson::Setup setup_of_page(const PageName& name) {
  const lesson::Course course;
  const PageName::Found page = name.find(course);
  return lesson::Setup::of_page(course, page.lesson, page.index);
}

struct Ending {
  bool went_wrong = false;
  scene::Scene scene;
  std::string result;
};

Ending ending_of(lesson::Setup setup, const ClipPlan& plan) {
  if (plan.drag_from) {
    geometry::move(setup.scene.bodies.front().shape, plan.drag_to);
    const auto run = judge::finished_run(setup, judge::Tracing::Off);
    return {!run->agrees(), run->after(), script::repr(run->result())};
  }
  game::Play play(setup);
  for (int frame = 0; frame < plan.last_frame; ++frame) play.advance({.automatic = true});
  scene::Scene last = play.frame().scene();
  play.go_to(plan.first_frame);
  return {play.next_stop(lesson::PauseOn::Disagreement, 1).has_value(), std::move(last)};
}

std::vector<std::string> pages_found(std::string_view query) {
  static const PageSearch search(lesson::Course().lessons());
  return as_words(search.find(query), [](const FoundPage& found) {
    return found.lesson->id + ": " + found.lesson->pages[found.index].title;
  });
}

}  // namespace

TEST_CASE("the first path is the core, and each path's lessons come after what they import") {
  const lesson::Course course;
  std::vector<lesson::LessonPointer> core = course.lessons();
  std::erase_if(core, [](const auto& each) { return each->rank.part != lesson::Part::Core; });
  CHECK(learning_paths().front().lessons(course) == core);
  CHECK(learning_paths().back().lessons(course) == course.lessons());
  CHECK(&learning_path("from a later version") == &learning_paths().front());
  for (const LearningPath& path : learning_paths()) {
    std::set<std::string> to_come(path.lesson_ids.begin(), path.lesson_ids.end());
    for (const std::string& id : path.lesson_ids) {
      to_come.erase(id);
      const script::Program program = course.compile(course.open(id)->rules.front().code);
      for (const auto& module : program.modules()) {
        CAPTURE(path.id, id, module.file);
        CHECK(std::ranges::none_of(to_come, [&](const std::string& later) {
          return module.file.starts_with("lessons/" + later + "/");
        }));
      }
    }
  }
}

TEST_CASE("each symptom's picture moves, and shows a fault that the exact rule does not have") {
  const Symptom symptom = GENERATE(from_range(symptoms()));
  CAPTURE(symptom.id);
  CHECK(std::ranges::count(symptoms(), symptom.id, &Symptom::id) == 1);
  CHECK(setup_of_page(symptom.cause).rule().kind != lesson::RuleKind::Exact);
  if (symptom.cure) CHECK(symptom.cure->find({}).index > symptom.cause.find({}).index);

  lesson::Setup setup = setup_of_page(symptom.clip.page);
  const Ending shown = ending_of(setup, symptom.clip);
  CHECK(shown.went_wrong);
  setup.rule_id = setup.rule().against;
  setup.course = setup.course.as_shipped();
  const Ending cured = ending_of(setup, symptom.clip);
  CHECK((cured.scene != shown.scene || cured.result != shown.result));

  const Clip clip = Clip::make({}, symptom.clip).finish();
  const auto at = [&](double time) { return clip.draw(time, {180, 100}, {.em = 9}); };
  CHECK(at(0) != at(clip.seconds()));
  CHECK(at(clip.seconds()) == at(100));
  // WCAG 2.2.2 asks for a way to pause whatever moves for longer.
  CHECK(clip.seconds() < 5);
}

TEST_CASE("the search leads from a learner's words to the page") {
  const auto [query, page] = GENERATE(table<std::string, std::string>({
      {"my ball is sticking to the paddle", "breakout: The ball that sticks"},
      {"ball stuck in bat", "breakout: The ball that sticks"},
      {"character falling through ground", "tile-seams: Through the floor"},
      {"COYOTE", "platformer: A kind lie"},
      {"coyo", "platformer: A kind lie"},
      {"coyotte", "platformer: A kind lie"},
      {"“collidelist”", "breakout: In your game"},
      {"slopes", "slopes: Over the hills"},
      {"infinite jump zzzzqq", "platformer: Climbing the air"},
  }));
  CAPTURE(query);
  const std::vector<std::string> found = pages_found(query);
  REQUIRE_FALSE(found.empty());
  CHECK(found.front() == page);
}

TEST_CASE("every page is found by its title, and every symptom by its words") {
  for (const lesson::LessonPointer& lesson : lesson::Course().lessons()) {
    for (const lesson::Page& page : lesson->pages) {
      CAPTURE(lesson->id, page.title);
      CHECK(std::ranges::contains(pages_found(page.title), lesson->id + ": " + page.title));
    }
  }
  for (const Symptom& symptom : symptoms())
    CHECK(pages_found(symptom.words).at(0) == symptom.cause.lesson_id + ": " + symptom.cause.title);
}

TEST_CASE("the search finds nothing for nonsense, and nothing that a task keeps back") {
  for (const char* query : {"", "  ", "?!", "zzzzqq", "\xE2", "\xFF\xFE"})
    CHECK(pages_found(query).empty());
  auto secret = std::make_shared<lesson::Lesson>(*lesson::Course().find("slopes"));
  lesson::Page& page = secret->pages.front();
  page.notes = page.task->explanation = page.task->hints.front() = "Marmalade.";
  page.text = "One. A **kumquat** is here.\n\nThree.";
  const PageSearch search(std::vector<lesson::LessonPointer>{secret});
  CHECK(search.find("marmalade").empty());
  CHECK(search.find("kumquats").at(0).excerpt == "A kumquat is here.");
}

}  // namespace hitbox::app
