#include <algorithm>
#include <sstream>

#include <catch2/catch_test_macros.hpp>

#include "export/png.hpp"
#include "playing.hpp"

namespace hitbox::test {
namespace {

/// 8 by 6, and clear but for an L from (2, 1) to (5, 5).
std::string letter_png() {
  figure::Image image{8, 6, std::vector<figure::Color>(48)};
  for (const int at : {10, 18, 26, 34, 35, 36}) image.pixels[at] = figure::Color::hex(0xFF8000);
  return figure::encode_png(image);
}

device::PictureFiles folder_with_letter(std::vector<std::string>* asked = nullptr) {
  return [asked](const std::string& path) -> std::optional<std::string> {
    if (asked != nullptr) asked->push_back(path);
    if (path == "art/letter.png") return letter_png();
    if (path == "photo.jpg")
      return std::string("\xFF\xD8\xFF\xE0\0\x04..\xFF\xC0\0\x11\x08\x01\x2C\x01\x90", 17);
    if (path == "broken.png") return "not a picture";
    return std::nullopt;
  };
}

std::vector<device::Mark> marks_of(Player& player) {
  const device::Screen& screen = player.play();
  if (player.process.error()) FAIL(player.process.error()->what());
  return screen.marks;
}

}  // namespace

TEST_CASE("pictures come only from the game's own folder") {
  std::vector<std::string> asked;
  Player player(in_window(R"(import os, pathlib
here = os.path.dirname(os.path.abspath(__file__))
for path in ["art/letter.png", "art\\letter.png", "./other/../art//letter.png", here + "/art/letter.png",
             os.path.join(os.path.dirname(__file__), "art", "letter.png"),
             pathlib.Path(__file__).parent / "art/letter.png", "C:\\Users\\me\\art\\letter.png"]:
    assert pygame.image.load(path).get_size() == (8, 6) and os.path.exists(path), path
for path in ["../art/letter.png", "art/../../art/letter.png", "/../art/letter.png", "notes.txt", "gone.png"]:
    assert pygame.image.load(path).get_size() == (64, 64) and not os.path.exists(path), path
print(pygame.image.load("photo.jpg"), pygame.image.load("broken.png"))
os.chdir("art")
print(pygame.image.load("letter.png"))
)"),
                folder_with_letter(&asked));
  CHECK(player.finish() ==
        "<Surface(400x300x32 SW)> <Surface(64x64x32 SW)>\n<Surface(8x6x32 SW)>\n");
  for (const std::string& path : asked) {
    INFO(path);
    CHECK(!(path.starts_with('/') || path.contains("..") || path.contains(':') ||
            path.ends_with(".txt")));
  }
}

TEST_CASE("a mark's shape is what it covers") {
  Player player(in_window(R"(screen.fill("blue")
screen.blit(pygame.font.Font(None, 20).render("Score", True, "white", "black"), (0, 0))
letter = pygame.image.load("art/letter.png")
screen.blit(pygame.transform.scale2x(letter), (100, 50))
screen.blit(letter.convert(), (100, 50))
pygame.draw.circle(screen, "red", (20.9, 30), 5)
pygame.draw.line(screen, "red", (50, 10), (20, 40))
pygame.draw.line(screen, "red", (20, 90), (60, 90), 10)
pygame.draw.polygon(screen, "red", [(0, 0), (30, 7), (11, 23), (0, 0)])
pygame.draw.polygon(screen, "red", [(0, 0), (30, 20), (30, 0), (0, 9)])
pygame.display.flip()
)"),
                folder_with_letter());
  const auto marks = marks_of(player);
  using namespace geometry;
  const std::vector<std::optional<Shape>> expected{{},
                                                   {},
                                                   Box{104, 52, 6, 8},
                                                   Box{100, 50, 8, 6},
                                                   Circle{20, 30, 5},
                                                   Segment{50, 10, 20, 40},
                                                   Box{20, 85, 40, 10},
                                                   Polygon{{{0, 0}, {30, 7}, {11, 23}}},
                                                   Box{0, 0, 30, 20}};
  REQUIRE(marks.size() == expected.size());
  for (std::size_t at = 0; at < marks.size(); ++at) {
    INFO(at);
    CHECK(player.gallery->shape_of(marks[at]) == expected[at]);
  }
  const auto pixels = player.gallery->pixels_of(marks[2]);
  REQUIRE(pixels);
  CHECK(pixels->lit_count() == 24);
  CHECK(pixels->text()[9] == "....######......");
  CHECK(!player.gallery->pixels_of(marks[3]));
}

TEST_CASE("the same text or turn is the same picture, and a picture can be remade for ever") {
  Player player(in_window(R"(letter = again = pygame.image.load("art/letter.png")
for n in range(9999):
    screen.fill("black")
    screen.blit(pygame.font.Font(None, 20).render("Score", True, "white"), (n, 0))
    screen.blit(pygame.transform.rotate(letter, n * 10), (9, 9))
    for _ in range(100):
        again = pygame.transform.rotate(again, 90)
    screen.blit(again, (50, 50))
    pygame.display.flip()
)"),
                folder_with_letter());
  const auto first = marks_of(player);
  for (int frame = 1; frame < 36; ++frame) CHECK(marks_of(player)[2].detail != first[2].detail);
  const auto later = marks_of(player);
  CHECK(later[1].detail == first[1].detail);
  CHECK(later[2].detail == first[2].detail);
  CHECK(player.gallery->shape_of(later[3]) == geometry::Shape(Rect{52, 51, 3, 4}));
}

TEST_CASE("a screen's figure looks as the game finds its own pixels to be") {
  Player player(in_window(R"(screen.fill((20, 40, 60))
letter = pygame.transform.scale(pygame.image.load("art/letter.png"), (40, 30))
panel = pygame.Surface((60, 40))
panel.fill("white")
pygame.draw.circle(panel, "red", (60, 20), 18)
panel.blit(letter, (0, 0))
screen.blit(panel, (5, 5))
screen.blit(pygame.transform.rotate(letter, 30), (80, 0))
screen.blit(pygame.transform.flip(panel, True, False), (135, 5), (0, 0, 50, 30))
letter.set_alpha(119)
screen.blit(letter, (0, 60))
pygame.draw.rect(screen, "green", (50, 55, 40, 30), 5)
pygame.draw.ellipse(screen, "yellow", (100, 55, 40, 24))
pygame.draw.polygon(screen, "cyan", [(150, 50), (230, 70), (160, 95)])
pygame.display.flip()
for y in range(100):
    for x in range(200):
        print(*screen.get_at((x, y))[:3])
)"),
                folder_with_letter());
  figure::Figure figure{{220, 100}, figure::Color::hex(0xFF00FF)};
  player.gallery->draw(player.play(), {10, 0, 200, 100}, figure);
  const figure::Image image = figure::decode_png(exports::png_bytes(figure).finish(), 999);
  CHECK(image.at(212, 65) == figure.background);

  std::istringstream read(player.finish());
  int differing = 0;
  for (int at = 0, r = 0, g = 0, b = 0; at < 200 * 100; ++at) {
    if (!(read >> r >> g >> b)) FAIL("The game has printed too little.");
    const figure::Color color = image.at(10 + at % 200, at / 200);
    if (std::max({std::abs(color.r - r), std::abs(color.g - g), std::abs(color.b - b)}) > 8)
      ++differing;
  }
  // Only smooth edges differ.
  CHECK(differing < 420);
}

}  // namespace hitbox::test
