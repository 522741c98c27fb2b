#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <imgui_internal.h>

#include "app/actions/games.hpp"
#include "app/actions/pages.hpp"
#include "ui/driver.hpp"

namespace hitbox::test {
namespace {

using Form = ui::Layout::Form;

bool is_target(const ui::Landmark& each) {
  return each.role >= ui::Role::Button && each.role <= ui::Role::Editor && !each.covered;
}

bool can_be_scrolled_to(const ui::Landmark& control) {
  for (const ImGuiWindow* window = ImGui::FindWindowByID(control.window); window != nullptr;
       window = (window->Flags & ImGuiWindowFlags_ChildWindow) != 0 ? window->ParentWindow
                                                                    : nullptr) {
    const bool scrolls = (window->Flags & ImGuiWindowFlags_NoScrollWithMouse) == 0;
    if (scrolls && window->ScrollMax.y > 0 && window->InnerRect.GetHeight() >= 44) return true;
  }
  return false;
}

/// What is wrong with the controls of the last frame, a line for each fault.
std::string crowding() {
  const Rect screen = Rect::between({}, ui::from_imgui(ImGui::GetIO().DisplaySize));
  std::string faults;
  std::vector<const ui::Landmark*> targets;
  for (const ui::Landmark& each : ui::outline().all()) {
    if (!is_target(each)) continue;
    const auto fault = [&](const std::string& what) { faults += each.name.text + what + "\n"; };
    if (std::min(each.area.w, each.area.h) < 24) fault(" is under 24 pixels");
    if (each.area.x < 0 || each.area.right() > screen.w ||
        (each.visible.h > 0 && each.visible.w < each.area.w - 1))
      fault(" is cut off at the side");
    if (each.visible.h < each.area.h - 1 && !can_be_scrolled_to(each)) fault(" is out of reach");
    for (const ui::Landmark* other : targets) {
      const Rect shared = each.visible.clipped(other->visible);
      if (std::min(shared.w, shared.h) > 1) fault(" lies on " + other->name.text);
    }
    targets.push_back(&each);
  }
  return targets.empty() ? "there are no controls" : faults;
}

/// A screen of each small size, by finger; and the narrowest by mouse too.
struct SmallScreen {
  Vec2 size;
  bool touch = true;

  void apply(Driver& driver) const {
    driver.shell().prefer_touch(touch);
    driver.resize(size);
  }
};

SmallScreen each_small_screen() {
  return GENERATE(SmallScreen{{320, 568}}, SmallScreen{{360, 740}}, SmallScreen{{740, 360}},
                  SmallScreen{{820, 1180}}, SmallScreen{{320, 568}, false});
}

void check_each_tab(Driver& driver) {
  CHECK_THAT(crowding(), Catch::Matchers::Equals(""));
  for (const std::size_t tab : {1U, 2U, 3U, 0U}) {
    if (!driver.has(ui::choice_id("Tab", tab))) continue;
    CAPTURE(tab);
    driver.click(ui::choice_id("Tab", tab));
    CHECK_THAT(crowding(), Catch::Matchers::Equals(""));
    CHECK(driver.has(ui::control_id(app::Do::NextPage)));
  }
}

TEST_CASE("the layout follows the room, and text never shrinks to fit") {
  const auto layout = [](Vec2 size, double zoom = 1) {
    return ui::layout_for(size, 1, zoom, false);
  };
  for (const Vec2 size : {Vec2{320, 568}, Vec2{360, 380}, Vec2{740, 360}, Vec2{1366, 650}})
    CHECK(layout(size).scale == 1);
  CHECK(layout({360, 740}).form == Form::TabsBelow);
  CHECK(layout({740, 360}).form == Form::TabsBeside);
  CHECK(layout({820, 1180}).form == Form::Tall);
  CHECK(layout({1366, 650}).form == Form::Columns);
  CHECK(layout({3840, 2160}).form == Form::Columns);
  CHECK(layout({3840, 2160}).scale > 2.5);
  CHECK(layout({1280, 720}, 2).scale == 2);
  CHECK(layout({1280, 720}, 2).form == Form::TabsBeside);
  CHECK(layout({360, 740}, 2).room.x >= 320);
}

TEST_CASE("every page fits a small screen") {
  Driver driver;
  const SmallScreen screen = each_small_screen();
  screen.apply(driver);
  for (const lesson::LessonPointer& lesson : driver.app().course.lessons()) {
    for (std::size_t page = 0; page < lesson->pages.size(); ++page) {
      CAPTURE(screen.size.x, screen.touch, lesson->id, page + 1);
      app::open_page(driver.app(), lesson, page);
      while (driver.workbench().busy()) driver.frame();
      for (int frame = 0; frame < 3; ++frame) driver.frame();
      CHECK_THAT(crowding(), Catch::Matchers::Equals(""));
    }
  }
}

TEST_CASE("every tab and mode fits a small screen") {
  const SmallScreen screen = each_small_screen();
  CAPTURE(screen.size.x, screen.touch);
  for (const lesson::Request& request :
       {ball_and_brick(), alien_and_shield(), page_with("point-box", lesson::TaskKind::Write),
        lesson::Request{.lesson = "invaders", .page = 1}}) {
    Driver driver(request);
    screen.apply(driver);
    CAPTURE(request.lesson);
    check_each_tab(driver);
    for (const app::Do mode : {app::Do::Compare, app::Do::Variables, app::Do::EditCode,
                               app::Do::Present, app::Do::Contents}) {
      if (!app::command(mode).available(driver.app())) continue;
      CAPTURE(app::command(mode).title);
      driver.run(mode);
      if (mode == app::Do::Present) driver.move_to({screen.size.x - 10, 10});
      check_each_tab(driver);
      driver.run(mode);
    }
  }
}

TEST_CASE("every path, and what a search finds, fits a small screen") {
  Driver driver;
  each_small_screen().apply(driver);
  driver.run(app::Do::Search);
  for (const app::LearningPath& path : app::learning_paths()) {
    driver.app().settings.path = path.id;
    driver.settle();
    CHECK_THAT(crowding(), Catch::Matchers::Equals(""));
  }
  driver.type("ball");
  CHECK(driver.sees_part("Found"));
  CHECK_THAT(crowding(), Catch::Matchers::Equals(""));
}

TEST_CASE("every dialog and menu fits a small screen") {
  const SmallScreen screen = each_small_screen();
  Driver driver(page_with("point-box", lesson::TaskKind::Write));
  screen.apply(driver);
  driver.run(app::Do::AddPolygon);
  driver.run(app::Do::AddToDeck);
  app::dismiss_notice(driver.app());
  for (const app::Do opener :
       {app::Do::Keys, app::Do::About, app::Do::EditTitles, app::Do::BodyDetails,
        app::Do::MarkFolder, app::Do::EarlierVersions, app::Do::Export, app::Do::ShowDeck}) {
    CAPTURE(screen.size.x, screen.touch, app::command(opener).title);
    driver.run(opener);
    REQUIRE(driver.app().popup != app::Popup::None);
    driver.settle();
    CHECK_THAT(crowding(), Catch::Matchers::Equals(""));
    driver.tap("dismiss");
    CHECK(driver.app().popup == app::Popup::None);
  }
  for (const app::CommandSection& section : app::command_sections()) {
    if (!section.is_menu || section.offered) continue;
    CAPTURE(screen.size.x, screen.touch, section.title);
    driver.tap("menu");
    CHECK_THAT(crowding(), Catch::Matchers::Equals(""));
    driver.tap(ui::menu_id(section.groups.front().commands.front().id));
    CHECK_THAT(crowding(), Catch::Matchers::Equals(""));
    driver.tap("menu-back");
    driver.tap("menu-back");
    CHECK_FALSE(ui::any_popup_open());
  }
}

TEST_CASE("an embedded page has the stage, the code and the stepper, and no menus") {
  Driver driver(ball_and_brick());
  driver.app().embedded = true;
  driver.shell().prefer_touch(GENERATE(false, true));
  driver.resize(GENERATE(Vec2{800, 450}, Vec2{320, 450}));
  CHECK_THAT(crowding(), Catch::Matchers::Equals(""));
  CHECK(driver.area_of("Stage").h > 80);
  CHECK(driver.has("Code row 3"));
  CHECK_FALSE(driver.has("menu"));
  CHECK_FALSE(driver.has(ui::control_id(app::Do::NextPage)));
  driver.click(app::Do::PreviousKey);
  CHECK_FALSE(driver.workbench().at_end());
}

}  // namespace
}  // namespace hitbox::test
