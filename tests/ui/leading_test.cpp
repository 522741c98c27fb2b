// The picture leads: its size, its key steps and its motion, in the real interface.

#include <catch2/catch_test_macros.hpp>

#include "app/actions/pages.hpp"
#include "diagram/texts.hpp"
#include "ui/driver.hpp"

namespace hitbox::test {
namespace {

constexpr Vec2 laptop_size{1366, 768};

bool any_figure_says(std::string_view text) {
  return std::ranges::any_of(ui::surface().figures(), [&](const ui::PlacedFigure& placed) {
    return has_text(placed.figure, text);
  });
}

/// How many frames are asked for after the key, before the window would sleep.
int frames_after(Driver& driver, ImGuiKey key) {
  ImGui::GetIO().AddKeyEvent(key, true);
  driver.frame();
  ImGui::GetIO().AddKeyEvent(key, false);
  int frames = 0;
  do {
    driver.frame();
  } while (ui::surface().next_wake() && ++frames < 1000);
  return frames;
}

}  // namespace

TEST_CASE("on a laptop, the bodies of every core page fill 70% of the stage's width or height") {
  Driver driver({}, {}, laptop_size);
  for (const lesson::LessonPointer& lesson : driver.app().course.lessons()) {
    for (std::size_t page = 0;
         lesson->rank.part == lesson::Part::Core && page < lesson->pages.size(); ++page) {
      if (lesson->pages[page].play) continue;
      app::open_page(driver.app(), lesson, page);
      driver.settle();
      const bool has_ghost =
          reading::Givens(driver.workbench().run()).has_overlay(&lesson::OverlayForm::looks_back);
      std::optional<Rect> all;
      for (const scene::Body& body : driver.workbench().scene().bodies) {
        const Rect bounds = geometry::bounds(body.shape);
        all = all.value_or(bounds).united(bounds).united(has_ghost ? bounds.moved(-body.velocity)
                                                                   : bounds);
      }
      const Vec2 size = driver.on_stage(all->far_corner()) - driver.on_stage(all->corner());
      const Rect stage = driver.area_of("Stage");
      CAPTURE(lesson->id, page + 1);
      CHECK(std::max(size.x / stage.w, size.y / stage.h) >= 0.7);
    }
  }
}

TEST_CASE("a clicker gets through the lesson on bouncing in under 80 clicks") {
  Driver driver({.lesson = "bounce-side"});
  driver.run(app::Do::Present);
  driver.key(ImGuiKey_Home);
  int clicks = 0;
  while (clicks < 200 && !(driver.app().setup().page_index == 10U && driver.workbench().at_end())) {
    driver.key(ImGuiKey_PageDown);
    ++clicks;
  }
  CHECK(clicks < 80);
}

TEST_CASE("PageDown goes by key steps, and every step is one key away") {
  Driver driver(ball_and_brick(), {}, laptop_size);
  driver.key(ImGuiKey_Home);
  driver.key(ImGuiKey_PageDown);
  driver.key(ImGuiKey_PageDown);
  CHECK(driver.workbench().step() == 10);
  CHECK(driver.sees("left 4"));
  driver.key(ImGuiMod_Shift | ImGuiKey_PageUp);
  CHECK(driver.workbench().step() == 9);
  driver.key(ImGuiKey_PageUp);
  CHECK(driver.workbench().step() == 8);
}

TEST_CASE("a step eases in for a fifth of a second and then sleeps, unless motion is off") {
  Driver driver(ball_and_brick());
  const int eased = frames_after(driver, ImGuiKey_PageUp);
  CHECK(eased >= 9);
  CHECK(eased <= 15);
  driver.app().platform.wants_less_motion = [] { return true; };
  CHECK(frames_after(driver, ImGuiKey_PageUp) <= 1);
}

TEST_CASE("watching the move ends by itself, and changes nothing") {
  Driver driver(ball_and_brick());
  const scene::Scene before = driver.workbench().scene();
  const int frames = frames_after(driver, ImGuiKey_W);
  CHECK(frames > 100);
  CHECK(frames < 250);
  CHECK_FALSE(driver.workbench().dial());
  CHECK(driver.workbench().scene() == before);
}

TEST_CASE("the time slider and the torch are dragged, or worked by keys") {
  Driver driver({.lesson = "swept-box"}, {}, laptop_size);
  const Rect stage = driver.area_of("Stage");
  driver.click_at({stage.center().x, stage.bottom() + 70});
  REQUIRE(driver.workbench().dial() > 0.3);
  driver.key(ImGuiKey_End);
  driver.key(ImGuiKey_Home);
  CHECK_FALSE(driver.workbench().dial());

  app::open_lesson(driver.app(), driver.app().course.find("polygon-polygon"));
  driver.key(ImGuiKey_E);
  CHECK(driver.sees("shadows overlap"));
  for (int turns = 0; turns < 12; ++turns) driver.key(ImGuiKey_E);
  CHECK(driver.sees("a gap"));
}

TEST_CASE("a divider sizes its panel, folds it away and brings it back") {
  Driver driver({.lesson = "box-box"}, {}, laptop_size);
  const auto drag_divider_to = [&](double x) {
    driver.move_to(driver.area_of("Code divider").center());
    driver.press_button();
    driver.move_to({x, 300});
    driver.release_button();
    driver.settle();
  };
  const double usual = driver.area_of("Stage").w;
  drag_divider_to(800);
  CHECK(driver.area_of("Stage").w < usual - 100);
  drag_divider_to(1350);
  CHECK_FALSE(driver.has("Code"));
  CHECK(driver.area_of("Stage").w > usual + 400);
  driver.click("Code divider");
  CHECK(driver.has("Code"));
}

TEST_CASE("values stay beside the lines that an edit leaves alone, even while it has an error") {
  Driver driver(ball_and_brick(), {}, laptop_size);
  driver.run(app::Do::EditCode);
  CHECK(any_figure_says("25"));
  driver.key(ImGuiMod_Ctrl | ImGuiKey_Home);
  driver.type("oops (");
  REQUIRE(driver.workbench().error());
  CHECK(any_figure_says("4 < 7 True"));
}

TEST_CASE("a rule's title and kind wait until its fault has been found") {
  Driver driver({.lesson = "point-box", .page = 7});
  const auto picked = [] {
    const auto is_picker = [](const ui::Landmark& each) { return each.name.id == "Rule picker"; };
    return std::ranges::find_if(ui::surface().landmarks(), is_picker)->value;
  };
  CHECK(picked() == "This page's rule");
  driver.drag_body("bullet", {0, -11});
  CHECK(picked() == "The old tutorial's rule");
}

}  // namespace hitbox::test
