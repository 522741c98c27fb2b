#include "ui/painter.hpp"

#include <array>
#include <random>
#include <utility>
#include <vector>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "app/actions/pages.hpp"
#include "export/samples.hpp"
#include "gl/desktop/window.hpp"
#include "support/display.hpp"
#include "support/paths.hpp"
#include "ui/shell.hpp"

namespace hitbox::test {
namespace {

/// Paints ImGui's frame as the program would, and then once more from nothing.
std::pair<figure::Image, figure::Image> patched_and_whole(ui::Painter& painter, Vec2 size) {
  painter.paint(size);
  figure::Image patched = painter.framebuffer().read_pixels();
  painter.forget();
  painter.paint(size);
  return {std::move(patched), painter.framebuffer().read_pixels()};
}

TEST_CASE("a window that is drawn only where it changes keeps no stale pixel") {
  const float density = GENERATE(1.0F, 1.25F);
  const Display display{1024, 768};
  display.enter();
  const gl::Window window({.size = {1000, 600}});
  const TemporaryFolder config;
  app::App app = app::start_app({.lesson = "bounce-side"}, on_disk(config.path()));
  ui::Shell shell{app::Controller(app)};
  ui::Painter painter;
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = ui::to_imgui(window.framebuffer_size() / density);
  io.DisplayFramebufferScale = {density, density};

  constexpr std::array commands{app::Do::Back,     app::Do::Forward, app::Do::NextPage,
                                app::Do::EditCode, app::Do::Fit,     app::Do::Larger};
  std::mt19937 random(static_cast<unsigned>(density * 4));
  figure::Image last;
  int changes = 0;
  for (int frame = 0; frame < 60; ++frame) {
    const Rect body = geometry::bounds(app.workbench.scene().bodies.front().shape);
    const Vec2 wobble{static_cast<double>(random() % 200), static_cast<double>(random() % 100)};
    const Vec2 to = frame % 10 < 2   ? shell.stages().main().to_window(body.center())
                    : frame % 10 < 7 ? Vec2{250, 150} + wobble
                                     : Vec2{wobble.x * 4, 15};
    io.AddMousePosEvent(ui::to_imgui(to).x, ui::to_imgui(to).y);
    io.AddMouseButtonEvent(ImGuiMouseButton_Left, frame % 10 > 0 && frame % 10 < 6);
    if (frame % 10 > 7) app::run_command(app, commands.at(random() % commands.size()));
    shell.frame();
    const auto [patched, whole] = patched_and_whole(painter, window.framebuffer_size());
    CAPTURE(density, frame);
    REQUIRE((patched.pixels == whole.pixels || differing_pixels(patched, whole, 4) == 0));
    changes += std::exchange(last, whole).pixels != whole.pixels ? 1 : 0;
  }
  CHECK(changes > 30);
}

}  // namespace
}  // namespace hitbox::test
