#include <set>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "app/actions/pages.hpp"
#include "ui/driver.hpp"

namespace hitbox::test {
namespace {

TEST_CASE("every command is in the table once") {
  std::set<ui::Do> ids;
  for (const ui::Command* command : ui::all_commands()) CHECK(ids.insert(command->id).second);
  CHECK(ids.size() == static_cast<std::size_t>(ui::Do::Blank) + 1);
}

TEST_CASE("the menus show their commands, and F1 lists every key") {
  Driver driver;
  for (const ui::CommandSection& section : ui::command_sections()) {
    if (!section.is_menu || (section.offered && !section.offered(driver.app()))) continue;
    driver.click(section.title);
    for (const ui::CommandGroup& group : section.groups) {
      CHECK(driver.sees(group.submenu.empty() ? group.commands.back().title : group.submenu));
    }
    driver.key(ImGuiKey_Escape);
  }
  std::set<std::string> listed;
  for (const char* lesson : {"point-box", "breakout"}) {
    app::open_lesson(driver.app(), driver.app().course.find(lesson));
    driver.key(ImGuiKey_F1);
    for (const ui::Landmark& landmark : ui::surface().landmarks()) listed.insert(landmark.name);
    driver.key(ImGuiKey_Escape);
    CHECK(driver.app().popup == app::Popup::None);
  }
  for (const ui::Command* command : ui::all_commands()) {
    CAPTURE(command->title);
    if (!command->keys.empty()) CHECK(listed.contains(std::string(command->title)));
  }
}

TEST_CASE("an icon says what it does and its key, once the pointer rests") {
  Driver driver;
  driver.move_to(driver.area_of("Step back").center());
  CHECK_FALSE(driver.sees("Step back (PageUp)"));
  CHECK(ui::surface().next_wake());
  driver.frame(1);
  CHECK(driver.sees("Step back (PageUp)"));
}

TEST_CASE("a chord counts even if Ctrl is up again by the next frame") {
  Driver driver;
  driver.hold(ImGuiMod_Ctrl, true);
  driver.frame();
  ImGui::GetIO().AddKeyEvent(ImGuiKey_L, true);
  driver.hold(ImGuiMod_Ctrl, false);
  driver.settle();
  CHECK(driver.app().screen == app::Screen::Contents);
}

TEST_CASE("letters typed in a field are not commands, but the clicker still steps") {
  Driver driver;
  driver.click("bullet.x");
  driver.key(ImGuiKey_N);
  CHECK(driver.app().setup().page_index == 0);
  driver.key(ImGuiKey_PageUp);
  CHECK(driver.workbench().step() == driver.workbench().step_count() - 1);
}

TEST_CASE("the main controls are inside the window and apart, at any size and zoom") {
  const Vec2 size = GENERATE(Vec2{1024, 768}, Vec2{1280, 720}, Vec2{1920, 1080}, Vec2{3840, 2160});
  const double zoom = GENERATE(0.7, 1.0, 2.0);
  CAPTURE(size.x, zoom);
  Driver driver({.lesson = "bounce-side"}, {}, size);
  driver.app().settings.zoom = zoom;
  driver.settle();
  std::vector<Rect> areas;
  for (const char* name : {"Help", "Export", "Lesson", "Back", "Next", "Stage", "Code",
                           "Rule picker", "ball.x", "To the end", "Speed", "Steps"}) {
    CAPTURE(name);
    const Rect area = driver.area_of(name);
    CHECK(Rect{0, 0, size.x, size.y}.contains(area));
    CHECK(area.w >= 16);
    for (const Rect& other : areas) CHECK_FALSE(area.overlaps(other));
    areas.push_back(area);
  }
}

TEST_CASE("a tiny or empty window does no harm") {
  Driver driver;
  for (const ui::Do command : {ui::Do::Compare, ui::Do::Present, ui::Do::Contents, ui::Do::Keys}) {
    for (const Vec2 size : {Vec2{0, 0}, Vec2{1, 1}, Vec2{90, 400}, Vec2{400, 60}})
      driver.resize(size);
    driver.run(command);
  }
  driver.resize({1280, 720});
  CHECK(driver.sees("Keys and mouse"));
}

TEST_CASE("the contents page and the lesson list open lessons, and show progress") {
  Driver driver;
  driver.drag_body("bullet", {14, 0});
  const std::string progress =
      "1 of " + std::to_string(driver.app().progress.tally(driver.app().lesson()).tasks) + " done";
  driver.click("All lessons");
  CHECK(driver.sees(progress));
  driver.click(driver.app().course.find("coins")->title);
  CHECK(driver.app().lesson().id == "coins");
  driver.click("Lesson");
  driver.click("1  " + driver.app().course.find("point-box")->title);
  CHECK(driver.app().lesson().id == "point-box");
  CHECK(driver.app().setup().page_index == 1);
}

}  // namespace
}  // namespace hitbox::test
