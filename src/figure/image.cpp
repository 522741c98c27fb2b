#include "figure/image.hpp"

#include <fmt/format.h>
#include <png.h>

#include "base/error.hpp"

namespace hitbox::figure {
namespace {

class PngReader {
 public:
  PngReader(std::string_view bytes, int side_limit) {
    check(png_image_begin_read_from_memory(&png_, bytes.data(), bytes.size()));
    if (width() <= side_limit && height() <= side_limit) return;
    png_image_free(&png_);
    throw Error(fmt::format("this picture is {} by {} pixels; scale it down to at most {} a side",
                            width(), height(), side_limit));
  }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_image_free(&png_); }

  int width() const { return static_cast<int>(png_.width); }
  int height() const { return static_cast<int>(png_.height); }

  Image read() {
    Image image{width(), height(),
                std::vector<Color>(static_cast<std::size_t>(width()) * height())};
    png_.format = PNG_FORMAT_RGBA;
    check(png_image_finish_read(&png_, nullptr, image.pixels.data(), 0, nullptr));
    return image;
  }

 private:
  void check(int succeeded) const {
    if (succeeded != 0) return;
    throw Error(fmt::format("cannot read this as a PNG picture ({}); save it again as a PNG",
                            static_cast<const char*>(png_.message)));
  }

  png_image png_{.version = PNG_IMAGE_VERSION};
};

}  // namespace

Image decode_png(std::string_view bytes, int side_limit) {
  return PngReader(bytes, side_limit).read();
}

std::string encode_png(const Image& image) {
  png_image png{.version = PNG_IMAGE_VERSION,
                .width = static_cast<png_uint_32>(image.width),
                .height = static_cast<png_uint_32>(image.height),
                .format = PNG_FORMAT_RGBA,
                .flags = PNG_IMAGE_FLAG_FAST};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr) == 0)
    throw Error(fmt::format("cannot make a picture ({})", static_cast<const char*>(png.message)));
  return bytes.substr(0, size);
}

Vec2 picture_size(std::string_view png) {
  const PngReader reader(png, longest_picture_side);
  return {1.0 * reader.width(), 1.0 * reader.height()};
}

}  // namespace hitbox::figure
