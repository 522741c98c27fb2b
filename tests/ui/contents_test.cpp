#include <catch2/catch_test_macros.hpp>

#include "app/actions/pages.hpp"
#include "ui/driver.hpp"

namespace hitbox::test {
namespace {

std::string title_on_show(Driver& driver) { return driver.app().setup().page()->title; }

/// Draws frames for as long as the window asks for them. Gives the seconds that this took.
double seconds_until_asleep(Driver& driver) {
  constexpr double longest = 20;
  constexpr double tick = 0.25;
  double seconds = 0;
  while (ui::surface().next_wake() && seconds < longest) {
    driver.frame(tick);
    seconds += tick;
  }
  return seconds;
}

figure::Figure picture_on(Driver& driver, std::string_view id) {
  for (const ui::PlacedFigure& placed : ui::surface().figures()) {
    if (driver.area_of(id).contains(placed.corner)) return placed.figure;
  }
  return {};
}

/// Pictures are made a few in each frame.
void wait_for_pictures(Driver& driver) {
  while (ui::surface().next_wake() == 0) driver.frame(1e-6);
}

}  // namespace

TEST_CASE("a beginner sees six lessons, and a path shows its own and leads through them") {
  const TemporaryFolder config;
  {
    Driver driver({}, config.path());
    driver.click(app::Do::Contents);
    for (const lesson::LessonPointer& lesson : driver.app().course.lessons())
      CHECK(driver.has(lesson->id) == (lesson->rank.part == lesson::Part::Core));
    driver.pick("Path", 1);
    CHECK_FALSE(driver.has("point-box"));
    driver.click("push-out");
    app::open_page(driver.app(), driver.app().setup().lesson,
                   driver.app().lesson().pages.size() - 1);
    driver.run(app::Do::NextPage);
    CHECK(driver.app().lesson().id == "tile-seams");
    driver.shell().controller().autosave(false);
  }
  Driver driver({}, config.path());
  driver.click(app::Do::Contents);
  CHECK(driver.has("one-way"));
}

TEST_CASE("a symptom opens the page with its cause, and says where the cure is") {
  Driver driver;
  driver.click(app::Do::Contents);
  driver.click("symptom sticks");
  CHECK(title_on_show(driver) == "The ball that sticks");
  CHECK_FALSE(driver.app().notice);
  driver.run(app::Do::Contents);
  driver.click("symptom catches");
  CHECK(title_on_show(driver) == "The invisible wall");
  CHECK(driver.sees_part("The cure is on page 6"));
}

TEST_CASE("symptoms' pictures play once, and again for the pointer, and then the window sleeps") {
  Driver driver;
  driver.run(app::Do::Contents);
  wait_for_pictures(driver);
  const figure::Figure start = picture_on(driver, "symptom sticks");
  CHECK(seconds_until_asleep(driver) < 5);
  const figure::Figure still = picture_on(driver, "symptom sticks");
  const figure::Figure other = picture_on(driver, "symptom catches");
  CHECK(still != start);

  SECTION("with motion") {
    driver.move_to(driver.area_of("symptom sticks").center());
    CHECK(picture_on(driver, "symptom sticks") != still);
    CHECK(picture_on(driver, "symptom catches") == other);
    CHECK(seconds_until_asleep(driver) < 5);
  }
  SECTION("without") {
    driver.app().settings.motion = false;
    driver.move_to(driver.area_of("symptom sticks").center());
    CHECK(seconds_until_asleep(driver) == 0);
  }
  CHECK(picture_on(driver, "symptom sticks") == still);
}

TEST_CASE("the search is reached from any page, and its results take the lessons' place") {
  Driver driver;
  driver.key(ImGuiMod_Ctrl | ImGuiKey_F);
  driver.type("qqqzz");
  CHECK(driver.sees_part("No page has those words"));
  CHECK_FALSE(driver.has("point-box"));
  driver.key(ImGuiKey_Escape);
  CHECK(driver.has("point-box"));

  driver.fill("Search all pages", "coyote");
  CHECK(driver.sees("Found 1 page."));
  SECTION("by Enter") {
    driver.key(ImGuiMod_Ctrl | ImGuiKey_F);
    driver.key(ImGuiKey_Enter);
  }
  SECTION("by a click") { driver.click("page platformer 12"); }
  CHECK(driver.app().screen == app::Screen::Lesson);
  CHECK(title_on_show(driver) == "A kind lie");
}

TEST_CASE("the keys alone reach a lesson and a symptom") {
  Driver driver;
  driver.key(ImGuiMod_Ctrl | ImGuiKey_L);
  // Past Carry on, the search and the paths.
  for (std::size_t stop = 0; stop < 2 + app::learning_paths().size() + 2; ++stop)
    driver.key(ImGuiKey_Tab);
  SECTION("a lesson") {
    driver.key(ImGuiKey_Enter);
    CHECK(driver.app().lesson().id == "box-box");
  }
  SECTION("a symptom, by the arrows") {
    for (int row = 0; row < 4; ++row) driver.key(ImGuiKey_DownArrow);
    driver.key(ImGuiKey_Space);
    CHECK(driver.app().setup().rule().kind == lesson::RuleKind::Faulty);
  }
  CHECK(driver.app().screen == app::Screen::Lesson);
}

TEST_CASE("a finger reaches a path, a symptom and a page that was found, on the smallest phone") {
  Driver driver({}, {}, {320, 568});
  driver.shell().prefer_touch(true);
  driver.run(app::Do::Contents);
  driver.tap(ui::choice_id("Path", 1));
  driver.tap("symptom creeps");
  CHECK(title_on_show(driver) == "The player who creeps");
  driver.run(app::Do::Search);
  driver.type("coyote");
  driver.tap("page platformer 12");
  CHECK(title_on_show(driver) == "A kind lie");
}

}  // namespace hitbox::test
