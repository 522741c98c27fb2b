#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "app/actions/documents.hpp"
#include "app/actions/games.hpp"
#include "app/actions/own_games.hpp"
#include "export/png.hpp"
#include "support/own_games.hpp"
#include "ui/driver.hpp"

namespace hitbox::test {
namespace {

class Gamer : public Driver {
 public:
  explicit Gamer(std::string_view code, Vec2 size = {1280, 720}) : Driver({}, {}, size) {
    shell().drop(folder.write("mine.py", code));
    settle();
  }

  app::OwnPlay& play() { return app().own_game->play; }
  void wait_for_frame(std::size_t number) {
    while (play().now() < number && play().is_running()) frame();
  }
  void play_to(std::size_t number) {
    key(ImGuiKey_Space);
    wait_for_frame(number);
    key(ImGuiKey_Escape);
  }
  Vec2 in_window(Vec2 point) {
    const Rect field = area_of("Field");
    return field.corner() + point * (field.w / play().game().frame(1)->screen.size.x);
  }
  Vec2 middle_of(std::string_view name) {
    const replay::Game& game = play().game();
    return in_window(
        game.frame(play().now())->find(game.shape_named(name).value())->bounds().center());
  }

  TemporaryFolder folder;
};

TEST_CASE("while an own game plays, the keys and the mouse are its own, and Esc pauses") {
  Gamer gamer(clicking_game);
  CHECK(gamer.play().now() == 1);
  gamer.key(ImGuiKey_Space);
  CHECK(gamer.sees("You are playing. Esc pauses."));
  for (const ImGuiKey key : {ImGuiKey_R, ImGuiKey_Space, ImGuiKey_LeftArrow, ImGuiKey_Tab}) {
    gamer.key(key);
    gamer.wait_for_frame(gamer.play().now() + 2);
  }
  gamer.click_at(gamer.in_window({150.5, 60.5}));
  gamer.wait_for_frame(gamer.play().now() + 2);
  gamer.key(ImGuiKey_Escape);
  CHECK_FALSE(gamer.play().is_running());
  CHECK(gamer.sees("key r\nkey space\nkey left\nkey tab\nclick (150, 60)"));
  CHECK_FALSE(ui::surface().next_wake());

  const std::size_t paused = gamer.play().now();
  gamer.key(ImGuiKey_LeftArrow);
  CHECK(gamer.play().now() == paused - 1);
  gamer.key(ImGuiKey_RightArrow);
  gamer.choose(app::Do::PressEscape);
  gamer.wait_for_frame(paused + 2);
  CHECK(gamer.play().printed().ends_with("key escape\n"));
}

TEST_CASE("an own game that quits says so, and Space does not wipe what happened") {
  Gamer gamer(clicking_game);
  gamer.key(ImGuiKey_Space);
  gamer.key(ImGuiKey_Q);
  gamer.wait_for_frame(100);
  gamer.key(ImGuiKey_Space);
  CHECK(gamer.sees_part("The game quit after frame"));
  gamer.click(app::Do::RestartGame);
  CHECK(gamer.play().last() == 1);
  CHECK(gamer.play().printed().empty());
}

TEST_CASE("an error or an endless loop names its line, and its frame can be stepped into") {
  const auto [key, lines] =
      GENERATE(std::pair(ImGuiKey_E, std::pair(16, 16)), std::pair(ImGuiKey_W, std::pair(17, 18)));
  Gamer gamer(clicking_game);
  gamer.key(ImGuiKey_Space);
  gamer.wait_for_frame(4);
  gamer.key(key);
  gamer.wait_for_frame(100);
  gamer.settle();
  CHECK((gamer.sees_part(fmt::format("The game stopped in mine.py, line {}", lines.first)) ||
         gamer.sees_part(fmt::format("The game stopped in mine.py, line {}", lines.second))));
  const std::size_t last = gamer.play().last();
  CHECK(last >= 4);
  gamer.click(app::Do::StepIntoFrame);
  REQUIRE(app::is_inspecting(gamer.app()));
  CHECK(gamer.sees(fmt::format("Frame {}", last + 1)));
  CHECK(app::listed_moment(gamer.app()).run->error());
}

TEST_CASE("two shapes are picked by pointer, by keys or from a list, and taken to a lesson") {
  Gamer gamer(sticky_game);
  gamer.play_to(6);
  SECTION("by pointer") {
    gamer.click_at(gamer.middle_of("ball"));
    CHECK(gamer.sees_part("did or did not hit ball"));
    gamer.click_at(gamer.middle_of("paddle"));
  }
  SECTION("by keys") {
    for (const ImGuiKey key : {ImGuiKey_Tab, ImGuiKey_Enter, ImGuiKey_Tab, ImGuiKey_Enter})
      gamer.key(key);
  }
  SECTION("from the list") {
    gamer.pick("Pick a shape", 1);
    gamer.pick("Pick a shape", 2);
  }
  REQUIRE(app::is_inspecting(gamer.app()));
  CHECK(gamer.area_of("Small screen").w > 100);
  const std::size_t frame = gamer.play().now();
  const std::size_t step = app::listed_moment(gamer.app()).step;
  gamer.key(ImGuiKey_LeftArrow);
  CHECK(app::listed_moment(gamer.app()).step == step - 1);
  gamer.click(app::Do::AskOfPreviousFrame);
  CHECK(gamer.play().inquiry()->frame == frame - 1);

  gamer.click(app::Do::SendPairToLesson);
  CHECK(gamer.app().lesson().id == "box-box");
  CHECK(gamer.has("Stage"));
  gamer.click(app::Do::ShowOwnGame);
  CHECK(app::is_inspecting(gamer.app()));
  gamer.click(app::Do::LeaveCollision);
  CHECK(gamer.has("Field"));
  CHECK(gamer.play().now() == frame - 1);
}

TEST_CASE("a finding's card explains it, leads to its lesson, and tells when it is mended") {
  Gamer gamer(sticky_game);
  gamer.play_to(70);
  const replay::Finding finding = gamer.play().groups().at(0).first;
  gamer.click(app::Do::PreviousFinding);
  CHECK(gamer.play().now() == finding.frame);
  gamer.click("finding-lesson");
  CHECK(gamer.app().setup().page()->title == "The ball that sticks");
  gamer.click(app::Do::ShowOwnGame);
  gamer.click("finding");
  CHECK(gamer.play().inquiry()->pair == finding.shapes);

  std::string code(sticky_game);
  code.replace(code.find("-dy"), 3, "-abs(dy)\n        ball.bottom = paddle.top");
  gamer.app().platform.clipboard.copy(code);
  gamer.click(app::Do::EditCode);
  gamer.key(ImGuiMod_Ctrl | ImGuiKey_A);
  gamer.key(ImGuiMod_Ctrl | ImGuiKey_V);
  CHECK(gamer.sees_part("Gone: Stuck"));
  CHECK_FALSE(gamer.has("finding"));
  gamer.key(ImGuiMod_Ctrl | ImGuiKey_S);
  CHECK(read_file(gamer.folder / "mine.py") == code);
}

TEST_CASE("a pasted game opens, but in a lesson's editor it only offers to") {
  Driver driver;
  driver.app().platform.clipboard.copy("def hits(a, b):\n    return True\n");
  driver.key(ImGuiMod_Ctrl | ImGuiKey_V);
  CHECK_FALSE(driver.app().own_game);
  driver.app().platform.clipboard.copy(std::string(sticky_game));
  SECTION("on the contents page") {
    driver.click(app::Do::Contents);
    CHECK(driver.has("own-game"));
    driver.key(ImGuiMod_Ctrl | ImGuiKey_V);
  }
  SECTION("in the editor") {
    driver.key(ImGuiKey_F2);
    driver.key(ImGuiMod_Ctrl | ImGuiKey_A);
    driver.key(ImGuiMod_Ctrl | ImGuiKey_V);
    CHECK_FALSE(driver.app().own_game);
    driver.click(app::Do::OpenCodeAsGame);
  }
  REQUIRE(driver.app().shows_own_game());
  CHECK(driver.app().own_game->play.last() == 1);
}

TEST_CASE("on a phone an own game has the keys that it reads, and its shapes can be tapped") {
  Gamer gamer(sticky_game, {320, 640});
  gamer.shell().prefer_touch(true);
  gamer.settle();
  CHECK_FALSE(gamer.has("pad-right"));
  gamer.finger_down(gamer.area_of("pad-left").center());
  gamer.wait_for_frame(8);
  gamer.finger_up();
  gamer.tap(app::Do::RunGame);
  REQUIRE_FALSE(gamer.play().is_running());
  CHECK(gamer.play().game().inputs().at(7).keys == std::vector<std::string>{"left"});
  gamer.play().go_to(2);
  gamer.settle();
  gamer.tap_at(gamer.middle_of("paddle"));
  gamer.tap_at(gamer.middle_of("ball"));
  CHECK(app::is_inspecting(gamer.app()));
  gamer.tap(app::Do::LeaveCollision);
  CHECK(gamer.has("Timeline"));
}

TEST_CASE("an own game's controls are inside the window and apart, at any size") {
  const Vec2 size = GENERATE(Vec2{320, 568}, Vec2{740, 360}, Vec2{820, 1180}, Vec2{1024, 768},
                             Vec2{1366, 768}, Vec2{3840, 2160});
  const bool presenting = GENERATE(false, true);
  Gamer gamer(sticky_game, size);
  gamer.play_to(60);
  if (presenting) gamer.key(ImGuiKey_F5);
  for (const bool asking : {false, true}) {
    CAPTURE(size.x, presenting, asking);
    if (asking) app::explain_finding(gamer.app(), gamer.play().groups().at(0).first);
    gamer.settle();
    std::vector<ui::Landmark> controls;
    for (const ui::Landmark& each : ui::surface().landmarks()) {
      if (each.role < ui::Role::Button || each.role > ui::Role::Slider) continue;
      CAPTURE(each.name.text);
      CHECK((each.area.x >= 0 && each.area.right() <= size.x && each.area.w >= 16));
      for (const ui::Landmark& other : controls) CHECK_FALSE(each.visible.overlaps(other.visible));
      controls.push_back(each);
    }
    CHECK(gamer.has(ui::control_id(asking ? app::Do::LeaveCollision : app::Do::RunGame)));
  }
}

TEST_CASE("the Export dialog saves an own game's frame") {
  Gamer gamer(sticky_game);
  gamer.play_to(6);
  gamer.click(app::Do::Export);
  CHECK_FALSE(gamer.has("all-steps"));
  gamer.pick("layout", diagram::Layout::Stage);
  gamer.fill("File name", gamer.folder / "frame");
  gamer.click("export");
  while (gamer.app().popup != app::Popup::None || gamer.app().exporter.is_working()) {
    finish(*gamer.app().platform.jobs);
    gamer.frame();
  }
  const figure::Image picture = exports::read_png(*disk(), gamer.folder / "frame.png");
  CHECK(picture.at(960, 890) == figure::Color::hex(0xC88CFF));
}

}  // namespace
}  // namespace hitbox::test
