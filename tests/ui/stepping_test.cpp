#include <algorithm>
#include <utility>

#include <catch2/catch_test_macros.hpp>

#include "app/actions/pages.hpp"
#include "support/paths.hpp"
#include "ui/driver.hpp"

namespace hitbox::test {
namespace {

constexpr std::string_view counting_code = R"(def twice(n):
    doubled = n + n
    return doubled

def hits(bullet, alien):
    total = 0
    for row in range(2):
        for column in range(3):
            total += twice(column)
    alien.x = total
    return False
)";

struct CountingRun {
  CountingRun() { driver.key(ImGuiKey_Home); }

  int line() {
    const script::Trace& trace = *driver.workbench().run().trace();
    return trace.program().place(trace.steps()[driver.workbench().step() - 1].site()).line;
  }
  std::vector<int> lines_after(ImGuiKeyChord key, int presses) {
    std::vector<int> lines;
    for (int press = 0; press < presses; ++press) {
      driver.key(key);
      lines.push_back(line());
    }
    return lines;
  }

  TemporaryFolder folder;
  Driver driver{{.lesson = "point-box", .code = folder.write("count.py", counting_code)}};
};

TEST_CASE_METHOD(CountingRun, "stepping forward enters calls, and back retraces") {
  CHECK(lines_after(ImGuiKey_RightArrow, 8) == std::vector{5, 6, 7, 8, 1, 2, 3, 9});
  CHECK(lines_after(ImGuiKey_LeftArrow, 2) == std::vector{3, 2});
}

TEST_CASE_METHOD(CountingRun, "stepping over passes calls, and out leaves them") {
  CHECK(lines_after(ImGuiKey_O, 6) == std::vector{5, 6, 7, 8, 9, 8});
  CHECK(lines_after(ImGuiKey_RightArrow, 1) == std::vector{1});
  CHECK(lines_after(ImGuiKey_U, 2) == std::vector{9, 11});
}

TEST_CASE_METHOD(CountingRun, "the next turn stays with its loop, and the next change is a write") {
  CHECK(lines_after(ImGuiKey_T, 2) == std::vector{7, 7});
  CHECK(lines_after(ImGuiKey_G, 1) == std::vector{10});
}

TEST_CASE_METHOD(CountingRun, "variables and calls follow the step") {
  driver.key(ImGuiKey_V);
  lines_after(ImGuiKey_RightArrow, 6);
  CHECK(driver.sees("In twice"));
  CHECK(driver.sees("doubled = 0"));
  CHECK(driver.sees("Called from hits"));
  driver.key(ImGuiKey_LeftArrow);
  CHECK_FALSE(driver.sees("doubled = 0"));
}

TEST_CASE_METHOD(CountingRun, "a click on a line runs to it, and the slider scrubs") {
  driver.click("Code row 2");
  CHECK(line() == 2);
  const Rect slider = driver.area_of("Steps");
  driver.click_at(slider.center());
  CHECK(driver.workbench().step_count() == 39);
  const std::vector<reading::KeyStep>& keys = driver.workbench().key_steps();
  CHECK(driver.workbench().step() >= keys[keys.size() / 2 - 1].step);
  CHECK(driver.workbench().step() <= keys[keys.size() / 2].step);
  driver.click_at({slider.right() - 1, slider.center().y});
  CHECK(driver.workbench().at_end());
}

TEST_CASE_METHOD(CountingRun, "playing goes at the chosen speed, and stops at the end") {
  driver.pick("Speed", std::ranges::find(app::play_speeds, 4) - app::play_speeds.begin());
  driver.key(ImGuiKey_Space);
  driver.frame(0.75);
  CHECK(driver.workbench().step() == driver.workbench().key_steps().at(3).step);
  const std::size_t start = driver.workbench().step();
  driver.app().settings.speed = 10;
  driver.frame(0.5);
  CHECK(driver.workbench().step() == start + 5);
  driver.frame(100);
  CHECK(driver.workbench().at_end());
  CHECK_FALSE(driver.workbench().playing());
}

TEST_CASE("an idle window asks for no more frames") {
  Driver driver;
  driver.drag_body("bullet", {1, 1});
  driver.frame(1);
  CHECK_FALSE(ui::surface().next_wake());
}

TEST_CASE("a key that is held keeps frames coming, and repeats") {
  Driver driver(ball_and_brick());
  ImGui::GetIO().AddKeyEvent(ImGuiKey_PageUp, true);
  for (int frame = 0; frame < 40; ++frame) {
    driver.frame();
    REQUIRE(ui::surface().next_wake());
  }
  CHECK(driver.workbench().step() + 5 < driver.workbench().step_count());
}

TEST_CASE("the clicker reveals, steps and turns every page, both ways") {
  Driver driver({.lesson = "box-box"});
  const std::size_t last_page = driver.app().lesson().pages.size() - 1;
  driver.key(ImGuiKey_F5);
  REQUIRE(driver.app().presenting());
  std::size_t page = 0;
  for (int click = 0; click < 400 && !driver.app().notice; ++click) {
    driver.run(app::Do::ClickForward);
    if (std::exchange(page, *driver.app().setup().page_index) != *driver.app().setup().page_index) {
      CHECK_FALSE(driver.workbench().at_end());
    }
  }
  CHECK(page == last_page);
  CHECK(driver.workbench().at_end());
  while (driver.app().setup().page_index == last_page) driver.key(ImGuiKey_PageUp);
  CHECK(driver.workbench().at_end());

  driver.key(ImGuiKey_B);
  CHECK_FALSE(driver.has("Slide code"));
  driver.key(ImGuiKey_PageDown);
  CHECK(driver.has("Slide code"));
  CHECK(driver.app().setup().page_index == last_page - 1);
  driver.key(ImGuiKey_Escape);
  CHECK(driver.app().screen == app::Screen::Lesson);
  CHECK_FALSE(driver.shell().may_close());
}

TEST_CASE("the stage can be dragged on while presenting, with the rule picker at hand") {
  Driver driver(ball_and_brick());
  driver.key(ImGuiKey_F5);
  driver.drag({14, 35}, {38, 12});
  CHECK(driver.result() == "'top'");
  driver.move_to({1000, 20});
  driver.click("Rule picker");
  CHECK(driver.sees(driver.app().lesson().rule("always-flip-y").title));
  const std::vector<const lesson::Rule*> rules = driver.app().setup().fitting_rules();
  driver.click(ui::choice_id(
      "Rule picker", std::ranges::find(rules, "by-path", &lesson::Rule::id) - rules.begin()));
  CHECK(driver.app().setup().rule_id == "by-path");
  driver.click(app::Do::Reset);
  CHECK(driver.position("ball") == Vec2{12, 27});
}

}  // namespace
}  // namespace hitbox::test
