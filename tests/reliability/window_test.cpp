#include <csignal>
#include <filesystem>

#include <catch2/catch_test_macros.hpp>

#include "reliability/hardship.hpp"
#include "scene/scene_file.hpp"
#include "support/desktop.hpp"
#include "support/paths.hpp"

namespace hitbox::test {
namespace {

/// A saved scene with `a` at x = 0.5, too long to fit on a full disk.
std::string write_scene(const Desktop& desktop, std::string_view name) {
  return desktop.home().write(name, "caption = '" + std::string(600, '.') + R"('
format = 1
lesson = "box-box"
body = [{ name = "a", shape = "box", x = 0.5, y = 0, w = 20, h = 20 },
        { name = "b", shape = "box", x = 30, y = 0, w = 20, h = 20 }])");
}

bool comes_to(double x, const std::string& scene_path) {
  return comes_true([&] {
    return std::filesystem::exists(scene_path) &&
           geometry::position(
               scene::parse_scene_file(read_file(scene_path), "scene").scene.bodies.at(0).shape)
                   .x == x;
  });
}

void nudge_first_body(const Desktop& desktop) { desktop.xdotool({"key", "Tab", "Right"}); }

void check_quits_quietly(const Desktop& desktop, Process& program) {
  const Finished finished = desktop.quit(program);
  CHECK(finished.status == 0);
  CAPTURE(finished.err);
  CHECK(finished.err.empty());
}

}  // namespace

TEST_CASE("killed as it saves, it leaves the old scene whole and starts again with the new") {
  const Desktop desktop;
  const std::string path = write_scene(desktop, "a.toml");
  const std::string before = read_file(path);
  auto program = desktop.open({path});
  nudge_first_body(desktop);
  REQUIRE(comes_to(1.5, desktop.config_file("last-scene.toml")));
  REQUIRE(comes_true(
      [&] { return files_in(desktop.home().path())["settings.toml"].contains("unsaved = true"); }));

  kill_during_next_save(*program);
  desktop.xdotool({"key", "ctrl+s"});
  CHECK(program->wait().status == killed_while_saving);
  CHECK(read_file(path) == before);

  program = desktop.open({});
  desktop.xdotool({"key", "ctrl+s"});
  CHECK(comes_to(1.5, path));
  check_quits_quietly(desktop, *program);
}

TEST_CASE("two copies run at once, and each saves its own scene") {
  const Desktop desktop;
  const std::string first_path = write_scene(desktop, "first.toml");
  const std::string second_path = write_scene(desktop, "second.toml");
  const auto first = desktop.open({first_path});
  const auto second = desktop.open({second_path});
  desktop.xdotool({"key", "Tab", "Left", "ctrl+s"});
  CHECK(comes_to(-0.5, second_path));
  desktop.focus(*first);
  desktop.xdotool({"key", "Tab", "Right", "ctrl+s"});
  CHECK(comes_to(1.5, first_path));
  check_quits_quietly(desktop, *second);
  check_quits_quietly(desktop, *first);

  const std::string settings = read_file(desktop.config_file("settings.toml"));
  CHECK(settings.contains("first.toml"));
  CHECK(settings.contains("second.toml"));
}

TEST_CASE("the window saves under an accented path, in a locale with a decimal comma") {
  const Desktop desktop;
  const std::string path = write_scene(desktop, "mes leçons/scène n° 1.toml");
  const auto program = desktop.open({path}, with_decimal_comma(desktop.home()));
  nudge_first_body(desktop);
  desktop.xdotool({"key", "ctrl+s"});
  CHECK(comes_to(1.5, path));
  check_quits_quietly(desktop, *program);
}

TEST_CASE("a window that is made tiny, or hidden, works when it comes back") {
  const Desktop desktop;
  const std::string path = write_scene(desktop, "a.toml");
  const auto program = desktop.open({path});
  desktop.on_window(*program, {"windowsize", "--sync", "1", "1"});
  nudge_first_body(desktop);
  CHECK(comes_to(1.5, desktop.config_file("last-scene.toml")));

  desktop.on_window(*program,
                    {"windowunmap", "--sync", "windowsize", "900", "600", "windowmap", "--sync"});
  desktop.focus(*program);
  desktop.xdotool({"key", "Right", "ctrl+s"});
  CHECK(comes_to(2.5, path));
  check_quits_quietly(desktop, *program);
}

}  // namespace hitbox::test
