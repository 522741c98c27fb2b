#include "gl/renderer.hpp"

#include <array>
#include <cstdlib>
#include <filesystem>
#include <random>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <fmt/format.h>

#include "base/error.hpp"
#include "export/png.hpp"
#include "export/samples.hpp"
#include "figure/scale.hpp"
#include "gl/desktop/window.hpp"
#include "gl/figure_damage.hpp"
#include "support/display.hpp"
#include "support/paths.hpp"

namespace hitbox::test {
namespace {

using figure::Figure;
using figure::Image;

struct Screen {
  Display display{1024, 768};
  gl::Window window = (display.enter(), gl::Window({.size = {960, 640}}));
  gl::Framebuffer framebuffer;
  gl::Renderer renderer{framebuffer};

  Image draw_in(std::span<const Rect> areas, const Figure& figure, const gl::Placement& placement) {
    framebuffer.bind(window.framebuffer_size());
    renderer.draw({framebuffer.size(), white}, {}, areas);
    renderer.draw(figure, placement, areas);
    return framebuffer.read_pixels();
  }
  Image draw(const Figure& figure, const gl::Placement& placement = {}) {
    return draw_in(std::array{Rect::between({}, window.framebuffer_size())}, figure, placement);
  }
};

Image through_cairo(const Figure& figure) {
  const TemporaryFolder folder;
  write_file(folder / "cairo.png", exports::png_bytes(figure).finish());
  return exports::read_png(*disk(), folder / "cairo.png");
}

/// Saves Cairo's picture, OpenGL's and their difference side by side, and gives the file's path.
std::string save_difference(const Image& cairo, const Image& opengl, std::string_view name) {
  Image sheet{3 * cairo.width, cairo.height};
  for (int y = 0; y < cairo.height; ++y) {
    for (int x = 0; x < cairo.width; ++x) sheet.pixels.push_back(cairo.at(x, y));
    for (int x = 0; x < cairo.width; ++x) sheet.pixels.push_back(opengl.at(x, y));
    for (int x = 0; x < cairo.width; ++x) {
      const auto level =
          static_cast<std::uint8_t>(255 - color_distance(cairo.at(x, y), opengl.at(x, y)));
      sheet.pixels.push_back({255, level, level, 255});
    }
  }
  const auto path = std::filesystem::absolute(fmt::format("difference-{}.png", name));
  write_file(path, exports::png_bytes(sheet).finish());
  return path.string();
}

void check_alike(const Image& cairo, const Image& opengl, std::string_view name) {
  const int far_off = differing_pixels(cairo, opengl, 64);
  const int slightly_off = differing_pixels(cairo, opengl, 24);
  if (far_off <= 4 && slightly_off <= 60) return;
  FAIL_CHECK(far_off << " pixels are far off and " << slightly_off << " slightly; see "
                     << save_difference(cairo, opengl, name));
}

}  // namespace

TEST_CASE_METHOD(Screen, "OpenGL and Cairo draw the same pictures") {
  int number = 0;
  for (const Figure& figure : sample_figures()) {
    const Image cairo = through_cairo(figure);
    CHECK(differing_pixels(cairo, draw({}), 64) > 5000);
    check_alike(cairo, draw(figure), std::to_string(++number));
  }
}

TEST_CASE_METHOD(Screen, "a figure at twice the scale is drawn afresh, not stretched") {
  for (const Figure& figure : {sample_shapes(), sample_text(), sample_cells()}) {
    check_alike(through_cairo(figure::scaled(figure, 2)), draw(figure, {.scale = 2}), "scaled");
  }
}

TEST_CASE_METHOD(Screen, "a line that goes nowhere draws nothing") {
  for (const bool closed : {false, true}) {
    const std::vector<Vec2> still{{20, 20}, {20, 20}, {20.001, 20}, {20, 20}};
    const Figure figure{{100, 50}, {}, {figure::Path{still, closed, {}, {blue, 3}}}};
    CHECK(differing_pixels(draw(figure), draw({}), 0) == 0);
  }
}

TEST_CASE_METHOD(Screen, "a figure stays inside its place and its clip") {
  const Figure figure{{100, 50}, green, {figure::Box{{-20, -20, 60, 200}, blue}}};
  const Image image = draw(figure, {.corner = {30, 40}, .clip = Rect{0, 0, 120, 80}});
  CHECK(image.at(30, 40) == blue);
  CHECK(image.at(119, 79) == green);
  CHECK(differing_pixels(image, draw({}), 0) == 90 * 40);
}

TEST_CASE_METHOD(Screen, "pictures stay right when the atlas fills up in the middle of one") {
  Figure crowded{{480, 320}, white};
  for (int size = 200; size < 260; ++size) {
    crowded.add(figure::Box{{0, 0, 480, 320}, white.faded(0.5)});
    crowded.add(figure::Path{{{0, 0}, {480, 1.0 * size}, {0, 320}}, true, blue.faded(0.2)});
    crowded.add(figure::set_text("WM@", {figure::Face::Bold, 1.0 * size}, ink, {0, 1.0 * size}));
  }
  check_alike(through_cairo(crowded), draw(crowded), "crowded");
}

TEST_CASE_METHOD(Screen,
                 "drawing only what has changed gives the picture that drawing it all does") {
  std::vector<figure::Item> spare;
  for (const Figure& sample : sample_figures()) spare.append_range(sample.items);
  std::mt19937 random(5);
  Figure figure = sample_shapes();
  gl::Placement placement;
  gl::Damage damage;
  int patchworks = 0;
  for (int round = 0; round < 60; ++round) {
    figure.items[random() % figure.items.size()] = spare[random() % spare.size()];
    if (round % 3 == 0)
      std::swap(figure.items.back(), figure.items[random() % figure.items.size()]);
    if (round % 20 == 19) placement = {{7, 3}, round < 30 ? 0.4 : 1.7, Rect{20, 10, 700, 500}};
    damage.begin(window.framebuffer_size());
    gl::note_figure(damage, figure, placement);
    const std::vector<Rect> changed = damage.changed();
    patchworks += changed.size() > 1 ? 1 : 0;
    const Image patched = draw_in(changed, figure, placement);
    CAPTURE(round);
    REQUIRE(differing_pixels(patched, draw(figure, placement), 4) == 0);
  }
  CHECK(patchworks > 20);
}

TEST_CASE("moving one ball among many changes only the tiles that it leaves and enters") {
  figure::Circles crowd{.fill = blue};
  for (int index = 0; index < 400; ++index) {
    crowd.discs.push_back({{16.0 + 32 * (index % 20), 16.0 + 32 * std::floor(index / 20.0)}, 5});
  }
  gl::Damage damage;
  const auto changes = [&] {
    damage.begin({640, 640});
    gl::note_figure(damage, {{640, 640}, white, {crowd}}, {});
    return damage.changed();
  };
  CHECK(changes() == std::vector{Rect{0, 0, 640, 640}});
  CHECK(changes().empty());
  crowd.discs[21].center = {330, 400};
  CHECK(changes() == std::vector{Rect{32, 32, 32, 32}, Rect{320, 384, 32, 32}});
  damage.forget();
  CHECK(changes() == std::vector{Rect{0, 0, 640, 640}});
}

TEST_CASE_METHOD(Screen, "a window goes full screen and comes back") {
  CHECK_FALSE(window.full_screen());
  window.set_full_screen(true);
  CHECK(window.full_screen());
  CHECK(window.framebuffer_size() == Vec2{1024, 768});
  window.set_full_screen(false);
  CHECK(window.framebuffer_size() == Vec2{960, 640});
}

TEST_CASE("with no display, the error points to export") {
  unsetenv("DISPLAY");
  unsetenv("WAYLAND_DISPLAY");
  CHECK_THROWS_WITH(gl::Window(), Catch::Matchers::ContainsSubstring("no display") &&
                                      Catch::Matchers::ContainsSubstring("hitbox export"));
}

}  // namespace hitbox::test
