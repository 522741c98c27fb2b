#include <memory>

#include <fmt/format.h>
#include <png.h>

#include "base/error.hpp"
#include "export/png.hpp"

namespace hitbox::exports {
figure::Image read_png(const platform::Files& files, const platform::Path& path, int side_limit) {
  const std::string bytes = files.read(path, 256 * megabyte);
  png_image png{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, decltype(&png_image_free)> release(&png, png_image_free);
  const auto check = [&](int succeeded) {
    if (succeeded != 0) return;
    throw Error({path.string()},
                fmt::format("cannot read this as a PNG picture ({}); save it again as a PNG",
                            static_cast<const char*>(png.message)));
  };
  check(png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()));
  figure::Image image{static_cast<int>(png.width), static_cast<int>(png.height)};
  if (image.width > side_limit || image.height > side_limit) {
    throw Error({path.string()},
                fmt::format("this picture is {} by {} pixels; scale it down to at most {} a side",
                            image.width, image.height, side_limit));
  }
  png.format = PNG_FORMAT_RGBA;
  image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
  check(png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr));
  return image;
}

std::vector<std::string> read_png_mask(const platform::Files& files, const platform::Path& path,
                                       int side_limit) {
  const figure::Image image = read_png(files, path, side_limit);
  std::vector<std::string> rows(image.height, std::string(image.width, '.'));
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      if (image.at(x, y).a >= 128) rows[y][x] = '#';
    }
  }
  return rows;
}

}  // namespace hitbox::exports
