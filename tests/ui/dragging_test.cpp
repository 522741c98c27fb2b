

#include <algorithm>

#include <catch2/catch_test_macros.hpp>

#include "ui/driver.hpp"

namespace hitbox::test {
namespace {

std::vector<std::string> shield_after(Driver& driver) {
  return std::get<geometry::Sprite>(driver.workbench().run().after().find("shield")->shape)
      .pixels.text();
}

TEST_CASE("the view widens for a body that is taken out of it, but never during a drag") {
  Driver driver(ball_and_brick());
  const auto in_sight = [&] {
    const Vec2 center = geometry::bounds(driver.body("ball").shape).center();
    return driver.area_of("Stage").contains(driver.on_stage(center));
  };
  const Rect first_view = driver.workbench().view;
  driver.key(ImGuiKey_Tab);
  driver.key(ImGuiKey_RightArrow);
  CHECK(driver.workbench().view == first_view);
  for (int press = 0; press < 15; ++press) {
    driver.key(ImGuiMod_Shift | ImGuiKey_RightArrow);
    REQUIRE(in_sight());
  }
  CHECK(driver.position("ball").x == 163);

  const Rect wide_view = driver.workbench().view;
  const Vec2 center = geometry::bounds(driver.body("ball").shape).center();
  driver.move_to(driver.on_stage(center));
  driver.press_button();
  driver.move_to(driver.on_stage(center + Vec2{80, 0}));
  CHECK_FALSE(in_sight());
  CHECK(driver.workbench().view == wide_view);
  driver.release_button();
  driver.settle();
  CHECK(in_sight());
}

TEST_CASE("a drag re-runs the rule in the same frame, and is one undo") {
  Driver driver(ball_and_brick());
  CHECK(driver.result() == "'left'");
  driver.move_to(driver.on_stage({14, 35}));
  driver.press_button();
  driver.move_to(driver.on_stage({30.2, 20}));
  driver.move_to(driver.on_stage({38.3, 12.2}));
  CHECK(driver.position("ball") == Vec2{36, 4});
  driver.release_button();
  CHECK(driver.result() == "'top'");
  CHECK(driver.body("brick").alive);

  driver.key(ImGuiMod_Ctrl | ImGuiKey_Z);
  CHECK(driver.position("ball") == Vec2{12, 27});
  CHECK_FALSE(driver.workbench().can_undo());
  driver.key(ImGuiMod_Ctrl | ImGuiKey_Y);
  CHECK(driver.result() == "'top'");
  driver.click(app::Do::Reset);
  CHECK(driver.position("ball") == Vec2{12, 27});
}

TEST_CASE("Alt drags between whole numbers, and a click then leaves the body there") {
  Driver driver(ball_and_brick());
  driver.hold(ImGuiMod_Alt, true);
  driver.drag({14, 35}, {16.5, 35});
  driver.hold(ImGuiMod_Alt, false);
  const double x = driver.position("ball").x;
  CHECK(x > 14.2);
  CHECK(x < 14.8);
  driver.click_at(driver.on_stage({17, 35}));
  CHECK(driver.position("ball").x == x);
}

TEST_CASE("a drag goes on outside the stage, and ends when the focus is lost") {
  Driver driver(ball_and_brick());
  driver.move_to(driver.on_stage({14, 35}));
  driver.press_button();
  driver.move_to({5, driver.on_stage({14, 35}).y});
  const Vec2 outside = driver.position("ball");
  CHECK(driver.on_stage(outside).x < driver.area_of("Stage").x);

  ImGui::GetIO().AddFocusEvent(false);
  driver.settle();
  CHECK_FALSE(driver.workbench().dragging());
  driver.move_to({600, 300});
  CHECK(driver.position("ball") == outside);
}

TEST_CASE("handles resize a selected box, and the cursor says so first") {
  Driver driver(ball_and_brick());
  driver.move_to(driver.on_stage({50, 20}));
  CHECK(ImGui::GetMouseCursor() == ImGuiMouseCursor_ResizeAll);
  driver.click_at(driver.on_stage({50, 20}));
  driver.move_to(driver.on_stage({62, 14}));
  CHECK(ImGui::GetMouseCursor() == ImGuiMouseCursor_ResizeNESW);
  driver.drag({62, 14}, {55, 10});
  CHECK(geometry::bounds(driver.body("brick").shape) == Rect{20, 10, 35, 24});
  driver.drag({55, 10}, {5, 40});
  CHECK(geometry::bounds(driver.body("brick").shape) == Rect{20, 33, 1, 1});
}

TEST_CASE("a body and its name in the code light each other") {
  Driver driver(ball_and_brick());
  const auto pictures = [] {
    std::vector<figure::Figure> all;
    for (const ui::PlacedFigure& placed : ui::surface().figures()) all.push_back(placed.figure);
    return all;
  };
  const std::vector<figure::Figure> calm = pictures();
  const auto changed_at = [&](Vec2 point) {
    driver.move_to(point);
    driver.settle();
    return std::ranges::count_if(
        pictures(), [&](const figure::Figure& each) { return !std::ranges::contains(calm, each); });
  };
  CHECK(changed_at(driver.on_stage({55, 18})) == 2);
  CHECK(changed_at({1, 700}) == 0);
  // The heading ends "(ball, brick)".
  const Rect heading = driver.area_of("Code row 1");
  CHECK(changed_at({heading.x + heading.w * 0.77, heading.center().y}) == 2);
}

TEST_CASE("a drag stays on the same line of code") {
  Driver driver(ball_and_brick());
  driver.workbench().go_to(10);
  const auto line = [&] {
    return driver.workbench().run().trace()->steps()[driver.workbench().step() - 1].site();
  };
  const script::Site before = line();
  driver.move_to(driver.on_stage({14, 35}));
  driver.press_button();
  driver.move_to(driver.on_stage({2, 35}));
  CHECK(driver.result() == "None");
  driver.move_to(driver.on_stage({40, 35}));
  driver.release_button();
  CHECK(driver.result() == "'bottom'");
  CHECK(line() == before);
}

TEST_CASE("a single jump through a shield leaves an unbroken trail") {
  Driver driver(alien_and_shield());
  const std::vector<std::string> whole{".#####.", "#######", "##...##"};
  driver.drag_body("alien", {14, 0});
  CHECK(driver.position("alien") == Vec2{12, 4});
  CHECK(shield_after(driver) == std::vector<std::string>{".......", ".......", "##...##"});

  SECTION("one undo mends it") {
    driver.key(ImGuiMod_Ctrl | ImGuiKey_Z);
    CHECK(shield_after(driver) == whole);
  }
  SECTION("so does Rebuild") {
    driver.click(app::Do::Reset);
    CHECK(shield_after(driver) == whole);
  }
  SECTION("stepping replays the last move that erased something") {
    driver.key(ImGuiKey_Home);
    CHECK(driver.position("alien") == Vec2{7, 4});
    CHECK(driver.result() == "1");
    CHECK(driver.workbench().step() == 0);
  }
}

TEST_CASE("each of two compared rules keeps its own trail") {
  Driver driver(alien_and_shield());
  driver.workbench().compare_with("skips-top-row");
  driver.settle();
  driver.drag_body("alien", {14, 0});
  const scene::Scene& other = driver.workbench().second_moment().run->after();
  CHECK(shield_after(driver).front() == ".......");
  CHECK(std::get<geometry::Sprite>(other.find("shield")->shape).pixels.text().front() == ".#####.");
  CHECK(geometry::position(other.find("alien")->shape) == Vec2{12, 4});
}

TEST_CASE("keys and fields do what a drag does") {
  Driver driver(ball_and_brick());
  driver.key(ImGuiKey_Tab);
  driver.key(ImGuiKey_RightArrow);
  driver.key(ImGuiMod_Shift | ImGuiKey_UpArrow);
  CHECK(driver.position("ball") == Vec2{13, 17});
  driver.key(ImGuiKey_Tab);
  driver.key(ImGuiKey_DownArrow);
  CHECK(driver.position("brick") == Vec2{20, 15});

  driver.key(ImGuiKey_Enter);
  driver.type("-3");
  driver.key(ImGuiKey_Tab);
  driver.type("2,5");
  driver.key(ImGuiKey_Enter);
  CHECK(driver.position("brick") == Vec2{-3, 2.5});
  CHECK_FALSE(ImGui::GetIO().WantTextInput);
  driver.key(ImGuiMod_Ctrl | ImGuiKey_Z);
  CHECK(driver.position("brick") == Vec2{-3, 15});
}

TEST_CASE("a number that no box could have is refused with the reason") {
  Driver driver(ball_and_brick());
  driver.fill("brick.w", "-4");
  driver.key(ImGuiKey_Enter);
  CHECK(geometry::bounds(driver.body("brick").shape).w == 42);
  REQUIRE(driver.app().notice);
  CHECK(driver.app().notice->text.contains("above 0"));
}

TEST_CASE("the wheel zooms about the pointer, the background pans, and F fits") {
  Driver driver(ball_and_brick());
  const Vec2 corner = driver.on_stage({62, 34});
  const Vec2 origin = driver.on_stage({20, 14});
  driver.move_to(corner);
  driver.wheel(3);
  CHECK(length(driver.on_stage({62, 34}) - corner) < 1);
  CHECK(length(driver.on_stage({20, 14}) - corner) > 1.4 * length(origin - corner));

  const Vec2 background = driver.on_stage({64, 36});
  driver.move_to(background);
  driver.press_button();
  driver.move_to(background + Vec2{40, 25});
  driver.release_button();
  CHECK(length(driver.on_stage({62, 34}) - corner - Vec2{40, 25}) < 2);
  CHECK(driver.position("brick") == Vec2{20, 14});

  driver.key(ImGuiKey_F);
  CHECK(driver.on_stage({20, 14}) == origin);
}

}  // namespace
}  // namespace hitbox::test
