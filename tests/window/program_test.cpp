#include <chrono>
#include <cmath>
#include <filesystem>
#include <functional>
#include <thread>

#include <catch2/catch_test_macros.hpp>
#include <fmt/format.h>

#include "diagram/theme.hpp"
#include "export/png.hpp"
#include "lesson/course.hpp"
#include "scene/scene_file.hpp"
#include "support/display.hpp"

namespace hitbox::test {
namespace {

bool comes_true(const std::function<bool()>& condition) {
  for (int attempt = 0; attempt < 1200; ++attempt) {
    if (condition()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(25));
  }
  return false;
}

/// The real program on a screen of its own, with a home folder of its own.
class Desktop {
 public:
  explicit Desktop(const Command& arguments) : program_(display_.with(at_home(arguments))) {
    // It stores its place once it has drawn.
    REQUIRE(comes_true([this] { return std::filesystem::exists(place_file()); }));
    xdotool({"search", "--class", "hitbox", "windowmove", "0", "0", "windowfocus"});
  }

  void xdotool(Command command) const {
    command.insert(command.begin(), tool("xdotool"));
    const Finished finished = run_program(display_.with(command));
    CAPTURE(finished.err);
    REQUIRE(finished.status == 0);
  }

  /// Where the program says that the user is.
  scene::SceneFile place() const { return scene::read_scene_file(place_file()); }

  figure::Image screenshot(std::string_view lesson) const {
    const std::string path = home_ / fmt::format("hitbox-{}.png", lesson);
    xdotool({"key", "F12"});
    REQUIRE(comes_true([&] { return std::filesystem::exists(path); }));
    figure::Image image = exports::read_png(path);
    std::filesystem::remove(path);
    return image;
  }

  Finished quit() {
    xdotool({"key", "ctrl+q"});
    return program_.wait();
  }

 private:
  Command at_home(const Command& arguments) const {
    Command command{"env", "HOME=" + home_.path().string(), "XDG_CONFIG_HOME=" + home_ / "config",
                    program()};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
  }
  std::string place_file() const { return home_ / "config/hitbox/last-scene.toml"; }

  Display display_{1280, 720};
  TemporaryFolder home_;
  Process program_;
};

/// The box round the pixels of exactly this colour, within the area.
Rect extent_of(figure::Color color, const figure::Image& image, const Rect& area) {
  std::optional<Rect> extent;
  for (double y = area.y; y < area.bottom(); ++y) {
    for (double x = area.x; x < area.right(); ++x) {
      if (image.at(static_cast<int>(x), static_cast<int>(y)) != color) continue;
      extent = extent.value_or(Rect{x, y, 1, 1}).united({x, y, 1, 1});
    }
  }
  return extent.value();
}

TEST_CASE("a real drag moves the brick, on the screen and in the scene") {
  Desktop desktop({"bounce-side", "--set", "ball.x=-10"});
  const figure::Color orange = diagram::theme(diagram::ThemeName::Light).bodies[1];
  const Rect stage{330, 140, 490, 420};
  const Rect before = extent_of(orange, desktop.screenshot("bounce-side"), stage);
  const double unit = before.w / 42;
  const auto pixel = [](double value) { return std::to_string(std::lround(value)); };
  const Vec2 from = before.center();
  const Vec2 to = from + Vec2{-5, 3} * unit;

  desktop.xdotool({"mousemove", pixel(from.x), pixel(from.y), "mousedown", "1", "mousemove",
                   pixel(to.x), pixel(to.y), "mouseup", "1"});
  CHECK(comes_true([&] {
    return geometry::position(desktop.place().scene.find("brick")->shape) == Vec2{15, 17};
  }));
  desktop.xdotool({"key", "Escape"});
  const Rect after = extent_of(orange, desktop.screenshot("bounce-side"), stage);
  CHECK(std::abs(after.right() - before.right() + 5 * unit) < 3);

  const Finished finished = desktop.quit();
  CHECK(finished.status == 0);
  CHECK(finished.err.empty());
}

TEST_CASE("PageDown alone goes through a lesson") {
  Desktop desktop({"box-box", "--present"});
  CHECK(desktop.place().step == 0);
  const std::size_t last_page = lesson::Course().find("box-box")->pages.size() - 1;
  CHECK(comes_true([&] {
    desktop.xdotool({"key", "--delay", "30", "--repeat", "8", "Page_Down"});
    const scene::SceneFile place = desktop.place();
    return place.page == last_page && !place.step;
  }));
  CHECK(desktop.quit().status == 0);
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
