#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "app/actions/documents.hpp"
#include "ui/driver.hpp"

namespace hitbox::test {
namespace {

TEST_CASE("playing starts at the first step, however long the window has slept") {
  Driver driver(ball_and_brick());
  ImGui::GetIO().AddKeyEvent(ImGuiKey_Space, true);
  driver.frame(60);
  CHECK(driver.workbench().playing());
  CHECK(driver.workbench().step() == driver.workbench().key_steps().front().step);
}

TEST_CASE("a sign is a command wherever the keyboard has it") {
  Driver driver(ball_and_brick());
  const double width = driver.workbench().view.w;
  const auto strike = [&](ImGuiKeyChord modifiers, ImGuiKey key, const char* typed) {
    driver.hold(modifiers, true);
    ImGui::GetIO().AddKeyEvent(key, true);
    driver.type(typed);
    ImGui::GetIO().AddKeyEvent(key, false);
    driver.hold(modifiers, false);
    driver.settle();
  };
  SECTION("American") {
    strike(ImGuiMod_Shift, ImGuiKey_Equal, "+");
    strike(ImGuiMod_None, ImGuiKey_RightBracket, "]");
  }
  SECTION("German") {
    strike(ImGuiMod_None, ImGuiKey_RightBracket, "+");
    strike(ImGuiMod_Alt, ImGuiKey_9, "]");
    strike(ImGuiMod_None, ImGuiKey_Minus, "ß");
  }
  CHECK(std::abs(driver.workbench().view.w - width / 1.25) < 1e-9);
  CHECK(driver.app().settings.speed == 2);
}

TEST_CASE("a held chord does not become another command when Ctrl is let go first") {
  Driver driver(ball_and_brick());
  driver.key(ImGuiKey_Tab);
  driver.hold(ImGuiMod_Ctrl, true);
  ImGui::GetIO().AddKeyEvent(ImGuiKey_LeftArrow, true);
  driver.settle();
  driver.hold(ImGuiMod_Ctrl, false);
  for (int frame = 0; frame < 10; ++frame) driver.frame(0.1);
  CHECK(driver.position("ball") == Vec2{12, 27});
}

TEST_CASE("a number that is typed otherwise than it is shown lets the window rest") {
  const char* typed = GENERATE("2,5", "7.", "007", "-4");
  Driver driver(ball_and_brick());
  driver.fill("brick.w", typed);
  driver.frame(1);
  CHECK_FALSE(ui::surface().next_wake());
}

TEST_CASE("Esc in a field takes back what was typed") {
  Driver driver(ball_and_brick());
  driver.fill("ball.x", "3");
  CHECK(driver.position("ball").x == 3);
  driver.key(ImGuiKey_Escape);
  CHECK(driver.position("ball").x == 12);
}

TEST_CASE("a field that is being typed in does not write to the next page") {
  Driver driver;
  driver.fill("bullet.x", "77");
  driver.key(ImGuiMod_Ctrl | ImGuiKey_PageDown);
  REQUIRE(driver.app().setup().page_index == 1);
  CHECK_FALSE(driver.workbench().can_reset());
  CHECK_FALSE(ImGui::GetIO().WantTextInput);
}

TEST_CASE("Enter in a field finishes its dialog") {
  Driver driver({.lesson = "coins"});
  driver.run(app::Do::EditTitles);
  driver.fill("Caption field", "Look");
  driver.key(ImGuiKey_Enter);
  CHECK(driver.app().popup == app::Popup::None);
  CHECK(driver.app().document.caption == "Look");

  driver.workbench().select(1);
  driver.run(app::Do::BodyDetails);
  driver.fill("Name field", "gem");
  driver.key(ImGuiKey_Enter);
  CHECK(driver.app().popup == app::Popup::None);
  CHECK(driver.workbench().scene().bodies[1].name == "gem");
}

TEST_CASE("a file's name is text, whatever ImGui would make of it") {
  const TemporaryFolder folder;
  Driver driver;
  const auto menu_width = [&](const std::string& name) {
    driver.app().settings.recent.clear();
    app::remember_recent(driver.app(), folder / name);
    driver.click(ui::menu_id(app::Do::OpenScene));
    driver.click("recent");
    const double width = driver.area_of(name).w;
    driver.click_at({1000, 400});
    return width;
  };
  CHECK(menu_width("lab ##2 of 100%s.toml") > menu_width("lab 2 of 100%s.toml"));

  for (const char* name : {"a###.toml", "b###.toml"}) folder.write(name, "");
  std::filesystem::path chosen;
  driver.app().file_request = {.title = "Pick",
                               .extension = ".toml",
                               .folder = folder.path(),
                               .then = [&](const std::filesystem::path& path) { chosen = path; }};
  driver.settle();
  driver.click("b###.toml");
  driver.click("accept");
  CHECK(chosen.filename() == "b###.toml");
}

}  // namespace
}  // namespace hitbox::test
