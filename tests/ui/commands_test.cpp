#include <algorithm>
#include <set>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "app/actions/own_games.hpp"
#include "app/actions/pages.hpp"
#include "support/own_games.hpp"
#include "ui/driver.hpp"
#include "ui/widgets/keyboard.hpp"

namespace hitbox::test {
namespace {

TEST_CASE("the menus show their commands, and F1 lists every key") {
  Driver driver;
  for (const app::CommandSection& section : app::command_sections()) {
    if (!section.is_menu || (section.offered && !section.offered(driver.app()))) continue;
    driver.click(ui::menu_id(section.groups.front().commands.front().id));
    for (const app::CommandGroup& group : section.groups) {
      CHECK(driver.sees(group.submenu.empty() ? group.commands.front().title : group.submenu));
    }
    driver.key(ImGuiKey_Escape);
  }
  std::set<std::string> listed;
  for (const std::string_view lesson : {"", "point-box", "breakout"}) {
    if (lesson.empty()) {
      app::open_game_text(driver.app(), std::string(sticky_game));
    } else {
      app::open_lesson(driver.app(), driver.app().course.find(lesson));
    }
    driver.key(ImGuiKey_F1);
    for (const ui::Landmark& landmark : ui::surface().landmarks())
      listed.insert(landmark.name.text);
    driver.key(ImGuiKey_Escape);
    CHECK(driver.app().popup == app::Popup::None);
  }
  for (const app::Command* command : app::all_commands()) {
    CAPTURE(command->title);
    if (!command->keys.empty()) CHECK(listed.contains(std::string(command->title)));
  }
}

TEST_CASE("the table's keys are the keyboard's") {
  const Driver driver;
  const auto chords = [](app::Do id) { return ui::chords_of(command(id)); };
  using Chords = std::vector<ImGuiKeyChord>;
  CHECK(chords(app::Do::Redo) ==
        Chords{ImGuiMod_Ctrl | ImGuiKey_Y, ImGuiMod_Ctrl | ImGuiMod_Shift | ImGuiKey_Z});
  CHECK(chords(app::Do::Smaller) ==
        Chords{ImGuiMod_Ctrl | ImGuiKey_Minus, ImGuiMod_Ctrl | ImGuiKey_KeypadSubtract});
  CHECK(chords(app::Do::About).empty());
  for (const app::Command* command : app::all_commands()) {
    CAPTURE(command->keys);
    for (const ImGuiKeyChord chord : ui::chords_of(*command))
      CHECK((chord & ~ImGuiMod_Mask_) < ImGuiKey_NamedKey_END);
  }
  ImGui::GetIO().ConfigMacOSXBehaviors = true;
  CHECK(ui::key_text(command(app::Do::Redo)) == "Cmd+Y");
}

TEST_CASE("an icon says what it does and its key, once the pointer rests") {
  Driver driver;
  driver.move_to(driver.area_of(ui::control_id(app::Do::PreviousKey)).center());
  const auto tips = [] {
    return std::ranges::count_if(ui::surface().landmarks(), [](const ui::Landmark& each) {
      return each.name.id.empty() && each.name.text == "Key step before (PageUp)";
    });
  };
  CHECK(tips() == 0);
  CHECK(ui::surface().next_wake());
  driver.frame(1);
  CHECK(tips() == 1);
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
  CHECK(driver.workbench().step() == driver.workbench().key_steps().end()[-2].step);
}

TEST_CASE("the main controls are inside the window and apart, wherever it has columns") {
  const Vec2 size = GENERATE(Vec2{1024, 768}, Vec2{1280, 720}, Vec2{1920, 1080}, Vec2{3840, 2160});
  const double zoom = GENERATE(0.7, 1.0);
  CAPTURE(size.x, zoom);
  Driver driver({.lesson = "bounce-side"}, {}, size);
  driver.app().settings.zoom = zoom;
  driver.settle();
  std::vector<Rect> areas;
  const std::vector<std::string> ids{ui::menu_id(app::Do::Keys),
                                     ui::control_id(app::Do::Export),
                                     ui::control_id(app::Do::PreviousPage),
                                     ui::control_id(app::Do::NextPage),
                                     ui::control_id(app::Do::Last),
                                     "Lesson",
                                     "Stage",
                                     "Code",
                                     "Rule picker",
                                     "ball.x",
                                     "Speed",
                                     "Steps"};
  for (const std::string& name : ids) {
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
  for (const app::Do command :
       {app::Do::Compare, app::Do::Present, app::Do::Contents, app::Do::Keys}) {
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
  driver.click(app::Do::Contents);
  CHECK(driver.sees(progress));
  driver.click("coins");
  CHECK(driver.app().lesson().id == "coins");
  driver.pick("Lesson", 0);
  CHECK(driver.app().lesson().id == "point-box");
  CHECK(driver.app().setup().page_index == 1);
}

}  // namespace
}  // namespace hitbox::test
