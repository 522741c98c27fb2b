#include "base/error.hpp"
#include "export/png.hpp"

namespace hitbox::exports {

figure::Image read_png(const platform::Files& files, const platform::Path& path, int side_limit) {
  const std::string bytes = files.read(path, 256 * megabyte);
  try {
    return figure::decode_png(bytes, side_limit);
  } catch (const Error& error) {
    throw Error({path.string()}, error.message());
  }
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
