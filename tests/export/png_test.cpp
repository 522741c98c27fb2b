#include "export/png.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "export/python.hpp"
#include "export/samples.hpp"
#include "support/paths.hpp"

namespace hitbox::test {

TEST_CASE("Pillow reads a PNG's size, colours and transparency") {
  const TemporaryFolder folder;
  figure::Figure picture{
      {101, 83},
      {},
      {figure::Box{{10, 30, 20, 20}, blue}, figure::Box{{50, 30, 20, 60}, {200, 100, 0, 51}}}};
  constexpr std::string_view script = R"(
from PIL import Image
Image.open(path).verify()
image = Image.open(path)
print(image.size, *(image.getpixel(at) for at in [(9, 30), (10, 49), (69, 82)])))";
  write_file(folder / "a.png", exports::png_bytes(picture).finish());
  CHECK(python_on(folder / "a.png", script) ==
        "(101, 83) (0, 0, 0, 0) (0, 114, 178, 255) (200, 100, 0, 51)\n");
  picture.background = white;
  write_file(folder / "a.png", exports::png_bytes(picture).finish());
  CHECK(python_on(folder / "a.png", script) ==
        "(101, 83) (255, 255, 255) (0, 114, 178) (244, 224, 204)\n");
}

TEST_CASE("redrawing only what changed gives the same file as starting afresh") {
  figure::Figure picture = sample_shapes();
  std::vector<figure::Item> spare;
  for (const figure::Figure& sample : sample_figures()) spare.append_range(sample.items);
  std::mt19937 random(7);
  exports::PngEncoder encoder;
  for (int round = 0; round < 60; ++round) {
    figure::Item& item = picture.items[random() % picture.items.size()];
    switch (random() % 12) {
      case 0: picture.size.y = 200.0 + static_cast<double>(random() % 150); break;
      case 1: picture.background = picture.background == white ? figure::Color{} : white; break;
      case 2: std::swap(item, picture.items.back()); break;
      default: item = spare[random() % spare.size()];
    }
    REQUIRE((encoder.encode(picture).finish() == exports::png_bytes(picture).finish()));
  }
}

TEST_CASE("an image comes back from its PNG unchanged") {
  const TemporaryFolder folder;
  figure::Image image{7, 90};
  for (int pixel = 0; pixel < 7 * 90; ++pixel)
    image.pixels.push_back(figure::Color::hex(pixel * 26'003));
  write_file(folder / "opaque.png", exports::png_bytes(image).finish());
  CHECK(exports::read_png(*disk(), folder / "opaque.png") == image);
  image.pixels[20].a = 9;
  write_file(folder / "clear.png", exports::png_bytes(image).finish());
  CHECK(exports::read_png(*disk(), folder / "clear.png") == image);
}

TEST_CASE("a sprite is read from the alpha of any kind of PNG") {
  using Catch::Matchers::ContainsSubstring;
  const TemporaryFolder folder;
  python_on(folder / "", R"(
from PIL import Image
image = Image.new("RGBA", (3, 2))
for at, alpha in [((0, 0), 255), ((1, 0), 127), ((2, 1), 128)]:
    image.putpixel(at, (9, 9, 9, alpha))
image.save(path + "rgba.png")
image.convert("LA").save(path + "grey.png")
image.quantize().save(path + "palette.png")
image.convert("RGB").save(path + "photo.png", "JPEG")
Image.new("RGBA", (1025, 1)).save(path + "wide.png"))");
  for (const char* name : {"rgba.png", "grey.png", "palette.png"}) {
    CHECK(exports::read_png_mask(*disk(), folder / name, 3) ==
          std::vector<std::string>{"#..", "..#"});
  }
  CHECK_THROWS_WITH(exports::read_png_mask(*disk(), folder / "photo.png", 3),
                    ContainsSubstring("photo.png: cannot read this as a PNG"));
  CHECK_THROWS_WITH(exports::read_png_mask(*disk(), folder / "wide.png", 1024),
                    ContainsSubstring("1025 by 1"));
  const std::string whole = exports::png_bytes(sample_text()).finish();
  CHECK_THROWS_WITH(exports::read_png(*disk(), folder.write("cut.png", whole.substr(0, 900))),
                    ContainsSubstring("cut.png: cannot read"));
}

}  // namespace hitbox::test
