#include <cmath>
#include <filesystem>

#include <catch2/catch_test_macros.hpp>
#include <fmt/format.h>

#include "diagram/theme.hpp"
#include "export/png.hpp"
#include "lesson/course.hpp"
#include "scene/scene_file.hpp"
#include "support/desktop.hpp"
#include "support/own_games.hpp"
#include "support/paths.hpp"

namespace hitbox::test {
namespace {

/// Where the program says that the user is.
scene::SceneFile place_on(const Desktop& desktop) {
  const std::string path = desktop.config_file("last-scene.toml");
  REQUIRE(comes_true([&] { return std::filesystem::exists(path); }));
  return scene::parse_scene_file(read_file(path), "scene");
}

figure::Image screenshot(const Desktop& desktop, std::string_view lesson) {
  const std::string path = desktop.home() / fmt::format("hitbox-{}.png", lesson);
  desktop.xdotool({"key", "F12"});
  REQUIRE(comes_true([&] { return std::filesystem::exists(path); }));
  figure::Image image = exports::read_png(*disk(), path);
  std::filesystem::remove(path);
  return image;
}

/// The box round the pixels of exactly this colour, within the area.
Rect extent_of(figure::Color color, const figure::Image& image, const Rect& area) {
  std::optional<Rect> extent;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const Rect pixel{1.0 * x, 1.0 * y, 1, 1};
      if (area.contains(pixel) && image.at(x, y) == color)
        extent = extent.value_or(pixel).united(pixel);
    }
  }
  return extent.value_or(Rect{});
}

TEST_CASE("a real drag moves the brick, on the screen and in the scene") {
  const Desktop desktop;
  // An edge under the pointer would get a guide line, in the colour that is looked for.
  desktop.xdotool({"mousemove", "400", "10"});
  const auto running = desktop.open({"bounce-side", "--set", "ball.x=-10"});
  const figure::Color orange = diagram::theme(diagram::ThemeName::Light).bodies[1];
  const Rect stage{330, 140, 490, 420};
  const Rect before = extent_of(orange, screenshot(desktop, "bounce-side"), stage);
  const double unit = before.w / 42;
  const auto pixel = [](double value) { return std::to_string(std::lround(value)); };
  const Vec2 from = before.center();
  const Vec2 to = from + Vec2{-5, 3} * unit;

  desktop.xdotool({"mousemove", pixel(from.x), pixel(from.y), "mousedown", "1", "mousemove",
                   pixel(to.x), pixel(to.y), "mouseup", "1"});
  CHECK(comes_true([&] {
    return geometry::position(place_on(desktop).scene.find("brick")->shape) == Vec2{15, 17};
  }));
  desktop.xdotool({"mousemove", "400", "10", "key", "Escape"});
  const Rect after = extent_of(orange, screenshot(desktop, "bounce-side"), stage);
  CHECK(std::abs(after.right() - before.right() + 5 * unit) < 3);

  const Finished finished = desktop.quit(*running);
  CHECK(finished.status == 0);
  CHECK(finished.err.empty());
}

TEST_CASE("a link on the command line opens, and ZXing reads it back from the Share dialog") {
  const Desktop desktop;
  std::filesystem::create_directories(desktop.config_file(""));
  write_file(desktop.config_file("settings.toml"),
             "theme = 'dark'\nsite = 'https://example.org/'\n");
  const std::string link = "https://example.org/#lesson=bounce-side&page=1&step=2&v=1";
  const auto running = desktop.open({link});
  desktop.xdotool({"key", "ctrl+shift+l"});
  // No key works while a dialog is open, so the picture is taken from outside.
  CHECK(comes_true([&] {
    return desktop
               .run({tool("python"), "-c",
                     "import zxingcpp; from PIL import ImageGrab; "
                     "print(zxingcpp.read_barcode(ImageGrab.grab()).text)"})
               .out == link + '\n';
  }));
}

TEST_CASE("PageDown alone goes through a lesson") {
  const Desktop desktop;
  const auto running = desktop.open({"box-box", "--present"});
  CHECK(place_on(desktop).step == 0);
  const std::size_t last_page = lesson::Course().find("box-box")->pages.size() - 1;
  CHECK(comes_true([&] {
    desktop.xdotool({"key", "--delay", "30", "--repeat", "8", "Page_Down"});
    const scene::SceneFile place = place_on(desktop);
    return place.page == last_page && !place.step;
  }));
  CHECK(desktop.quit(*running).status == 0);
}

TEST_CASE("Backspace or Enter after a dead key takes back only the dead key") {
  const Desktop desktop;
  const std::string german = desktop.home().write("german.xkb", R"(xkb_keymap {
    xkb_keycodes { include "evdev" }; xkb_types { include "complete" };
    xkb_compat { include "complete" }; xkb_symbols { include "pc+de" }; };)");
  // The first key from xdotool would bring its own layout with it.
  desktop.xdotool({"key", "shift"});
  REQUIRE(desktop.run({tool("xkbcomp"), "-w0", german, desktop.display_name()}).status == 0);
  const auto running = desktop.open({"box-box"}, {"env", "-u", "XMODIFIERS", "LC_ALL=C.UTF-8"});
  desktop.xdotool({"key", "F2"});
  const auto copied = [&] {
    desktop.xdotool({"key", "--delay", "60", "ctrl+a", "ctrl+c"});
    return desktop.run({tool("xclip"), "-selection", "clipboard", "-o"}).out;
  };
  REQUIRE(comes_true([&] { return copied().contains("def "); }));
  desktop.xdotool({"key", "--delay", "60", "a", "b", "c", "dead_circumflex", "BackSpace", "d",
                   "dead_circumflex", "Return", "dead_circumflex", "e", "x", "BackSpace", "f"});
  std::string text;
  CHECK(comes_true([&] { return (text = copied()).ends_with('f'); }));
  CHECK(text == "abcdêf");
}

TEST_CASE("a learner's own game plays by real keys, and is played again when its file is saved") {
  const Desktop desktop;
  std::string code(sticky_game);
  const std::string path = desktop.home().write("pong.py", code);
  const auto running = desktop.open({path});
  const Rect screen{250, 40, 610, 560};
  const figure::Color violet = figure::Color::hex(0xC88CFF);
  Rect before;
  REQUIRE(comes_true(
      [&] { return (before = extent_of(violet, screenshot(desktop, "pong"), screen)).w > 0; }));

  // R would start it again, if the keys were not the game's.
  desktop.xdotool({"key", "space", "keydown", "Left"});
  REQUIRE(comes_true(
      [&] { return extent_of(violet, screenshot(desktop, "pong"), screen).x < before.x - 20; }));
  desktop.xdotool({"keyup", "Left", "key", "r", "Escape"});
  const Rect paused = extent_of(violet, screenshot(desktop, "pong"), screen);
  CHECK(paused.x < before.x - 20);

  code.replace(code.find("(200, 140, 255)"), 15, "(0, 200, 100)");
  write_file(path, code);
  CHECK(comes_true([&] {
    return extent_of(figure::Color::hex(0x00C864), screenshot(desktop, "pong"), screen) == paused;
  }));
  const Finished finished = desktop.quit(*running);
  CHECK(finished.status == 0);
  CHECK(finished.err.empty());
}

TEST_CASE("with no display it says so, and points to export") {
  const TemporaryFolder config;
  const Finished finished = run_program({"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY",
                                         "XDG_CONFIG_HOME=" + config.path().string(), program()});
  CHECK(finished.status == 2);
  CHECK(finished.err.contains("hitbox export"));
}

}  // namespace
}  // namespace hitbox::test
